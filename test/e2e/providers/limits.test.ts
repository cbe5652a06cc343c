import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, describe, expect } from "vitest";
import { REAL_CLIS, script } from "../../harness";
import { Firefly } from "../../harness/firefly";

const HOUR_SECONDS = 3600;
const NO_RETRIES = { profiles: { claude: { env: { CLAUDE_CODE_MAX_RETRIES: "0" } } } };

// These tests run concurrently, so cleanup needs a fixture, which is tied to its own test.
const test = base.extend<{ firefly: Firefly }>({
  async firefly({ task: _ }, use) {
    const firefly = await Firefly.create();
    await use(firefly);
    await firefly.dispose();
  },
});

async function startService(firefly, config = {}) {
  firefly.configure(config);
  await firefly.serve();
}

/** Restarts the service with its clock `seconds` ahead, so that no test races a reset. */
async function restartLater(firefly, seconds) {
  const clock = join(firefly.sandbox.root, "clock.cjs");
  writeFileSync(clock, `const { now } = Date; Date.now = () => now() + ${seconds * 1000};`);
  await firefly.json(["stop"]);
  await firefly.serve([], { env: { NODE_OPTIONS: `--require=${clock}` } });
}

const addJob = (firefly, profile, ...steps) => firefly.client.submit({ profile, prompt: script(...steps) });
const runJob = async (firefly, profile, ...steps) =>
  firefly.waitUntilSettled((await addJob(firefly, profile, ...steps)).id);
const waitUntilAllSettled = (firefly, jobs) =>
  Promise.all(jobs.map(({ id }) => firefly.waitUntilSettled(id)));
const waitUntilFinished = (firefly, { id }) =>
  firefly.waitUntil(id, ({ state }) => ["succeeded", "failed"].includes(state));
const readOutput = async (firefly, ...args) => (await firefly.run(args)).stdout;

describe.concurrent("with the real CLIs", { timeout: 120_000 }, () => {
  test.for(REAL_CLIS)("%s: while the model API is down, no job fails", async (profile, { firefly }) => {
    await startService(firefly, { ...NO_RETRIES, concurrency: 1 });
    firefly.api.override = { status: 503 };
    const jobs = [];
    for (const say of ["a", "b", "c"]) jobs.push(await addJob(firefly, profile, { say }));

    expect(await firefly.waitUntilSettled(jobs[0].id)).toMatchObject({
      state: "paused",
      reason: "unavailable",
    });
    firefly.api.override = undefined;

    expect(await Promise.all(jobs.map((job) => waitUntilFinished(firefly, job)))).toMatchObject([
      { result: "a" },
      { result: "b", attemptCount: 1 },
      { result: "c", attemptCount: 1 },
    ]);
  });

  test("codex: while its login cannot be refreshed, the job does not fail", async ({ firefly }) => {
    await startService(firefly);
    firefly.api.override = { status: 401 };
    firefly.api.refreshStatus = 503;

    expect(await runJob(firefly, "codex")).toMatchObject({ state: "paused", reason: "unavailable" });
  });

  test("a Claude limit blocks only Claude jobs, across a restart, and the paused job then continues first", async ({
    firefly,
  }) => {
    await startService(firefly, { concurrency: 1 });
    const first = await addJob(firefly, "claude", { quota: HOUR_SECONDS }, { say: "continued" });
    const waitingJobs = [];
    for (const say of ["b", "c", "d", "e"]) waitingJobs.push(await addJob(firefly, "claude", { say }));

    expect(await runJob(firefly, "codex", { say: "ran on" })).toMatchObject({ result: "ran on" });
    const paused = await firefly.client.get(first.id);
    expect(paused).toMatchObject({ state: "paused", reason: "quota", sessionId: expect.any(String) });
    await firefly.json(["restart"]);
    waitingJobs.push(await firefly.json(["add", "--scratch", "--priority", "9", script({ say: "new" })]));
    expect((await readOutput(firefly, "ls")).match(/usage limit reached, until .*\d\d:\d\d/g)).toHaveLength(
      6,
    );
    expect(await readOutput(firefly, "status")).toMatch(/claude: closed for quota, until .*\d\d:\d\d/);
    expect(firefly.api.requests).toHaveLength(2);

    await restartLater(firefly, HOUR_SECONDS + 10);

    const results = (await waitUntilAllSettled(firefly, waitingJobs)).map(({ result }) => result);
    expect(results).toEqual(["b", "c", "d", "e", "new"]);
    expect(await firefly.client.get(first.id)).toMatchObject({
      result: "continued",
      sessionId: paused.sessionId,
    });
    expect(firefly.api.requests[2].text).toContain(first.prompt);
  });

  test("a fourth rejection leaves the job paused", async ({ firefly }) => {
    await startService(firefly);
    const resets = [1, 2, 3, 4].map((hours) => hours * HOUR_SECONDS);
    const { id } = await addJob(firefly, "claude", ...resets.map((quota) => ({ quota })));
    for (const reset of resets) {
      await firefly.waitUntilSettled(id);
      await restartLater(firefly, reset + 10);
    }

    expect(await firefly.client.get(id)).toMatchObject({ state: "paused", reason: "quota", attemptCount: 4 });
    expect(await firefly.run(["wait", id])).toMatchObject({
      exitCode: 3,
      stderr: expect.stringMatching("3 times"),
    });
  });

  test("`run` waits through a quota pause", async ({ firefly }) => {
    const run = await firefly.run(["run", script({ quota: 5 }, { say: "after the reset" })]);

    expect(run).toMatchObject({ exitCode: 0, stdout: "after the reset\n" });
    expect(run.stderr).toMatch(/Waiting: usage limit reached, until/);
  });

  test("a Codex limit blocks only Codex jobs, until its reset", async ({ firefly }) => {
    await startService(firefly);
    const { id, reason, sessionId } = await runJob(
      firefly,
      "codex",
      { quota: HOUR_SECONDS },
      { say: "continued" },
    );

    expect(reason).toBe("quota");
    expect(await runJob(firefly, "claude")).toMatchObject({ state: "succeeded" });
    await restartLater(firefly, HOUR_SECONDS + 10);
    expect(await firefly.waitUntilSettled(id)).toMatchObject({ result: "continued", sessionId });
  });

  describe.each(REAL_CLIS)("%s", (profile) => {
    test.for([
      ["a limit with no reset time", "quota", { quota: null }],
      ["a 401", "login", { status: 401 }],
      ["a 403", "login", { status: 403 }],
    ] as const)(
      "%s pauses the job for the operator, and the suggested command works",
      async ([, reason, step], { firefly }) => {
        await startService(firefly, NO_RETRIES);
        firefly.api.override = step;

        const run = await firefly.run(["run", "--profile", profile, "--name", "held", "hello"]);

        expect(run).toMatchObject({
          exitCode: 3,
          stderr: expect.stringContaining("firefly dispatch resume"),
        });
        expect((await firefly.client.status()).gates).toMatchObject([
          { name: profile, reason, reopensAt: null },
        ]);
        firefly.api.override = undefined;
        await firefly.client.dispatch("resume");
        await firefly.client.control("held", "resume");
        expect(await firefly.waitUntilSettled("held")).toMatchObject({ state: "succeeded" });
      },
    );

    test("usage is unknown until it is reported", async ({ firefly }) => {
      await startService(firefly);
      expect(await readOutput(firefly, "status")).toContain(`${profile}: unknown`);

      await runJob(firefly, profile, { usedPercent: 42, tokens: 1224 });

      expect(await readOutput(firefly, "status")).toMatch(
        new RegExp(`${profile}: 42% of \\w+, resets .*\\d\\d:\\d\\d`),
      );
      expect(await readOutput(firefly, "ls")).toContain(" 1234 ");
    });

    async function runUntilCompaction(firefly, ...laterSteps) {
      const codexConfig = join(firefly.sandbox.logins.codex.CODEX_HOME, "config.toml");
      appendFileSync(codexConfig, "model_auto_compact_token_limit = 90000\n");
      await startService(firefly, {
        profiles: { claude: { command: ["claude", "--autocompact", "100000"] } },
      });
      const steps = [100, 100, 100, 95_000].map((tokens) => ({ sh: "ls", tokens }));
      const job = await runJob(firefly, profile, ...steps, ...laterSteps);
      return { job, compactions: (await firefly.audit(job.id)).filter(({ type }) => type === "compaction") };
    }

    test("a compaction emits an event, and the job continues", async ({ firefly }) => {
      const { job, compactions } = await runUntilCompaction(firefly);

      expect([job, ...compactions]).toMatchObject([{ state: "succeeded" }, { succeeded: true }]);
      const events = [];
      for await (const { type } of await firefly.client.events({ after: 0 })) {
        events.push(type);
        if (type === "job.succeeded") break;
      }
      expect(events).toContain("job.compaction");
    });

    test("a failed compaction pauses the job for review", async ({ firefly }) => {
      firefly.api.compaction = { status: 400 };

      const { job, compactions } = await runUntilCompaction(firefly);

      expect(job).toMatchObject({ state: "paused", reason: "compaction_failed", resumesAt: null });
      expect(compactions).toMatchObject([{ succeeded: false }]);
    });

    test("a usage limit that is reached during a compaction is still a usage limit", async ({ firefly }) => {
      firefly.api.compaction = { quota: HOUR_SECONDS };

      const { job } = await runUntilCompaction(firefly, { quota: HOUR_SECONDS });

      expect(job).toMatchObject({ state: "paused", reason: "quota" });
    });

    test("a full context pauses the job for review, and closes no gate", async ({ firefly }) => {
      await startService(firefly);
      firefly.api.override = { tooLong: true };

      expect(await runJob(firefly, profile)).toMatchObject({ state: "paused", reason: "context_full" });
      expect((await firefly.client.status()).gates).toEqual([]);
    });
  });

  test("paid overage pauses the job, and the next one waits for the reset", async ({ firefly }) => {
    await startService(firefly);

    const job = await runJob(firefly, "claude", { sh: "ls", overage: true }, { hang: true });

    const wait = { waiting: expect.stringContaining("paid overage"), resumesAt: expect.any(String) };
    expect(job).toMatchObject({ state: "paused", reason: "quota", ...wait });
    expect(await addJob(firefly, "claude")).toMatchObject({ state: "queued", ...wait });
  });

  test("a job whose profile accepts overage continues", async ({ firefly }) => {
    await startService(firefly, { profiles: { claude: { overage: true } } });

    expect(await runJob(firefly, "claude", { say: "paid", overage: true })).toMatchObject({
      state: "succeeded",
    });
    expect((await firefly.client.status()).gates).toEqual([]);
  });
});

describe.concurrent("--at and --until", () => {
  test("start a job at its time, and pause one that missed its deadline", async ({ firefly }) => {
    await startService(firefly, { defaultProfile: "upper" });
    const formatTimeInHours = (hours) => new Date(Date.now() + hours * HOUR_SECONDS * 1000).toISOString();
    const jobs = [
      await firefly.json(["add", "--at", formatTimeInHours(1), "on time"]),
      await firefly.json(["add", "--at", formatTimeInHours(1), "--until", formatTimeInHours(2), "too late"]),
    ];
    expect((await readOutput(firefly, "ls")).match(/scheduled, until .*\d\d:\d\d/g)).toHaveLength(2);

    await restartLater(firefly, 3 * HOUR_SECONDS);

    expect(await waitUntilAllSettled(firefly, jobs)).toMatchObject([
      { result: "ON TIME" },
      { reason: "deadline" },
    ]);
  });

  test("read a time of day as local, and a window may cross midnight", async ({ firefly }) => {
    const args = ["add", "--profile", "upper", "--at", "23:00", "--until", "07:00", "tonight"];

    const { runAt, until } = await firefly.json(args, { env: { TZ: "Asia/Tokyo" } });

    expect(runAt).toContain("T14:00:00");
    expect(Date.parse(until) - Date.parse(runAt)).toBe(8 * HOUR_SECONDS * 1000);
  });

  test("refuse bad and past times, and store nothing", async ({ firefly }) => {
    await startService(firefly, { defaultProfile: "upper" });
    for (const [flags, exitCode, expectedText] of [
      ["--at 25:00", 2, "07:00"],
      ["--until 2100-02-30", 2, "ISO 8601"],
      ["--at 2020-01-01", 1, "in the past"],
      ["--until 2020-01-01", 1, "in the past"],
      ["--at 2100-01-02 --until 2100-01-01", 1, "must be after"],
    ] as const) {
      const run = await firefly.run(["add", ...flags.split(" "), "hello"]);
      expect(run).toMatchObject({ exitCode, stderr: expect.stringContaining(expectedText) });
    }
    expect((await firefly.client.list()).jobs).toEqual([]);
  });
});

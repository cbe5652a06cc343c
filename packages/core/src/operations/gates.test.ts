import { findGateAction } from "@firefly/api";
import { describe, expect, test } from "vitest";
import { claimAll, DONE, openHarness, STOPPED } from "../../test/harness";

const HOUR_MS = 3_600_000;
const MARGIN_MS = 5000;
const OUTAGE = { type: "paused", reason: "unavailable" } as const;
const SIGNED_OUT = { type: "paused", reason: "login" } as const;

const toIsoTime = (time) => new Date(time).toISOString();
const createQuotaPause = (resetsAt?) => ({ type: "paused", reason: "quota", resetsAt }) as const;
const listGates = async ({ queue }) => (await queue.status()).gates;

/** Starts a job that has a saved session and has been sent its prompt. */
async function startJobInSession(harness, request = {}) {
  const claim = await harness.start({ profile: "claude", ...request });
  await harness.host.observe(claim, 1, [{ type: "started" }, { type: "session", id: "saved" }]);
  return claim;
}

async function createPausedJob(harness, outcome, request = {}) {
  const claim = await startJobInSession(harness, request);
  await harness.host.finish(claim, outcome);
  return claim.jobId;
}

async function advanceTime({ clock, waitForCommit }, durationMs) {
  clock.suspend(durationMs);
  await waitForCommit();
}

/** Advances the clock to the first gate's `reopensAt`, and returns the elapsed milliseconds. */
async function advanceUntilReopened(harness) {
  const durationMs = Date.parse((await listGates(harness))[0].reopensAt) - harness.clock.now();
  await advanceTime(harness, durationMs);
  return durationMs;
}

describe("a usage limit", () => {
  test("blocks its login until 5 s after the reset, and each job reports the wait", async () => {
    const harness = await openHarness();
    const resetsAt = harness.clock.now() + HOUR_MS;
    const id = await createPausedJob(harness, createQuotaPause(resetsAt));
    const queued = await harness.queue.submit({ prompt: "next", profile: "claude" });

    const expectedWait = {
      waiting: expect.stringContaining("usage limit"),
      resumesAt: toIsoTime(resetsAt + MARGIN_MS),
    };
    expect(await harness.queue.get(id)).toMatchObject({ state: "paused", reason: "quota", ...expectedWait });
    expect(queued).toMatchObject({ state: "queued", ...expectedWait });
    await advanceTime(harness, HOUR_MS + MARGIN_MS - 1);
    expect(await claimAll(harness.host)).toEqual([]);
    await advanceTime(harness, 1);
    expect(await claimAll(harness.host)).toEqual(["first", "next"]);
  });

  test("resumes the paused job first, in its session, regardless of priority", async () => {
    const harness = await openHarness();
    const jobId = await createPausedJob(harness, createQuotaPause(harness.clock.now() + HOUR_MS), {
      priority: -1_000_000,
    });
    await harness.queue.submit({ prompt: "urgent", profile: "claude", priority: 1_000_000 });

    await advanceUntilReopened(harness);

    expect(await harness.host.claim()).toMatchObject({ jobId, sessionId: "saved", resuming: true });
  });

  test("resumes a job at most three times, and the queue then continues without it", async () => {
    const harness = await openHarness();
    const id = await createPausedJob(harness, createQuotaPause(harness.clock.now() + HOUR_MS));
    await harness.queue.submit({ prompt: "next", profile: "claude" });
    for (let resumption = 1; resumption <= 3; resumption++) {
      await advanceUntilReopened(harness);
      await harness.host.finish(await harness.host.claim(), createQuotaPause(harness.clock.now() + HOUR_MS));
    }

    await advanceUntilReopened(harness);

    expect(await harness.queue.get(id)).toMatchObject({ state: "paused", attemptCount: 4, resumesAt: null });
    expect(await claimAll(harness.host)).toEqual(["next"]);
  });

  test("does not resume a job that the operator paused meanwhile", async () => {
    const harness = await openHarness();
    const id = await createPausedJob(harness, createQuotaPause(harness.clock.now() + HOUR_MS));
    await harness.queue.pause(id);

    await advanceUntilReopened(harness);

    expect(await harness.queue.get(id)).toMatchObject({ state: "paused", resumesAt: null });
  });

  test("never resends a prompt automatically when no session was saved", async () => {
    const harness = await openHarness();
    const claim = await harness.start();
    await harness.host.observe(claim, 1, [{ type: "started" }]);
    await harness.host.finish(claim, createQuotaPause(harness.clock.now() + HOUR_MS));

    await advanceUntilReopened(harness);

    expect(await harness.queue.get(claim.jobId)).toMatchObject({ state: "paused", resumesAt: null });
  });

  test("leaves other attempts running, and keeps the later of two resets", async () => {
    const harness = await openHarness();
    const laterResetsAt = harness.clock.now() + 2 * HOUR_MS;
    const other = await startJobInSession(harness);
    await createPausedJob(harness, createQuotaPause(laterResetsAt));

    expect(await harness.host.renew(other)).toMatchObject({ stop: null });
    await harness.host.finish(other, createQuotaPause(laterResetsAt - HOUR_MS));
    expect(await listGates(harness)).toMatchObject([{ reopensAt: toIsoTime(laterResetsAt + MARGIN_MS) }]);
  });

  test("with quotaGate all stops every provider, whose running jobs then wait for the operator", async () => {
    const harness = await openHarness(undefined, undefined, { quotaGate: "all" });
    const codex = await startJobInSession(harness, { profile: "codex" });
    await createPausedJob(harness, createQuotaPause(harness.clock.now() + HOUR_MS));
    await harness.queue.submit({ prompt: "next", profile: "codex" });

    expect(await harness.host.renew(codex)).toMatchObject({ stop: "pause" });
    await harness.host.finish(codex, STOPPED);
    expect(await claimAll(harness.host)).toEqual([]);
    await advanceUntilReopened(harness);
    expect(await claimAll(harness.host)).toEqual(["first", "next"]);
    expect(await harness.queue.get(codex.jobId)).toMatchObject({ state: "paused", resumesAt: null });
  });
});

test.each([
  ["a limit with no reset time", () => createQuotaPause(), "no reset time"],
  ["a limit whose reset is past", (now) => createQuotaPause(now - HOUR_MS), "already passed"],
  ["an expired login", () => SIGNED_OUT, "signed out"],
])("%s waits for the operator, and suggests resuming dispatch", async (_, createOutcome, expectedText) => {
  const harness = await openHarness();
  const outcome = createOutcome(harness.clock.now());
  const id = await createPausedJob(harness, outcome);
  const queued = await harness.queue.submit({ prompt: "next", profile: "claude" });

  await advanceTime(harness, 1000 * HOUR_MS);

  expect(findGateAction(queued.waitReason)).toEqual({ code: "resume_dispatch" });
  expect(queued).toMatchObject({
    waiting: expect.stringContaining("until dispatch is resumed"),
    resumesAt: null,
  });
  expect(await claimAll(harness.host)).toEqual([]);
  await harness.queue.resumeDispatch();
  expect(await claimAll(harness.host)).toEqual(["next"]);
  expect(await harness.queue.get(id)).toMatchObject({ state: "paused", reason: outcome.reason });
  expect((await harness.queue.get(id)).waiting).toContain(expectedText);
});

describe("an outage", () => {
  test("increases its backoff, fails its job after 8 pauses, and starts no other job", async () => {
    const harness = await openHarness();
    const id = await createPausedJob(harness, OUTAGE);
    const queued = await harness.queue.submit({ prompt: "next", profile: "claude" });
    const backoffs = [];
    for (let pause = 1; pause <= 8; pause++) {
      expect(await harness.queue.get(id)).toMatchObject({ state: "paused", reason: "unavailable" });
      backoffs.push(await advanceUntilReopened(harness));
      await harness.host.finish(await harness.host.claim(), OUTAGE);
    }

    expect(backoffs).toEqual(backoffs.toSorted((a, b) => a - b));
    expect(backoffs.at(-1)).toBeGreaterThan(backoffs[0]);
    expect(await harness.queue.get(id)).toMatchObject({
      state: "failed",
      error: { code: "provider_unavailable" },
    });
    expect(await claimAll(harness.host)).toEqual([]);
    expect(await harness.queue.get(queued.id)).toMatchObject({ state: "queued", attemptCount: 0 });
  });

  test.each([
    ["automatically", () => {}],
    ["after the operator resumed it", (queue, id) => queue.resume(id)],
  ])("resets its backoff once its job succeeds %s", async (_, afterPause) => {
    const harness = await openHarness();
    await afterPause(harness.queue, await createPausedJob(harness, OUTAGE));
    const firstBackoff = await advanceUntilReopened(harness);
    await harness.host.finish(await harness.host.claim(), DONE);

    await createPausedJob(harness, OUTAGE);

    expect(await advanceUntilReopened(harness)).toBe(firstBackoff);
  });
});

test("paid overage pauses every attempt on its login, and no other, until the reset", async () => {
  const harness = await openHarness();
  const claims = [await startJobInSession(harness), await startJobInSession(harness, { prompt: "second" })];
  const codex = await startJobInSession(harness, { profile: "codex" });

  await harness.host.observe(claims[0], 2, [{ type: "overage", resetsAt: harness.clock.now() + HOUR_MS }]);

  expect(await harness.host.renew(codex)).toMatchObject({ stop: null });
  for (const claim of claims) {
    expect(await harness.host.renew(claim)).toMatchObject({ stop: "pause" });
    await harness.host.finish(claim, STOPPED);
  }
  expect(await advanceUntilReopened(harness)).toBe(HOUR_MS + MARGIN_MS);
  expect(await claimAll(harness.host)).toEqual(["first", "second"]);
});

test("a prompt that was sent with no session, while its job was stopping for overage, is not sent again", async () => {
  const harness = await openHarness();
  const [first, late] = [
    await startJobInSession(harness),
    await harness.start({ profile: "claude", prompt: "late" }),
  ];
  await harness.host.observe(first, 2, [{ type: "overage", resetsAt: harness.clock.now() + HOUR_MS }]);

  await harness.host.observe(late, 1, [{ type: "started" }]);
  for (const claim of [first, late]) await harness.host.finish(claim, STOPPED);
  await advanceUntilReopened(harness);

  expect(await claimAll(harness.host)).toEqual(["first"]);
});

describe("gates", () => {
  test.each([
    ["quota", (now) => createQuotaPause(now + HOUR_MS)],
    ["login", () => SIGNED_OUT],
    ["unavailable", () => OUTAGE],
  ])("for %s survive a restart, refuse no job, and block no other login", async (reason, createOutcome) => {
    const initialHarness = await openHarness();
    await createPausedJob(initialHarness, createOutcome(initialHarness.clock.now()));
    const harness = await initialHarness.restart();

    for (const profile of ["claude", "codex"]) await harness.queue.submit({ prompt: profile, profile });

    expect(await listGates(harness)).toMatchObject([{ name: "claude", reason }]);
    expect(await claimAll(harness.host)).toEqual(["codex"]);
  });

  test("open at startup if their reopen time passed while the queue was closed", async () => {
    const initialHarness = await openHarness();
    await createPausedJob(initialHarness, createQuotaPause(initialHarness.clock.now() + HOUR_MS));
    await initialHarness.queue.close();
    initialHarness.clock.jump(2 * HOUR_MS);

    expect(await claimAll((await initialHarness.restart()).host)).toEqual(["first"]);
  });

  test("open independently: the operator cannot open a quota gate, and a reset opens no other gate", async () => {
    const harness = await openHarness();
    await createPausedJob(harness, createQuotaPause(harness.clock.now() + HOUR_MS));
    await createPausedJob(harness, createQuotaPause(harness.clock.now() + 3 * HOUR_MS), {
      profile: "codex",
      prompt: "codex",
    });
    await harness.queue.pauseDispatch();

    await advanceTime(harness, 2 * HOUR_MS);
    expect(await claimAll(harness.host)).toEqual([]);
    await harness.queue.resumeDispatch();
    expect(await claimAll(harness.host)).toEqual(["first"]);
  });
});

describe("`resumesAt` does not predict a start", () => {
  test("after a queued job's deadline", async () => {
    const harness = await openHarness();
    await createPausedJob(harness, createQuotaPause(harness.clock.now() + 2 * HOUR_MS));

    const job = await harness.queue.submit({
      prompt: "next",
      profile: "claude",
      until: toIsoTime(harness.clock.now() + HOUR_MS),
    });

    expect(job).toMatchObject({ waiting: expect.stringContaining("deadline"), resumesAt: null });
  });

  test("after a paused job's deadline, at which it stops waiting", async () => {
    const harness = await openHarness();
    const id = await createPausedJob(harness, createQuotaPause(harness.clock.now() + 2 * HOUR_MS), {
      until: toIsoTime(harness.clock.now() + HOUR_MS),
    });

    expect(await harness.queue.get(id)).toMatchObject({ resumesAt: null });
    await advanceUntilReopened(harness);
    expect(await harness.queue.get(id)).toMatchObject({ state: "paused", reason: "deadline" });
  });

  test("while another gate blocks a paused job", async () => {
    const harness = await openHarness();
    const id = await createPausedJob(harness, createQuotaPause(harness.clock.now() + HOUR_MS));
    await harness.queue.pauseDispatch();

    expect(await harness.queue.get(id)).toMatchObject({
      waiting: expect.stringContaining("dispatch is paused"),
      resumesAt: null,
    });
  });

  test("before a scheduled job's gate opens", async () => {
    const harness = await openHarness();
    const resetsAt = harness.clock.now() + 2 * HOUR_MS;
    await createPausedJob(harness, createQuotaPause(resetsAt));

    const job = await harness.queue.submit({
      prompt: "next",
      profile: "claude",
      runAt: toIsoTime(resetsAt - HOUR_MS),
    });

    expect(job.resumesAt).toBe(toIsoTime(resetsAt + MARGIN_MS));
  });
});

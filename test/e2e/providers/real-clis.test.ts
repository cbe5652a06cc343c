import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createFirefly, ProbeProcess, REAL_CLIS, script, startFirefly } from "../../harness";

const countOccurrences = (request, text) =>
  request.userTexts.filter((userText) => userText.includes(text)).length;

describe.each(REAL_CLIS)("%s", (profile) => {
  const addJob = (firefly, prompt, overrides = {}) =>
    firefly.client.submit({ prompt, profile, cwd: firefly.work, ...overrides });

  async function startProbeJob(firefly, ...laterSteps) {
    const probe = new ProbeProcess(firefly.work);
    const job = await addJob(firefly, `FIRST ${script({ sh: probe.command }, ...laterSteps)}`, {
      allow: ["sh"],
    });
    await probe.started;
    await firefly.waitUntil(job.id, async () =>
      (await firefly.audit(job.id)).some(({ type }) => type === "tool_call"),
    );
    return { probe, job };
  }

  test("a job edits a file, runs a command and prints its result", async () => {
    const firefly = await createFirefly();
    const prompt = script(
      { write: ["notes.txt", "hello\n"] },
      { sh: "cat notes.txt" },
      { say: "All fixed." },
    );

    const { exitCode, stdout, stderr } = await firefly.run([
      "run",
      "--profile",
      profile,
      "--name",
      "fix",
      prompt,
    ]);

    expect({ exitCode, stdout }).toEqual({ exitCode: 0, stdout: "All fixed.\n" });
    expect(stderr).toContain("cat notes.txt");
    expect(readFileSync(join(firefly.work, "notes.txt"), "utf8")).toBe("hello\n");
    expect(await firefly.json(["show", "fix"])).toMatchObject({
      state: "succeeded",
      sessionId: expect.any(String),
      attention: [],
      usage: { inputTokens: 300, outputTokens: 30 },
    });
    expect((await firefly.audit("fix")).filter(({ type }) => type !== "stderr")).toMatchObject([
      {
        type: "started",
        billing: expect.stringMatching(profile === "claude" ? /^unverified/ : /^subscription/),
      },
      { type: "tool_call", files: [join(firefly.work, "notes.txt")] },
      { type: "tool_result", outcome: "ok" },
      { type: "tool_call", summary: "cat notes.txt" },
      { type: "tool_result", outcome: "ok", output: expect.stringContaining("hello") },
      { type: "text", text: "All fixed." },
    ]);
  });

  test("its text streams live", async () => {
    const firefly = await startFirefly();
    const events = await firefly.client.events({ text: true });
    await addJob(firefly, script({ say: "Streamed." }));

    const receivedEvents = [];
    for await (const event of events) {
      receivedEvents.push(event);
      if (event.type === "job.succeeded") break;
    }
    expect(receivedEvents.filter(({ type }) => type === "text")).toMatchObject([
      { attempt: 1, offset: 0, text: "Streamed." },
    ]);
  });

  test("a follow-up continues the same session with only the new message", async () => {
    const firefly = await startFirefly();
    const first = await firefly.waitUntilSettled(
      (await addJob(firefly, `FIRST ${script({ say: "one" })}`)).id,
    );
    const followUp = `SECOND ${script({ say: "two" })}`;

    const second = await firefly.json(["reply", first.id, followUp, "--wait"]);

    expect(second).toMatchObject({ result: "two", sessionId: first.sessionId, usage: { inputTokens: 200 } });
    const request = firefly.api.requests.at(-1);
    expect(request.userTexts.at(-1)).toBe(followUp);
    expect(countOccurrences(request, "FIRST")).toBe(1);
  });

  test("pausing mid-command ends the command, and resuming repeats no message", async () => {
    const firefly = await startFirefly();
    const { probe, job } = await startProbeJob(firefly, { say: "continued" });
    await firefly.json(["reply", job.id, `HELD ${script({ say: "followed" })}`]);

    await firefly.json(["pause", job.id]);
    const paused = await firefly.waitUntilSettled(job.id);
    await probe.exited;
    expect(paused).toMatchObject({ state: "paused", reason: "operator", heldMessages: 1 });
    expect(paused.attention).toMatchObject([{ kind: "outcome_unknown", summary: probe.command }]);
    expect(firefly.api.requests).toHaveLength(1);

    await firefly.json(["resume", job.id]);
    expect(await firefly.waitUntilSettled(job.id)).toMatchObject({
      state: "succeeded",
      sessionId: paused.sessionId,
    });
    const { messages } = await firefly.client.messages(job.id);
    expect(messages.map(({ answer }) => answer)).toEqual(["continued", "followed"]);
    const [, resumed, followed] = firefly.api.requests;
    expect([countOccurrences(resumed, "FIRST"), countOccurrences(resumed, "HELD")]).toEqual([1, 0]);
    expect([countOccurrences(followed, "FIRST"), countOccurrences(followed, "HELD")]).toEqual([1, 1]);
  });

  test("a follow-up that is paused in flight, twice, is still sent once", async () => {
    const firefly = await startFirefly();
    const { id } = await firefly.waitUntilSettled((await addJob(firefly, "hello")).id);
    await firefly.client.reply(id, `SECOND ${script({ hang: true }, { hang: true }, { say: "at last" })}`);
    for (const requestCount of [2, 3]) {
      await firefly.api.waitForRequests(requestCount);
      await firefly.client.control(id, "pause");
      await firefly.waitUntilSettled(id);
      await firefly.client.control(id, "resume");
    }

    expect(await firefly.waitUntilSettled(id)).toMatchObject({ state: "succeeded", result: "at last" });
    expect(countOccurrences(firefly.api.requests.at(-1), "SECOND")).toBe(1);
  });

  test("a follow-up that never reached the session is sent on resume", async () => {
    const firefly = await startFirefly();
    const { id } = await firefly.waitUntilSettled((await addJob(firefly, "hello")).id);
    // This wrapper forwards the handshake, and then drops the message and exits.
    const wrapperPath = join(firefly.sandbox.root, "lossy.sh");
    writeFileSync(
      wrapperPath,
      `while read -r line; do case $line in *SECOND*) break;; esac; printf '%s\\n' "$line"; done | ${profile} "$@"`,
    );
    firefly.configure({ profiles: { [profile]: { command: ["sh", wrapperPath] } } });
    await firefly.client.reply(id, `SECOND ${script({ say: "received" })}`);
    expect(await firefly.waitUntilSettled(id)).toMatchObject({
      state: "failed",
      error: { code: "cli_exited" },
    });

    firefly.configure({});
    await firefly.client.control(id, "resume");

    expect(await firefly.waitUntilSettled(id)).toMatchObject({ state: "succeeded", result: "received" });
    expect(countOccurrences(firefly.api.requests.at(-1), "SECOND")).toBe(1);
  });

  test("cancelling ends the command, and a retry starts a new session from every message", async () => {
    const firefly = await startFirefly();
    const { probe, job } = await startProbeJob(firefly, { say: "second go" });
    await firefly.json(["reply", job.id, "ALSO THIS"]);

    await firefly.json(["cancel", job.id]);
    const canceled = await firefly.waitUntilSettled(job.id);
    await probe.exited;
    expect(canceled.state).toBe("canceled");

    await firefly.json(["retry", job.id]);
    const retried = await firefly.waitUntilSettled(job.id);
    expect(retried).toMatchObject({ state: "succeeded", result: "second go", attemptCount: 2 });
    expect(retried.sessionId).not.toBe(canceled.sessionId);
    expect(firefly.api.requests.at(-1).userTexts.at(-1)).toBe(`${job.prompt}\n\nALSO THIS`);
  });

  test("a deleted session fails as session_missing, and no new session replaces it", async () => {
    const firefly = await startFirefly();
    const { id } = await firefly.waitUntilSettled((await addJob(firefly, "hello")).id);
    rmSync(join(firefly.sandbox.root, profile, profile === "claude" ? "projects" : "sessions"), {
      recursive: true,
    });

    const { exitCode, stderr } = await firefly.run(["reply", id, "again", "--wait"]);

    expect(exitCode).toBe(1);
    expect(stderr).toContain("firefly retry");
    expect((await firefly.client.get(id)).error.code).toBe("session_missing");
    expect(firefly.api.requests).toHaveLength(1);
  });

  test("a timeout ends the command, and the job can be resumed", async () => {
    const firefly = await startFirefly();
    const job = await addJob(firefly, script({ hang: true }), { timeout: "1s" });

    expect(await firefly.waitUntilSettled(job.id)).toMatchObject({
      state: "timed_out",
      error: { code: "timeout" },
    });
    expect((await firefly.client.control(job.id, "resume")).state).toBe("queued");
  });

  test.each([
    ["starts with a dash", "--dangerously-skip-permissions -p is only text"],
    ["is a slash command with a file mention", "/clear and read @/etc/hostname"],
    ["has any Unicode", "naïve 日本語 👩‍👩‍👧 \u2028\u2029 \u202eRTL\u202c \t $(id) `id` \\n \x1b[31m\r\nend"],
  ])("a prompt that %s arrives byte for byte", async (_, prompt) => {
    const firefly = await createFirefly();
    await firefly.json(["run", "--profile", profile, prompt]);
    expect(firefly.api.requests.at(-1).userTexts.at(-1)).toBe(prompt);
  });

  test("a prompt of 500 KB arrives byte for byte", async () => {
    const firefly = await createFirefly();
    const prompt = `  ${"é\0 a line of text\n".repeat(26_400)}`;
    await firefly.json(["run", "--profile", profile, "-"], { input: prompt });
    expect(firefly.api.requests.at(-1).userTexts.at(-1) === prompt).toBe(true);
  });

  test("the model can be chosen", async () => {
    const firefly = await startFirefly();
    await firefly.waitUntilSettled((await addJob(firefly, "hello", { model: "made-up-model" })).id);
    expect(JSON.parse(firefly.api.requests[0].text).model).toBe("made-up-model");
  });

  describe("permissions", () => {
    test("read-only writes nothing, even in the job's directory", async () => {
      const firefly = await startFirefly({
        approvalTimeout: "1ms",
        profiles: { [profile]: { permissions: "read-only" } },
      });

      for (const step of [{ write: ["a.txt", "x"] }, { sh: "touch b.txt" }])
        expect((await firefly.waitUntilSettled((await addJob(firefly, script(step))).id)).error).toBeNull();

      expect(["a.txt", "b.txt"].filter((name) => existsSync(join(firefly.work, name)))).toEqual([]);
    });

    test("full needs no allow", async () => {
      const firefly = await startFirefly({ profiles: { [profile]: { permissions: "full" } } });
      const [touched, written] = ["touched", "written"].map((name) => join(firefly.sandbox.root, name));
      const job = await addJob(firefly, script({ sh: `touch ${touched}` }, { write: [written, "x"] }));

      expect((await firefly.waitUntilSettled(job.id)).attention).toEqual([]);
      expect([touched, written].map(existsSync)).toEqual([true, true]);
    });
  });
});

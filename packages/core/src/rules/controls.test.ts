import { formatCommand, hasFailed, JOB_STATES } from "@firefly/api";
import { describe, expect, test } from "vitest";
import { CELLS } from "../../test/control-table";
import { DONE, FAILED, openHarness, STOPPED } from "../../test/harness";

const FROM_RUNNING = {
  running: () => {},
  pause_requested: ({ queue }, claim) => queue.pause(claim.jobId),
  paused: ({ queue, host }, claim) => queue.pause(claim.jobId).then(() => host.finish(claim, STOPPED)),
  cancel_requested: ({ queue }, claim) => queue.cancel(claim.jobId),
  canceled: ({ queue, host }, claim) => queue.cancel(claim.jobId).then(() => host.finish(claim, STOPPED)),
  succeeded: ({ host }, claim) => host.finish(claim, DONE),
  failed: ({ host }, claim) => host.finish(claim, FAILED),
  timed_out: ({ host }, claim) => host.finish(claim, { ...FAILED, code: "timeout" }),
  interrupted: ({ host }, claim) => host.finish(claim, { ...FAILED, code: "host_lost" }),
};

async function createJobInState(state) {
  const harness = await openHarness();
  const { queue } = harness;
  const { id } = await queue.submit({ prompt: "first" });
  if (state !== "queued") await FROM_RUNNING[state](harness, await harness.host.claim());
  expect((await queue.get(id)).state).toBe(state);
  // Move the clock so that any unnecessary write changes `updatedAt`.
  harness.clock.jump(1000);
  return {
    id,
    applyAction: (action) => (action === "reply" ? queue.reply(id, "second") : queue[action](id)),
    readRecords: () => Promise.all([queue.get(id), queue.messages(id), queue.attempts(id), queue.audit(id)]),
  };
}

describe("the control table", () => {
  const filterCells = (effect) => CELLS.filter((cell) => cell.effect === effect);

  test("covers every state", () => {
    expect(new Set(CELLS.map(({ state }) => state))).toEqual(new Set(JOB_STATES));
  });

  test.each(JOB_STATES.flatMap(filterCells))(
    "$action transitions a $state job to $effect",
    async ({ state, action, effect }) => {
      const job = await createJobInState(state);
      const response = await job.applyAction(action);
      const [stored] = await job.readRecords();
      expect(response).toMatchObject({ state: effect, error: null });
      expect(stored).toEqual(response);
    },
  );

  test.each(filterCells("unchanged"))("$action leaves a $state job unchanged", async ({ state, action }) => {
    const job = await createJobInState(state);
    const before = await job.readRecords();
    await job.applyAction(action);
    expect(await job.readRecords()).toEqual(before);
  });

  test.each(filterCells("held"))("a $state job holds a follow-up", async ({ state, action }) => {
    const job = await createJobInState(state);
    await job.applyAction(action);
    const [stored, { messages }] = await job.readRecords();
    expect(stored).toMatchObject({ state, heldMessages: 1 });
    expect(messages[1]).toMatchObject({ text: "second", delivery: "held" });
  });

  test.each(filterCells("conflict"))(
    "a $state job rejects $action, lists the valid actions, and is unchanged",
    async ({ state, action }) => {
      const job = await createJobInState(state);
      const before = await job.readRecords();
      const validActions = CELLS.filter(
        (cell) => cell.state === state && !["conflict", "unchanged"].includes(cell.effect),
      );
      if (action === "cancel" && hasFailed(state)) validActions.push({ action: "dismiss" });

      const refusal = await job.applyAction(action).catch((error) => error);

      expect(refusal).toMatchObject({ code: "STATE_CONFLICT", message: expect.stringContaining(state) });
      expect(refusal.suggestedActions.map(formatCommand)).toEqual(
        (validActions.length > 0 ? validActions : [{ action: "wait" }]).map(
          (cell) => `firefly ${cell.action} ${job.id.slice(-12)}${cell.action === "reply" ? " TEXT" : ""}`,
        ),
      );
      expect(await job.readRecords()).toEqual(before);
    },
  );
});

describe("a dismissal", () => {
  const FAILURES = ["failed", "timed_out", "interrupted"];

  test.each(FAILURES)("leaves a job %s, and is audited once", async (state) => {
    const job = await createJobInState(state);
    await job.applyAction("dismiss");
    await job.applyAction("dismiss");
    const [stored, , , { audit }] = await job.readRecords();
    expect(stored).toMatchObject({ state, dismissed: true });
    expect(audit.filter(({ control }) => control === "dismiss")).toMatchObject([{ by: "owner" }]);
  });

  test.each(["resume", "retry"])("is undone by a %s", async (control) => {
    const job = await createJobInState("failed");
    await job.applyAction("dismiss");
    expect(await job.applyAction(control)).toMatchObject({ state: "queued", dismissed: false });
  });

  test.each(JOB_STATES.filter((state) => !FAILURES.includes(state)))(
    "is refused for a %s job",
    async (state) => {
      const job = await createJobInState(state);
      await expect(job.applyAction("dismiss")).rejects.toMatchObject({ code: "STATE_CONFLICT" });
    },
  );
});

describe("a stop request", () => {
  test.each([
    ["pause", "paused"],
    ["cancel", "canceled"],
  ])(
    "to %s is delivered to a waiting host, and a late result is stored on the %s job",
    async (control, state) => {
      const { queue, host, start } = await openHarness();
      const claim = await start();
      const directives = host.renew(claim, { waitMs: Number.POSITIVE_INFINITY });

      await queue[control](claim.jobId);
      expect(await directives).toMatchObject({ stop: control });
      await host.finish(claim, DONE);

      expect(await queue.get(claim.jobId)).toMatchObject({ state, result: "done" });
    },
  );

  test("that arrives after the turn has completed leaves no work for resume to rerun", async () => {
    const { queue, host, start } = await openHarness();
    const claim = await start();
    await queue.pause(claim.jobId);
    await host.finish(claim, DONE);

    expect(await queue.resume(claim.jobId)).toMatchObject({ state: "succeeded", result: "done" });
    expect(await host.claim()).toBeNull();
  });
});

describe("a conversation", () => {
  async function createJobFailedInSecondTurn() {
    const harness = await openHarness();
    const { queue, host } = harness;
    const first = await harness.start();
    await host.observe(first, 1, [{ type: "started" }, { type: "session", id: "saved" }]);
    await queue.reply(first.jobId, "second");
    await queue.reply(first.jobId, "third");
    await host.finish(first, DONE);
    const second = await host.claim();
    await host.observe(second, 1, [{ type: "started" }]);
    await host.finish(second, FAILED);
    return { ...harness, second, id: first.jobId };
  }

  test("sends each follow-up alone into the saved session, and tracks its delivery", async () => {
    const { queue, second, id } = await createJobFailedInSecondTurn();
    expect(second).toMatchObject({ prompt: "second", sessionId: "saved", resuming: false });
    expect((await queue.messages(id)).messages).toMatchObject([
      { delivery: "answered", answer: "done" },
      { delivery: "sent", answer: null },
      { delivery: "held", answer: null },
    ]);
  });

  test("resumes its unfinished turn in the saved session", async () => {
    const { queue, host, id } = await createJobFailedInSecondTurn();
    await queue.resume(id);
    expect(await host.claim()).toMatchObject({ prompt: "second", sessionId: "saved", resuming: true });
  });

  test("is retried in a new session from all its messages, and keeps its history", async () => {
    const { queue, host, id } = await createJobFailedInSecondTurn();
    await queue.retry(id);
    expect(await host.claim()).toMatchObject({
      prompt: "first\n\nsecond\n\nthird",
      sessionId: null,
      resuming: false,
    });
    expect((await queue.attempts(id)).attempts.map(({ state }) => state)).toEqual([
      "succeeded",
      "failed",
      "running",
    ]);
  });

  test.each([
    ["64 messages", Array(63).fill("more"), "65 messages; the maximum is 64"],
    [
      "200,000 characters",
      ["x".repeat(200_000 - "first".length)],
      "200,001 characters; the maximum is 200,000",
    ],
  ])(
    "accepts up to %s, then rejects follow-ups and suggests a new job",
    async (_limit, followUps, expected) => {
      const { queue } = await openHarness();
      const { id } = await queue.submit({ prompt: "first" });
      await Promise.all(followUps.map((text) => queue.reply(id, text)));

      await expect(queue.reply(id, "x")).rejects.toMatchObject({
        code: "CONVERSATION_FULL",
        message: expect.stringMatching(`${expected}.*new job`),
      });
      expect((await queue.get(id)).heldMessages).toBe(followUps.length);
    },
  );
});

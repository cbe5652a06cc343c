import { describe, expect, test } from "vitest";
import { claimAll, DONE, openHarness } from "../../test/harness";
import { parseRowNumber } from "../numbered-id";

const REPEATED_INPUT = "{{ inputs.x }}".repeat(6000);
const LARGE_INPUT = "x".repeat(100_000);
const MISSING_RUN = {
  state: "failed",
  error: { code: "internal", message: expect.stringContaining("No run") },
};

function startRun(queue, steps, x = "") {
  const source = JSON.stringify({ name: "flow", inputs: ["x"], steps });
  return queue.workflows.start({ source, inputs: { x } });
}

/** Stores a run that submission refuses, as an older version did. */
async function startOversizedRun({ queue, store }, step = {}) {
  const run = await startRun(queue, { large: { prompt: "replaced", priority: 1, ...step } }, LARGE_INPUT);
  const { jobId } = run.steps[0];
  await store.write((tx) =>
    tx.messages.replaceText({ job: parseRowNumber(jobId), number: 1, text: REPEATED_INPUT }),
  );
  return { runId: run.id, jobId };
}

/** Deletes a run's row, so that a state change of its steps throws. */
function deleteRunRow(store, run) {
  return store.write(async (tx) => tx.runs.remove(await tx.runs.find(parseRowNumber(run.id))));
}

function patchJobRow(store, jobId, patch) {
  return store.write(async (tx) =>
    tx.jobs.update({ ...(await tx.jobs.find(parseRowNumber(jobId))), ...patch }),
  );
}

describe("a step whose rendered prompt is too large", () => {
  test("is refused at submission, with its name and size", async () => {
    const { queue } = await openHarness();

    await expect(startRun(queue, { large: { prompt: REPEATED_INPUT } }, LARGE_INPUT)).rejects.toMatchObject({
      code: "TOO_LARGE",
      message: expect.stringMatching(/^step large: .*600,000,000.*8,388,608/),
    });
    expect((await queue.list()).jobs).toEqual([]);
  });

  test("fails without affecting other jobs if it is already stored", async () => {
    const harness = await openHarness();
    const { runId, jobId } = await startOversizedRun(harness);
    await harness.queue.submit({ prompt: "other" });

    expect(await claimAll(harness.host)).toEqual(["other"]);
    expect(await harness.queue.get(jobId)).toMatchObject({
      state: "failed",
      attemptCount: 0,
      error: { code: "prompt_too_large", message: expect.stringContaining("600,000,000") },
    });
    expect(await harness.queue.workflows.run(runId)).toMatchObject({ state: "failed" });
    expect((await harness.queue.status()).jobs).toMatchObject({ failed: 1, queued: 0, running: 1 });
  });

  test("can be listed and denied while it waits for approval", async () => {
    const harness = await openHarness();
    const { jobId } = await startOversizedRun(harness, { approval: true });

    expect(await harness.queue.approvals()).toMatchObject([{ jobId, input: { prompt: REPEATED_INPUT } }]);
    expect(await harness.queue.deny(jobId)).toMatchObject({ state: "denied" });
  });
});

test("a result that a step repeats 6,000 times is truncated", async () => {
  const { queue, host } = await openHarness();
  await startRun(queue, {
    a: { prompt: "a" },
    b: { needs: ["a"], prompt: "{{ steps.a.result }}".repeat(6000) },
  });
  await host.finish(await host.claim(), { type: "succeeded", result: LARGE_INPUT });

  const { prompt } = await host.claim();

  expect(prompt).toContain("[Truncated by Firefly.");
  expect(prompt.length).toBeLessThan(5_000_000);
});

describe("a job fails without affecting other jobs", () => {
  test("when its claim cannot be built, while concurrent claims get the other jobs", async () => {
    const { queue, store, host } = await openHarness();
    const jobs = await Promise.all(["a", "b", "c", "d"].map((prompt) => queue.submit({ prompt })));
    for (const { id } of jobs.slice(1, 3)) await patchJobRow(store, id, { turnEnd: 2 });

    const claims = await Promise.all([host.claim(), host.claim(), host.claim()]);

    expect(claims).toMatchObject([{ prompt: "a", fence: 1 }, { prompt: "d", fence: 1 }, null]);
    expect(await queue.get(jobs[1].id)).toMatchObject({
      state: "failed",
      attemptCount: 0,
      error: { code: "internal", message: expect.stringContaining("Message 2") },
    });
  });

  test("when its claim violates the wire protocol", async () => {
    const { queue, start } = await openHarness();
    const device = queue.connect({ id: "device", on: "device", leaseMs: 1000 });
    const claim = await start({ on: "device" }, device);
    await device.observe(claim, 1, [{ type: "session", id: "-starts-with-a-dash" }]);
    await device.finish(claim, DONE);
    await queue.reply(claim.jobId, "follow-up");
    await queue.submit({ prompt: "other", on: "device" });

    expect(await claimAll(device)).toEqual(["other"]);
    expect((await queue.get(claim.jobId)).error.message).toContain("sessionId");
  });

  test("when its timer throws", async () => {
    const { queue, store, host, clock } = await openHarness();
    const run = await startRun(queue, { a: { prompt: "a" } });
    const dueAt = clock.now() + 1000;
    await patchJobRow(store, run.steps[0].jobId, { until: dueAt, dueAt });
    await deleteRunRow(store, run);
    await queue.submit({ prompt: "scheduled", runAt: new Date(dueAt).toISOString() });

    clock.advance(1000);

    expect(await claimAll(host)).toEqual(["scheduled"]);
    expect(await queue.get(run.steps[0].jobId)).toMatchObject(MISSING_RUN);
  });

  test("when its recovery throws", async () => {
    const harness = await openHarness();
    const run = await startRun(harness.queue, { a: { prompt: "a" } });
    const { jobId } = await harness.host.claim();
    const other = await harness.start();
    await deleteRunRow(harness.store, run);

    const { queue } = await harness.restart();

    expect(await queue.get(jobId)).toMatchObject(MISSING_RUN);
    expect((await queue.attempts(jobId)).attempts).toMatchObject([{ number: 1, state: "failed" }]);
    expect(await queue.get(other.jobId)).toMatchObject({ state: "interrupted" });
  });

  test("when its automatic resume throws", async () => {
    const harness = await openHarness();
    const run = await startRun(harness.queue, { a: { prompt: "a" } });
    const claims = [await harness.host.claim(), await harness.start({ prompt: "other" })];
    for (const claim of claims) await harness.host.finish(claim, { type: "stopped", restarting: true });
    await patchJobRow(harness.store, claims[0].jobId, { until: harness.clock.now() });
    await deleteRunRow(harness.store, run);

    const { queue, host } = await harness.restart();

    expect(await claimAll(host)).toEqual(["other"]);
    expect(await queue.get(claims[0].jobId)).toMatchObject(MISSING_RUN);
  });

  test("when it cannot be released by its dependency", async () => {
    const { queue, store, host, start } = await openHarness();
    const claim = await start();
    const run = await startRun(queue, { a: { prompt: "a" } });
    const dependantId = run.steps[0].jobId;
    await patchJobRow(store, claim.jobId, { progress: { isAwaited: true } });
    await patchJobRow(store, dependantId, { progress: { blockers: 1 }, partition: null });
    const edge = { job: parseRowNumber(dependantId), needs: parseRowNumber(claim.jobId), isMet: false };
    await store.write((tx) => tx.dependencies.insert(edge));
    await deleteRunRow(store, run);

    await host.finish(claim, DONE);

    expect(await queue.get(claim.jobId)).toMatchObject({ state: "succeeded" });
    expect(await queue.get(dependantId)).toMatchObject(MISSING_RUN);
  });
});

test("a reaction that throws for one job's event does not stop dispatch", async () => {
  const { queue, store, host } = await openHarness();
  const [first] = await Promise.all(["first", "second"].map((prompt) => queue.submit({ prompt })));
  const errors = [];
  store.onReactionError = (error, { body }) => errors.push([error.message, body.jobId]);
  store.react(async (_tx, events) => {
    if (events.some(({ body }) => body.jobId === first.id)) throw new Error("event handler failed");
  });

  const claims = await Promise.all([host.claim(), host.claim()]);

  expect(claims).toMatchObject([{ prompt: "first" }, { prompt: "second" }]);
  expect(errors).toEqual([["event handler failed", first.id]]);
});

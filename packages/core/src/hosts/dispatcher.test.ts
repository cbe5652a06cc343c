import { createScratchDirectory } from "@firefly/store/testing";
import { describe, expect, test } from "vitest";
import { claimAll, DONE, openHarness } from "../../test/harness";

/** Calls `callback` once, in the transaction that starts a job: after the dispatch round and before the commit. */
function onNextStart(store, callback) {
  let isPending = true;
  store.react(async (tx, events) => {
    if (!isPending || !events.some(({ body }) => body.type === "job.running")) return;
    isPending = false;
    await callback(tx);
  });
}

/** Makes a claim that is aborted after its job has started and before that is committed. */
function claimAndAbort({ store, host }, { key, afterAbort } = {}) {
  const controller = new AbortController();
  onNextStart(store, (tx) => {
    controller.abort();
    return afterAbort?.(tx);
  });
  return host.claim({ signal: controller.signal }, key);
}

describe("a claim that is aborted during a dispatch round", () => {
  test("starts no job if the round has not reached it", async () => {
    const { queue, store, host } = await openHarness();
    const { id } = await queue.submit({ prompt: "first" });
    const controller = new AbortController();
    store.beforeCommit(() => controller.abort());

    expect(await host.claim({ signal: controller.signal })).toBeNull();

    expect(await queue.get(id)).toMatchObject({ state: "queued", attemptCount: 0 });
    expect((await store.read.events.listAfter(0)).map(({ body }) => body.type)).toEqual(["job.queued"]);
  });

  test("leaves its job queued in the same position, with no attempt and no directory lock", async () => {
    const harness = await openHarness();
    const { queue, host } = harness;
    const cwd = createScratchDirectory();
    const job = await queue.submit({ prompt: "first", cwd });
    await queue.submit({ prompt: "second" });

    expect(await claimAndAbort(harness)).toBeNull();

    expect(await queue.get(job.id)).toEqual(job);
    expect((await queue.attempts(job.id)).attempts).toEqual([]);
    await queue.submit({ prompt: "same directory", cwd, priority: 1 });
    const urgentClaim = await host.claim();
    expect(urgentClaim.prompt).toBe("same directory");
    await host.finish(urgentClaim, DONE);
    expect(await host.claim()).toMatchObject({ jobId: job.id, fence: 1 });
  });

  test("passes its job to another waiting claim", async () => {
    const harness = await openHarness();
    const { id } = await harness.queue.submit({ prompt: "first" });

    const claims = [claimAndAbort(harness), harness.host.claim({ waitMs: Number.POSITIVE_INFINITY })];

    expect(await Promise.all(claims)).toMatchObject([null, { jobId: id, fence: 1 }]);
  });

  test.each([
    ["pause", "paused"],
    ["cancel", "canceled"],
  ])("honors a concurrent %s", async (control, state) => {
    const harness = await openHarness();
    const { id } = await harness.queue.submit({ prompt: "first" });

    await claimAndAbort(harness, { afterAbort: () => void harness.queue.control(id, control) });

    expect(await harness.queue.get(id)).toMatchObject({ state, attemptCount: 0 });
  });

  test("does not make a step's prompt render twice", async () => {
    const harness = await openHarness();
    const source = JSON.stringify({
      name: "flow",
      inputs: ["x"],
      steps: { a: { prompt: "<{{ inputs.x }}>" } },
    });
    await harness.queue.workflows.start({ source, inputs: { x: "{{ inputs.x }}" } });

    await claimAndAbort(harness);

    expect(await claimAll(harness.host)).toEqual(["<{{ inputs.x }}>"]);
  });

  test("keeps the attempt that a repeat with its key received in the same round", async () => {
    const harness = await openHarness();
    const { id } = await harness.queue.submit({ prompt: "first" });

    const claims = await Promise.all([claimAndAbort(harness, { key: "key" }), harness.host.claim({}, "key")]);

    expect(claims).toMatchObject([null, { jobId: id, fence: 1 }]);
    await harness.waitForCommit();
    expect(await harness.queue.get(id)).toMatchObject({ state: "running", attemptCount: 1 });
  });

  test("keeps the attempt that a repeat with its key received before the revert", async () => {
    const harness = await openHarness();
    const { id } = await harness.queue.submit({ prompt: "first" });
    let repeatedClaim = Promise.resolve(null);
    function sendRepeat() {
      repeatedClaim = harness.host.claim({}, "key");
      // A full batch of commands delays the revert until the commit after the repeat's round.
      for (let index = 0; index < 512; index++) void harness.waitForCommit();
    }

    expect(await claimAndAbort(harness, { key: "key", afterAbort: sendRepeat })).toBeNull();

    expect(await repeatedClaim).toMatchObject({ jobId: id, fence: 1 });
    expect(await harness.queue.get(id)).toMatchObject({ state: "running", attemptCount: 1 });
  });
});

test("a claim that times out during a dispatch round receives the job that the round started", async () => {
  const { queue, store, host, clock } = await openHarness();
  const { id } = await queue.submit({ prompt: "first" });
  onNextStart(store, () => clock.advance(500));

  expect(await host.claim({ waitMs: 500 })).toMatchObject({ jobId: id, fence: 1 });
});

test("a worker that stops during a dispatch round leaves the job queued", async () => {
  const { queue, store } = await openHarness();
  const { id } = await queue.submit({ prompt: "first" });
  const stopped = Promise.withResolvers();
  onNextStart(store, () => stopped.resolve(worker.stop()));

  const worker = queue.work(() => ({ result: "ran after stop" }));
  await stopped.promise;

  expect(await queue.get(id)).toMatchObject({ state: "queued", attemptCount: 0 });
});

test("a queue that closes during a dispatch round leaves the job queued", async () => {
  const harness = await openHarness();
  const { id } = await harness.queue.submit({ prompt: "first" });
  onNextStart(harness.store, () => void harness.queue.close());

  expect(await harness.host.claim()).toBeNull();

  const { queue } = await harness.restart();
  expect(await queue.get(id)).toMatchObject({ state: "queued", attemptCount: 0 });
});

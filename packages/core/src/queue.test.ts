import { once } from "node:events";
import { createScratchDatabase } from "@firefly/store/testing";
import { describe, expect, test } from "vitest";
import { createLatch, createTextObservation, openHarness, waitForNextTimer } from "../test/harness";
import { openQueue } from "./open";

test("the library runs a job without the service, in five lines", async () => {
  const queue = await openQueue({ database: await createScratchDatabase() });
  queue.work(async (attempt) => ({ result: attempt.prompt.toUpperCase() }), { concurrency: 8 });
  const job = await queue.submit({ prompt: "hello" });
  expect((await queue.wait(job.id)).result).toBe("HELLO");
  await queue.close();
});

describe("a worker", () => {
  /** Resolves once the handler is running the job. */
  async function startHandledJob(handler, request = {}) {
    const harness = await openHarness();
    const started = createLatch();
    const attempts = [];
    harness.queue.work((attempt) => {
      attempts.push(attempt);
      started.open();
      return handler(attempt);
    });
    const { id } = await harness.queue.submit({ prompt: "first", ...request });
    await started.opened;
    return { ...harness, id, attempt: attempts[0] };
  }

  async function waitUntilAborted({ signal }) {
    await once(signal, "abort");
    throw signal.reason;
  }

  test("runs `concurrency` jobs at once, and each job once", async () => {
    const { queue } = await openHarness();
    const prompts = [..."abcdefg"];
    const jobs = await Promise.all(prompts.map((prompt) => queue.submit({ prompt })));
    const [full, release] = [createLatch(), createLatch()];
    const handledPrompts = [];
    const handler = async ({ prompt }) => {
      if (handledPrompts.push(prompt) === 3) full.open();
      await release.opened;
      return { result: prompt };
    };

    queue.work(handler, { concurrency: 3 });
    await full.opened;
    const counts = (await queue.status()).jobs;
    release.open();
    await Promise.all(jobs.map(({ id }) => queue.wait(id)));

    expect(counts).toMatchObject({ running: 3, queued: 4 });
    expect(handledPrompts.sort()).toEqual(prompts);
  });

  test.each([
    ["throws", () => JSON.parse("{"), /JSON/],
    ["rejects", () => Promise.reject("no luck"), /no luck/],
    ["returns no result", () => {}, /must return/],
  ])("fails the job of a handler that %s, and continues", async (_, runFaultyHandler, expectedMessage) => {
    const { queue, id } = await startHandledJob(({ prompt }) =>
      prompt === "first" ? runFaultyHandler() : { result: "fine" },
    );
    const nextJob = await queue.submit({ prompt: "next" });

    expect(await queue.wait(id)).toMatchObject({
      state: "failed",
      error: { code: "handler_failed", message: expect.stringMatching(expectedMessage) },
    });
    expect((await queue.wait(nextJob.id)).result).toBe("fine");
  });

  test.each([
    ["pause", "paused"],
    ["cancel", "canceled"],
  ])("aborts the handler's signal on %s, and the job ends %s", async (control, state) => {
    const { queue, id } = await startHandledJob(waitUntilAborted);
    await queue[control](id);
    expect(await queue.wait(id)).toMatchObject({ state, error: null });
  });

  test.each([
    ["its own timeout", { timeout: "90s" }, 90_000],
    ["two hours by default", {}, 2 * 60 * 60 * 1000],
  ])("times an attempt out after %s", async (_, request, timeoutMs) => {
    const { queue, clock, id, attempt } = await startHandledJob(waitUntilAborted, request);

    clock.advance(timeoutMs - 1);
    const abortedEarly = attempt.signal.aborted;
    clock.advance(1);

    expect(abortedEarly).toBe(false);
    expect(await queue.wait(id)).toMatchObject({ state: "timed_out", error: { code: "timeout" } });
  });

  test("stores an observation that the handler did not wait for", async () => {
    const errors = [];
    const { queue, id } = await startHandledJob(({ observe }) => {
      observe(createTextObservation("last words")).catch((error) => errors.push(error));
      return { result: "done" };
    });
    await queue.wait(id);

    expect(errors).toEqual([]);
    expect((await queue.audit(id)).audit).toMatchObject([createTextObservation("last words")]);
  });

  test("finishes its job, and starts no other, before the queue closes", async () => {
    const release = createLatch();
    const harness = await startHandledJob(() => release.opened.then(() => ({ result: "in time" })));
    const queuedJob = await harness.queue.submit({ prompt: "second" });

    const restartPromise = harness.restart();
    await harness.waitForCommit().finally(release.open);
    const { queue } = await restartPromise;

    expect(await queue.get(harness.id)).toMatchObject({ state: "succeeded", result: "in time" });
    expect(await queue.get(queuedJob.id)).toMatchObject({ state: "queued", attemptCount: 0 });
  });
});

describe("waiting for a job", () => {
  test("returns the job in its current state on timeout", async () => {
    const { queue, clock } = await openHarness();
    const { id } = await queue.submit({ prompt: "first" });
    const timerScheduled = waitForNextTimer(clock);
    const waitPromise = queue.wait(id, { timeoutMs: 5000 });
    await timerScheduled;
    clock.advance(5000);
    expect((await waitPromise).state).toBe("queued");
  });

  test("rejects with UNAVAILABLE when the queue closes", async () => {
    const { queue, waitForCommit } = await openHarness();
    const { id } = await queue.submit({ prompt: "first" });
    const waitPromise = queue.wait(id).catch((error) => error);
    await waitForCommit();
    await queue.close();
    expect(await waitPromise).toMatchObject({ code: "UNAVAILABLE" });
  });
});

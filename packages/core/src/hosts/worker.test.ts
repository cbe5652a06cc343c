import { expect, onTestFinished, test } from "vitest";
import { DONE, openHarness } from "../../test/harness";
import { startWorker } from "./worker";

/** Runs a job whose result is rejected `rejectionCount` times, and returns the settled job. */
async function runJobWithRejections(rejectionCount) {
  const { queue, host, clock } = await openHarness();
  let remainingRejections = rejectionCount;
  const finish = (claim, outcome) =>
    outcome === DONE && remainingRejections-- > 0
      ? Promise.reject(new Error("It broke."))
      : host.finish(claim, outcome);
  // The worker's retry delay begins just after it reports the error.
  const onError = () => queueMicrotask(() => clock.advance(1000));
  const worker = startWorker({ ...host, finish }, async () => DONE, { concurrency: 1, clock, onError });
  onTestFinished(() => worker.stop());
  return queue.wait((await queue.submit({ prompt: "first" })).id);
}

test("a result is stored despite a transient error", async () => {
  expect(await runJobWithRejections(2)).toMatchObject({
    state: "succeeded",
    result: "done",
    attemptCount: 1,
  });
});

test("a result that can never be stored fails its job, with the cause", async () => {
  expect(await runJobWithRejections(Number.POSITIVE_INFINITY)).toMatchObject({
    state: "failed",
    error: { code: "internal", message: expect.stringContaining("It broke.") },
  });
});

import { expect, test } from "vitest";
import { FAILED, openHarness } from "../../test/harness";

const KEY = { idempotencyKey: "key" };

test("a repeated submission returns the same job, concurrently or after a restart", async () => {
  const harness = await openHarness();
  const request = { prompt: "once", name: "named" };
  const concurrentJobs = await Promise.all([
    harness.queue.submit(request, KEY),
    harness.queue.submit(request, KEY),
  ]);
  const { queue } = await harness.restart();
  const laterJob = await queue.submit({ name: "named", prompt: "once" }, KEY);

  expect(concurrentJobs).toEqual([laterJob, laterJob]);
  expect((await queue.list()).jobs).toHaveLength(1);
});

test("a key that is reused for another request is a conflict", async () => {
  const { queue } = await openHarness();
  await queue.submit({ prompt: "one" }, KEY);
  await expect(queue.submit({ prompt: "two" }, KEY)).rejects.toMatchObject({ code: "IDEMPOTENCY_CONFLICT" });
  expect((await queue.list()).jobs).toHaveLength(1);
});

test("a repeated follow-up is stored once", async () => {
  const { queue } = await openHarness();
  const { id } = await queue.submit({ prompt: "first" });
  await queue.reply(id, "second", KEY);
  expect((await queue.reply(id, "second", KEY)).heldMessages).toBe(1);
});

test("a refused control does not consume its key, and a repeated control does not run the job again", async () => {
  const { queue, host, start } = await openHarness();
  const claim = await start();
  const retryJob = () => queue.control(claim.jobId, "retry", KEY);
  await expect(retryJob()).rejects.toMatchObject({ code: "STATE_CONFLICT" });

  await host.finish(claim, FAILED);
  expect((await retryJob()).state).toBe("queued");

  await host.finish(await host.claim(), FAILED);
  expect((await retryJob()).state).toBe("failed");
});

test("idempotency keys are scoped to each caller", async () => {
  const { queue } = await openHarness();
  for (const caller of [queue, queue.forApplication("a"), queue.forApplication("b")]) {
    await caller.submit({ prompt: "same" }, KEY);
  }
  expect((await queue.list()).jobs).toHaveLength(3);
});

import { expect, test } from "vitest";
import { createTextObservation, DONE, openHarness, take } from "../../test/harness";

const takeAll = (lines) => take(lines, Number.POSITIVE_INFINITY);

test("an export is a consistent snapshot, even if its job changes while it is read", async () => {
  const { queue, host, start } = await openHarness();
  const claim = await start();
  await host.observe(claim, 1, [createTextObservation("before")]);
  const lines = await queue.export(claim.jobId);

  await host.observe(claim, 2, [createTextObservation("after")]);
  await queue.reply(claim.jobId, "more");
  await host.finish(claim, DONE);

  expect(await takeAll(lines)).toMatchObject([
    { type: "job", state: "running", result: null },
    { type: "message", text: "first", delivery: "sent" },
    { type: "attempt", state: "running", result: null },
    { type: "text", text: "before" },
  ]);
});

test("an archived job's short id and idempotency key are never used again", async () => {
  const initialHarness = await openHarness();
  const submitWithKey = ({ queue }, idempotencyKey) => queue.submit({ prompt: "once" }, { idempotencyKey });
  const { id } = await submitWithKey(initialHarness, "old");
  expect(await initialHarness.queue.remove([await initialHarness.queue.cancel(id)])).toBe(1);
  const harness = await initialHarness.restart();

  await submitWithKey(harness, "new");

  await expect(harness.queue.get(id.slice(-12))).rejects.toMatchObject({ code: "NOT_FOUND" });
  await expect(submitWithKey(harness, "old")).rejects.toMatchObject({ code: "IDEMPOTENCY_CONFLICT" });
});

test("a job that ran again since its export is not removed", async () => {
  const { queue, host, clock, start } = await openHarness();
  const claim = await start();
  await host.finish(claim, DONE);
  const exported = await queue.get(claim.jobId);
  clock.advance(1);
  await queue.reply(claim.jobId, "more");
  await host.finish(await host.claim(), DONE);

  expect(await queue.remove([exported])).toBe(0);
});

test("a removed job is subtracted from the counts once, even if it is listed twice", async () => {
  const { queue } = await openHarness();
  const createCanceledJob = async () => queue.cancel((await queue.submit({ prompt: "never" })).id);
  const [job] = [await createCanceledJob(), await createCanceledJob()];

  expect(await queue.remove([job, job])).toBe(1);

  expect((await queue.status()).jobs.canceled).toBe(1);
});

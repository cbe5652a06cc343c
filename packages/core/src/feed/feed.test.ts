import { expect, test } from "vitest";
import { DONE, openHarness, take } from "../../test/harness";

const getTypes = (items) => items.map(({ type }) => type);

/** Closes and opens the dispatch gate `cycleCount` times, which emits two events per cycle in few commits. */
function toggleGate(queue, cycleCount) {
  return Promise.all(
    Array.from({ length: cycleCount }, () => [queue.pauseDispatch(), queue.resumeDispatch()]).flat(),
  );
}

test("a reader with no cursor receives only new events, in order", async () => {
  const { queue, host, start } = await openHarness();
  await queue.submit({ prompt: "earlier", priority: -1 });
  const events = await queue.events();
  const claim = await start();
  await host.finish(claim, DONE);

  expect(await take(events, 3)).toMatchObject(
    ["job.queued", "job.running", "job.succeeded"].map((type) => ({ type, jobId: claim.jobId })),
  );
});

test("a reader's cursor advances past filtered events, but not past the event being processed", async () => {
  const { queue } = await openHarness();
  const { id } = await queue.submit({ prompt: "mine" });
  const controller = await queue.events({ job: id });
  await queue.submit({ prompt: "another" });
  await queue.cancel(id);

  const { value: currentEvent } = await controller[Symbol.asyncIterator]().next();

  expect(controller.cursor).toBe(currentEvent.id - 1);
});

test("a cursor continues after a restart, from stored events into live ones", async () => {
  const harness = await openHarness();
  const { id } = await harness.queue.submit({ prompt: "first" });
  await harness.queue.pause(id);
  const [firstEvent] = await take(await harness.queue.events({ after: 0 }), 1);
  const { queue } = await harness.restart();

  const itemsPromise = take(await queue.events({ after: firstEvent.id }), 2);
  await queue.cancel(id);

  expect(getTypes(await itemsPromise)).toEqual(["job.paused", "job.canceled"]);
});

test("accepts a cursor within the latest 10,000 events, and rejects any other with CURSOR_EXPIRED", async () => {
  const { queue } = await openHarness();
  const laggingReader = await queue.events();
  await toggleGate(queue, 5500);
  const expiredError = { code: "CURSOR_EXPIRED" };

  expect(await take(await queue.events({ after: 1000 }), 1)).toMatchObject([{ id: 1001 }]);
  await expect(queue.events({ after: 999 })).rejects.toMatchObject(expiredError);
  await expect(queue.events({ after: 11_001 })).rejects.toMatchObject(expiredError);
  await expect(take(laggingReader, 1)).rejects.toMatchObject(expiredError);
});

test("a slow reader does not block writers, and still receives every event once", async () => {
  const { queue } = await openHarness();
  const events = await queue.events();
  await queue.submit({ prompt: "first" });

  const ids = [];
  for await (const { id } of events) {
    if (ids.push(id) === 1) await toggleGate(queue, 1250);
    if (id === 2501) break;
  }

  expect(ids).toEqual(Array.from({ length: 2501 }, (_, index) => index + 1));
});

test("a reader filtered by job receives that job's events and gate events", async () => {
  const { queue } = await openHarness();
  const { id } = await queue.submit({ prompt: "followed" });
  const events = await queue.events({ job: id });
  await queue.submit({ prompt: "other" });
  await queue.pauseDispatch();
  await queue.cancel(id);

  expect(getTypes(await take(events, 2))).toEqual(["gate.closed", "job.canceled"]);
});

test("live text is delivered only to readers that request it, and is never stored", async () => {
  const { queue, host, start } = await openHarness();
  const claim = await start();
  const [withText, withoutText] = [await queue.events({ text: true }), await queue.events()];
  const itemsPromise = take(withText, 2);

  await host.observe(claim, 1, [{ type: "delta", block: 0, offset: 0, text: "Hel" }]);
  await host.finish(claim, DONE);

  expect(await itemsPromise).toMatchObject([
    { type: "text", jobId: claim.jobId, text: "Hel" },
    { type: "job.succeeded" },
  ]);
  expect(getTypes(await take(withoutText, 1))).toEqual(["job.succeeded"]);
  expect(getTypes(await take(await queue.events({ after: 2, text: true }), 1))).toEqual(["job.succeeded"]);
  expect((await queue.audit(claim.jobId)).audit).toEqual([]);
});

test("a stream ends when its signal aborts, or the queue closes", async () => {
  const { queue } = await openHarness();
  const controller = new AbortController();
  const aborted = take(await queue.events({ signal: controller.signal }), 1);
  const closed = take(await queue.events(), 1);

  controller.abort();
  expect(await aborted).toEqual([]);
  await queue.close();
  expect(await closed).toEqual([]);
});

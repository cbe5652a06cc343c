import { readFileSync } from "node:fs";
import { createScratchDatabasePath } from "@firefly/store/testing";
import { expect, test } from "vitest";
import { claimAll, DONE, openHarness } from "../../test/harness";

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

const getFutureTime = (clock, delayMs) => new Date(clock.now() + delayMs).toISOString();

test.each([
  ["an hour", HOUR_MS],
  ["further ahead than the maximum timer delay", 30 * 24 * HOUR_MS],
])("a job scheduled %s starts then and no sooner, across a restart", async (_, delayMs) => {
  const initialHarness = await openHarness();
  const runAt = getFutureTime(initialHarness.clock, delayMs);
  const job = await initialHarness.queue.submit({ prompt: "later", runAt });
  await initialHarness.queue.submit({ prompt: "now" });
  const { clock, host } = await initialHarness.restart();

  expect(job).toMatchObject({ state: "queued", waiting: "scheduled", resumesAt: runAt });
  clock.suspend(delayMs - 1);
  expect(await claimAll(host)).toEqual(["now"]);
  clock.advance(1);
  expect(await claimAll(host)).toEqual(["later"]);
});

test.each(["jump", "suspend"])(
  "a start time that passed during a system sleep (%s) wakes a waiting host",
  async (sleepMethod) => {
    const { queue, clock, host, waitForCommit } = await openHarness();
    await queue.submit({ prompt: "later", runAt: getFutureTime(clock, HOUR_MS) });
    const claim = host.claim({ waitMs: Number.POSITIVE_INFINITY });
    await waitForCommit();

    clock[sleepMethod](8 * HOUR_MS);
    clock.advance(MINUTE_MS);

    expect(await claim).toMatchObject({ prompt: "later" });
  },
);

test("setting the clock back delays a start by the same amount", async () => {
  const { queue, clock, host } = await openHarness();
  await queue.submit({ prompt: "later", runAt: getFutureTime(clock, HOUR_MS) });

  clock.jump(-HOUR_MS);
  clock.advance(2 * HOUR_MS - 1);
  expect(await claimAll(host)).toEqual([]);
  clock.advance(1);
  expect(await claimAll(host)).toEqual(["later"]);
});

test("at the deadline a running job finishes, and a waiting one pauses until it is resumed", async () => {
  const { queue, clock, host, start } = await openHarness();
  const until = getFutureTime(clock, HOUR_MS);
  const running = await start({ until });
  const waiting = await queue.submit({ prompt: "waiting", until });

  clock.advance(HOUR_MS);

  expect(await queue.wait(waiting.id)).toMatchObject({ state: "paused", reason: "deadline" });
  await host.finish(running, DONE);
  expect(await queue.get(running.jobId)).toMatchObject({ state: "succeeded" });
  await queue.resume(waiting.id);
  expect(await claimAll(host)).toEqual(["waiting"]);
});

test("a job whose start time and deadline both passed during a system sleep never starts, even before a timer fires", async () => {
  const { queue, clock, host } = await openHarness();
  const { id } = await queue.submit({
    prompt: "late",
    runAt: getFutureTime(clock, HOUR_MS),
    until: getFutureTime(clock, 2 * HOUR_MS),
  });

  clock.jump(8 * HOUR_MS);

  expect(await claimAll(host)).toEqual([]);
  expect(await queue.get(id)).toMatchObject({ state: "paused", reason: "deadline" });
});

test("a held follow-up does not start after the deadline", async () => {
  const { queue, clock, host, start } = await openHarness();
  const claim = await start({ until: getFutureTime(clock, HOUR_MS) });
  await queue.reply(claim.jobId, "more");

  clock.jump(HOUR_MS);
  await host.finish(claim, DONE);

  expect(await queue.get(claim.jobId)).toMatchObject({ reason: "deadline", result: "done", heldMessages: 1 });
});

test("an idle queue on SQLite writes nothing, with a host waiting and a job scheduled", async () => {
  const database = createScratchDatabasePath();
  const { queue, clock, host, waitForCommit } = await openHarness(database);
  await queue.submit({ prompt: "later", runAt: getFutureTime(clock, 2 * HOUR_MS) });
  const readDatabaseBytes = () =>
    Buffer.concat([database, `${database}-wal`].map((file) => readFileSync(file)));
  const originalBytes = readDatabaseBytes();

  const claim = host.claim({ waitMs: HOUR_MS });
  clock.advance(HOUR_MS);
  expect(await claim).toBeNull();
  await waitForCommit();

  expect(readDatabaseBytes().equals(originalBytes)).toBe(true);
});

import { expect, test } from "vitest";
import { createGateEvent, openTestStore } from "../../test/database";

const createAttempt = (result) => ({
  job: 1,
  number: 1,
  host: "host",
  turnEnd: 1,
  state: "succeeded",
  startedAt: 0,
  endedAt: 1,
  result,
});

test("a unique constraint rejects a second result for one attempt", async () => {
  const store = await openTestStore();
  await store.write((tx) => tx.attempts.insert(createAttempt("first")));

  await expect(store.write((tx) => tx.attempts.insert(createAttempt("second")))).rejects.toThrow(/unique/i);

  expect(await store.read.attempts.findResult(1, 1)).toBe("first");
});

test.each([
  ["NUL", "before\0after"],
  ["lone surrogates", "\udc00 low, high \ud83d"],
  ["text that looks like JSON", "null"],
  ["any script", "naïve 日本語 👩‍👩‍👧\u2028\r\n"],
])("messages, results and audit records preserve %s", async (_, text) => {
  const store = await openTestStore();
  await store.write(async (tx) => {
    await tx.messages.insert({ job: 1, number: 1, createdAt: 0, text });
    await tx.attempts.insert(createAttempt(text));
    await tx.audit.append({ job: 1, attempt: 1, at: 0, entry: { type: "stderr", text } });
  });

  expect((await store.read.messages.get(1, 1)).text).toBe(text);
  expect(await store.read.attempts.findAnswer(1, 1)).toBe(text);
  expect((await store.read.audit.readPage(1, 0, 1)).records[0].entry.text).toBe(text);
});

test("always retains the latest 10,000 events, and deletes older ones", async () => {
  const store = await openTestStore();
  const eventsPerCommit = 333;

  for (let lastId = eventsPerCommit; lastId < 15_000; lastId += eventsPerCommit) {
    await store.write(async (tx) => {
      for (let count = 0; count < eventsPerCommit; count++) tx.emit(createGateEvent("gate"));
    });
    const retainedEvents = await store.read.events.listAfter(0);
    expect(retainedEvents.at(-1).id).toBe(lastId);
    expect(retainedEvents.length).toBe(lastId - retainedEvents[0].id + 1);
    expect(retainedEvents.length).toBeGreaterThanOrEqual(Math.min(lastId, 10_000));
    expect(retainedEvents.length).toBeLessThan(11_000);
  }
});

test("names that differ only by NUL or its escape characters remain distinct", async () => {
  const store = await openTestStore();
  const names = ["a\0", "a\x01", "a\x010", "a"];
  await store.write((tx) =>
    Promise.all(names.map((name, count) => tx.requestCounts.save({ name, startedAt: 0, count }))),
  );

  const rows = await Promise.all(names.map((name) => store.read.requestCounts.find({ name })));

  expect(rows).toEqual(names.map((name, count) => ({ name, startedAt: 0, count })));
});

import { ManualClock } from "@firefly/core/testing";
import { openTestStore } from "@firefly/store/testing";
import { expect, test } from "vitest";
import { createAgent } from "./agents";
import { Listener, StreamStalledError } from "./listener";
import { Listeners } from "./listeners";
import { sendAsOwner } from "./send";

const LARGE_TEXT = "x".repeat(60_000);

async function seedInbox(texts: string[]) {
  const store = await openTestStore();
  const agent = await store.write((tx) => createAgent(tx, { name: "ada" }, "device", 0));
  await Promise.all(texts.map((text) => store.write((tx) => sendAsOwner(tx, agent, { text }, undefined, 0))));

  /**
   * Streams to a sink that accepts `maxBatchCount` batches and then stalls, or fails with `failure`. Returns the
   * sequence numbers in each batch.
   */
  return async function streamUntilStalled(maxBatchCount: number, failure?: Error): Promise<number[][]> {
    const listenerSlot = { agentId: agent.id, credentialId: "", sessionId: "" };
    const listener = new Listener(listenerSlot, store, new ManualClock(), () => {});
    listener.recheck = async () => {};
    const batches = [];
    const send = (messages, onSent) => {
      if (batches.length < maxBatchCount) {
        batches.push(messages.map(({ sequence }) => Number(sequence)));
        onSent();
      } else if (failure) onSent(failure);
      else setImmediate(() => listener.end(new StreamStalledError()));
    };
    const stream = listener.stream({ send, minIntervalMs: 0, heartbeat() {} });
    await (failure ? stream : expect(stream).rejects.toThrow(StreamStalledError));
    return batches;
  };
}

test("streams that repeatedly stall still deliver a large backlog, and skip no message", async () => {
  const streamUntilStalled = await seedInbox(Array(30).fill(LARGE_TEXT));
  const receivedSequences = new Set();

  for (let streamCount = 0; streamCount < 3; streamCount += 1)
    for (const sequence of (await streamUntilStalled(8)).flat()) receivedSequences.add(sequence);

  expect([...receivedSequences]).toStrictEqual(Array.from({ length: 28 }, (_, index) => index + 1));
});

test("messages that a closing connection failed to send stay undelivered, and so precede redeliveries", async () => {
  const streamUntilStalled = await seedInbox(Array(30).fill(LARGE_TEXT));
  await streamUntilStalled(8, new Error("Closing."));

  const nextBatches = await streamUntilStalled(6);

  expect(nextBatches.at(-1)).toStrictEqual([17, 18]);
});

test("a stream's batch holds 100 short messages, two large messages, or one message enlarged by JSON escapes", async () => {
  const texts = [
    ...Array(100).fill("x".repeat(1000)),
    ...Array(3).fill(LARGE_TEXT),
    "\x01".repeat(65_536),
    "last",
  ];
  const streamUntilStalled = await seedInbox(texts);

  expect((await streamUntilStalled(4)).map(({ length }) => length)).toStrictEqual([100, 2, 1, 1]);
});

test('opening a listener during shutdown throws "stopping or restarting"', async () => {
  const store = await openTestStore();
  const listeners = new Listeners(store, new ManualClock(), 1);

  listeners.close();
  await store.close();

  expect(() => listeners.open({ agentId: "ada" }, 1)).toThrow("stopping or restarting");
  expect(() => store.read).toThrow("stopping or restarting");
});

import * as fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { isFinal } from "../errors";
import { readEvents, readSocket } from "./streams";

const PROPERTY_OPTIONS = { seed: 1, numRuns: 200 };

const bodies = fc.string({
  unit: fc.constantFrom("\n", "\r", "\u2028", "data: ", "event: messages", "{", "é"),
});
const batches = fc.array(
  fc.array(fc.record({ id: fc.uuid(), body: bodies }, { noNullPrototype: true }), { maxLength: 3 }),
);
/** Malformed payloads: near misses of a batch or a frame, and arbitrary text. */
const malformedPayloads = fc.oneof(
  fc.json(),
  fc.string(),
  fc
    .record({
      type: fc.constantFrom("messages", "error"),
      messages: fc.array(fc.jsonValue()),
      status: fc.jsonValue(),
    })
    .map((frame) => JSON.stringify(frame)),
  fc.constant('{"type":"error","status":{"toString":1}}'),
);

async function collectMessages(read, http) {
  const received = [];
  const cycle = { signal: new AbortController().signal, onReceive: (messages) => received.push(...messages) };
  await read({ http, sign: () => ({}) }, "", cycle);
  return received;
}

function receiveOverSse(stream, chunkChars) {
  return collectMessages(readEvents, {
    open: async () => ({ headers: { "content-type": "text/event-stream" } }),
    async *readChunks() {
      for (let offset = 0; offset < stream.length; offset += chunkChars)
        yield stream.slice(offset, offset + chunkChars);
    },
  });
}

function receiveOverSocket(frames) {
  class Socket {
    constructor() {
      queueMicrotask(() => {
        for (const data of frames) this.onmessage({ data });
        this.onclose({ code: 1000 });
      });
    }
    close() {}
  }
  vi.stubGlobal("WebSocket", Socket);
  return collectMessages(readSocket, { origin: "http://127.0.0.1" });
}
afterEach(() => vi.unstubAllGlobals());

test("an event stream delivers every message intact and in order, for any chunk boundaries", async () => {
  const formatEventBlock = (messages) =>
    `: heartbeat\n\nevent: messages\ndata: ${JSON.stringify({ messages })}\n\n`;

  await fc.assert(
    fc.property(batches, fc.integer({ min: 1, max: 100 }), fc.nat(), async (sentBatches, chunkChars, end) => {
      const partialBlock = formatEventBlock([{ id: "never" }]);
      const stream =
        sentBatches.map(formatEventBlock).join("") + partialBlock.slice(0, end % partialBlock.length);

      expect(await receiveOverSse(stream, chunkChars)).toEqual(sentBatches.flat());
    }),
    PROPERTY_OPTIONS,
  );
});

test("an event stream is parsed in every format that the standard allows", async () => {
  const formatters = [
    (json) => ["event:messages", `data:${json}`],
    (json) => [`data: ${json}`, "id: 7", "event: messages"],
    (json) => ["", ": a remark", "retry", "event: other", "event: messages", "data", `data: ${json}`],
    (json) => ["event: messages", "data: {", `data:  ${json.slice(1)}`],
  ];
  const style = fc.record({
    start: fc.constantFrom("", "\uFEFF"),
    end: fc.constantFrom("\n", "\r", "\r\n"),
    formatEvent: fc.constantFrom(...formatters),
    chunkChars: fc.integer({ min: 1, max: 30 }),
  });

  await fc.assert(
    fc.property(batches, style, async (sentBatches, { start, end, formatEvent, chunkChars }) => {
      const lines = sentBatches.flatMap((messages) => [...formatEvent(JSON.stringify({ messages })), ""]);
      const stream = start + lines.map((line) => line + end).join("");

      expect(await receiveOverSse(stream, chunkChars)).toEqual(sentBatches.flat());
    }),
    PROPERTY_OPTIONS,
  );
});

test.each(["<html>", JSON.stringify({ type: "heartbeat", padding: "x".repeat(9 << 20) })])(
  "a non-JSON or oversized socket frame is rejected, not treated as a heartbeat",
  async (text) => {
    await expect(receiveOverSocket([text])).rejects.toMatchObject({ code: "BAD_ANSWER" });
  },
);

test("a socket delivers every message in order, and ignores frames of other types", async () => {
  await fc.assert(
    fc.property(batches, fc.constantFrom("heartbeat", "novel"), async (sentBatches, type) => {
      const frames = sentBatches.flatMap((messages) => [
        { type, messages },
        { type: "messages", messages },
      ]);

      expect(await receiveOverSocket(frames.map((frame) => JSON.stringify(frame)))).toEqual(
        sentBatches.flat(),
      );
    }),
    PROPERTY_OPTIONS,
  );
});

test.each([
  ["an event stream", (text) => receiveOverSse(`event: messages\ndata: ${text}\n\n`, 50)],
  ["a socket", (text) => receiveOverSocket([text])],
])("a malformed payload on %s is not dispatched, and does not end the listener", async (_, receive) => {
  await fc.assert(
    fc.property(malformedPayloads, async (text) => {
      const received = await receive(text).catch((error) => (isFinal(error) ? Promise.reject(error) : []));

      expect(received).toEqual([]);
    }),
    PROPERTY_OPTIONS,
  );
});

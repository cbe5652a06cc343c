import { once } from "node:events";
import { Refusal } from "@firefly/api";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { AgentSocket } from "./socket";

const headers = fc.dictionary(
  fc.constantFrom("Authorization", "__proto__", ""),
  fc.oneof(fc.string(), fc.jsonValue()),
);
const almostValidFrames = fc.record(
  { type: fc.constant("authenticate"), headers, paced: fc.jsonValue() },
  { requiredKeys: ["type"] },
);
const frames = fc.oneof(
  fc.uint8Array(),
  fc.json(),
  fc.constant(`${"[".repeat(4000)}${"]".repeat(4000)}`),
  almostValidFrames.map((frame) => JSON.stringify(frame)),
);

test("responds to arbitrary first frames from an unknown client with one error frame and a close, and reports no internal error", async () => {
  const internalErrors = [];
  const services = {
    agentApi: { identify: () => Promise.reject(new Refusal("UNAUTHORIZED", "Not known.")) },
    onError: (error) => internalErrors.push(error),
  };
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  server.on("connection", (socket) => new AgentSocket(socket, services, () => {}));
  onTestFinished(() => server.close());
  await once(server, "listening");

  await fc.assert(
    fc.property(fc.array(frames, { minLength: 1, maxLength: 2 }), async (sentFrames) => {
      const socket = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
      const responses = [];
      socket.on("message", (frame) => responses.push(JSON.parse(frame)));
      await once(socket, "open");

      for (const frame of sentFrames) socket.send(frame);

      expect((await once(socket, "close"))[0]).toBe(1008);
      expect(responses).toMatchObject([{ type: "error", status: expect.toBeOneOf([401, 422]) }]);
      expect(internalErrors).toEqual([]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

import { expect, onTestFinished, test, vi } from "vitest";
import { NoResponseError, parseErrorResponse } from "../errors";
import { listen } from "./listen";

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
// Fake timers do not affect `node:timers/promises`, so route it through the global `setTimeout`.
vi.mock("node:timers/promises", () => ({ setTimeout: (ms) => sleep(ms) }));

const createDisconnectError = () => new NoResponseError("UNREACHABLE", "Cut.");

/** Starts a listener on a fake clock. The fake service's inbox is empty, and its streams disconnect after 8 s. */
function startListener(overrides) {
  const service = {
    transports: [],
    wait: (seconds) => sleep(seconds * 1000),
    idAt: () => "old",
    ...overrides,
  };
  const http = {
    open: async () => ({ headers: { "content-type": "text/event-stream" } }),
    async *readChunks() {
      for (let second = 0; second < 8; second += 1) {
        yield `event: messages\ndata: {"messages":[{"id":"${service.idAt(Date.now())}"}]}\n\n`;
        await sleep(1000);
      }
      throw createDisconnectError();
    },
  };
  const agent = {
    connect: async () => {},
    runInSession: (operation) => operation({ http, sign() {} }, ""),
    async call(_route, { waitSeconds }) {
      if (service.isDown) throw createDisconnectError();
      if (waitSeconds > 0) await service.wait(waitSeconds);
      return { messages: [], capabilities: { message_transports: service.transports } };
    },
  };
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const modes = [];
  void listen(agent, { onMessage() {}, onMode: (mode) => modes.push(mode) });
  const advanceAndGetModes = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000).then(() => modes);
  return { service, advanceAndGetModes };
}

test("falls back when streams disconnect, unless they deliver new messages", async () => {
  const transports = ["sse", "long_poll"];
  expect(await startListener({ transports }).advanceAndGetModes(40)).toStrictEqual([
    "sse",
    "sse",
    "long_poll",
  ]);
  expect(await startListener({ transports, idAt: String }).advanceAndGetModes(40)).not.toContain("long_poll");
});

test("falls back to short polls when a proxy times out long polls, and reports each mode once", async () => {
  async function wait(seconds) {
    await sleep(Math.min(seconds, 3) * 1000);
    if (seconds > 3) throw parseErrorResponse(504, undefined);
  }
  const { advanceAndGetModes } = startListener({ transports: ["long_poll", "short_poll"], wait });

  expect(await advanceAndGetModes(50)).toStrictEqual(["long_poll", "short_poll"]);
});

test.each([
  { code: "POLL_CAPACITY", status: 503, modes: ["short_poll"] },
  { code: "POLL_ALREADY_ACTIVE", status: 429, modes: [] },
])(
  "when a long poll gets no listener slot, $code results in the modes $modes",
  async ({ code, status, modes }) => {
    const wait = () => Promise.reject(parseErrorResponse(status, { code, message: "No." }));

    expect(
      await startListener({ transports: ["long_poll", "short_poll"], wait }).advanceAndGetModes(50),
    ).toStrictEqual(modes);
  },
);

test.each([false, true])(
  "after a failure, uses the transports that are currently advertised (outage: %s)",
  async (isDown) => {
    const { service, advanceAndGetModes } = startListener({ transports: ["sse"] });
    await advanceAndGetModes(1);

    Object.assign(service, { transports: ["long_poll"], isDown });
    await advanceAndGetModes(7.5);
    service.isDown = false;

    expect(await advanceAndGetModes(10)).toStrictEqual(["sse", "long_poll"]);
  },
);

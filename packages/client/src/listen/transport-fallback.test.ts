import { TRANSPORTS } from "@firefly/api/wire";
import { expect, test } from "vitest";
import { listTransports, TransportFallback } from "./transport-fallback";

const MINUTE_MS = 60_000;

test("falls back after two consecutive failures, or immediately after a timeout", () => {
  const transportFallback = new TransportFallback(TRANSPORTS);
  transportFallback.recordFailure(0, false);
  transportFallback.recordSuccess();
  transportFallback.recordFailure(0, false);
  expect(transportFallback.selectTransport(0)).toBe("websocket");
  transportFallback.recordFailure(0, false);
  expect(transportFallback.selectTransport(0)).toBe("sse");
  transportFallback.recordFailure(0, true);
  expect(transportFallback.selectTransport(0)).toBe("long_poll");
});

test("retries the preferred transport, with a growing interval while it keeps failing", () => {
  const transportFallback = new TransportFallback(TRANSPORTS);
  transportFallback.recordFailure(0, true);
  expect([
    transportFallback.selectTransport(MINUTE_MS - 1),
    transportFallback.selectTransport(MINUTE_MS),
  ]).toStrictEqual(["sse", "websocket"]);
  transportFallback.recordFailure(MINUTE_MS, true);
  expect([
    transportFallback.selectTransport(3 * MINUTE_MS - 1),
    transportFallback.selectTransport(3 * MINUTE_MS),
  ]).toStrictEqual(["sse", "websocket"]);
});

test("an explicit mode never falls back", () => {
  const transportFallback = new TransportFallback(listTransports("sse", TRANSPORTS, true));
  expect(transportFallback.recordFailure(0, true)).toBe(false);
  expect(transportFallback.selectTransport(0)).toBe("sse");
});

test("uses a long poll when no usable transport is advertised", () => {
  for (const advertised of [[], ["websocket"]] as const)
    expect(new TransportFallback(listTransports("auto", advertised, false)).selectTransport(0)).toBe(
      "long_poll",
    );
});

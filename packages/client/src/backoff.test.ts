import { expect, test } from "vitest";
import { computeRetryDelayMs, LISTENER_BACKOFF } from "./backoff";

test.each([
  [0, 1000, 2000],
  [2, 4000, 8000],
  [5000, 15_000, 30_000],
])("after %i failures, a listener waits between %i and %i ms", (failureCount, minMs, maxMs) => {
  const delays = Array.from({ length: 200 }, () => computeRetryDelayMs(failureCount, LISTENER_BACKOFF));
  expect(Math.min(...delays)).toBeGreaterThanOrEqual(minMs);
  expect(Math.max(...delays)).toBeLessThanOrEqual(maxMs);
  expect(new Set(delays).size).toBeGreaterThan(1);
});

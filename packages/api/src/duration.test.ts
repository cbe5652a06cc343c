import { expect, test } from "vitest";
import { parseDuration } from "./duration";

test.each([
  ["250ms", 250],
  ["90s", 90_000],
  ["10m", 600_000],
  ["2H", 7_200_000],
  ["1.5h", 5_400_000],
  ["1h30m", 5_400_000],
  ["1h 30m", 5_400_000],
  ["7d", 604_800_000],
  ["1w", 604_800_000],
])("%s is %i milliseconds", (text, durationMs) => {
  expect(parseDuration(text)).toBe(durationMs);
});

test.each(["", "10", "1h30", "0s", "-5m", "m", "soon", "5 parsecs", "1e3s", "1,5h", "999999999w"])(
  "returns null for the invalid duration %j",
  (text) => {
    expect(parseDuration(text)).toBeNull();
  },
);

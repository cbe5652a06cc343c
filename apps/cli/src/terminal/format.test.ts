import { expect, onTestFinished, test, vi } from "vitest";
import { formatTime } from "./format";

test.each([
  ["2030-01-07T09:30", "09:30"],
  ["2030-01-06T09:30", "Sun Jan 06 09:30"],
  ["2029-01-07T09:30", "Sun Jan 07 2029 09:30"],
])("formats %s with only the date parts that differ from today's", (time, expected) => {
  vi.setSystemTime("2030-01-07T12:00");
  onTestFinished(() => void vi.useRealTimers());
  expect(formatTime(time)).toBe(expected);
});

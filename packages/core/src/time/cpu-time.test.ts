import { expect, test } from "vitest";
import { runWithCpuTimeout } from "./cpu-time";

test("retries work that timed out while blocked rather than while using the CPU", () => {
  let attemptCount = 0;
  function work() {
    if (++attemptCount === 1) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    return "done";
  }

  expect(runWithCpuTimeout(500, work)).toBe("done");
});

test("throws a timeout error for work that never finishes", () => {
  function spin() {
    for (;;);
  }

  expect(() => runWithCpuTimeout(20, spin)).toThrow("timed out");
});

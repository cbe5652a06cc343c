import { PassThrough } from "node:stream";
import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { discardInput } from "./approval-prompter";

test("discards a repeated Enter for as long as it repeats, and keeps the input after a pause", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const stdin = Object.assign(new PassThrough(), { setRawMode: () => stdin });
  const discarding = discardInput(stdin);

  for (let pressCount = 0; pressCount < 5; pressCount++) {
    await vi.advanceTimersByTimeAsync(400);
    await yieldToEventLoop();
    stdin.write("\n");
  }
  await vi.advanceTimersByTimeAsync(500);
  await discarding;
  stdin.write("y\n");

  expect(String(stdin.read())).toBe("y\n");
});

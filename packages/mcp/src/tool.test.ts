import { expect, test } from "vitest";
import { waitWithProgress } from "./tool";

test("does not wait when the call was canceled before the wait began", async () => {
  const call = { signal: AbortSignal.abort(), reportProgress() {} };
  const isAborted = async (signal) => signal.aborted;

  expect(await waitWithProgress(call, 50, () => "queued", isAborted)).toBe(true);
});

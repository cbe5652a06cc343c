import { expect, test } from "vitest";
import { WorkRateLimiter } from "./work-rate-limiter";

test("rejects a caller over the limit with the retry delay, and accepts calls after that delay", () => {
  const rateLimiter = new WorkRateLimiter();
  for (let call = 0; call < 600; call++) rateLimiter.consume("ada", 0);

  expect(() => rateLimiter.consume("ada", 45_000)).toThrow("Try again in 15 s.");
  expect(() => rateLimiter.consume("ada", 60_000)).not.toThrow();
});

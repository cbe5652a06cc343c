import { expect, test } from "vitest";
import { applyDeclaredMode, applyListening, applyShortPoll } from "./contact";

test("a long poll keeps an active short-poll schedule, and does not restore an expired schedule", () => {
  const polling = applyDeclaredMode({}, { mode: "short_poll", interval_seconds: 5 }, 0);
  const waiting = applyListening(polling, "long_poll", 20, 1000);

  expect(waiting.nextPollAt).toBe(5000);
  expect(applyShortPoll(waiting, 5000)).toMatchObject({ listeningUntil: 21_000, nextPollAt: 10_000 });
  expect(applyShortPoll(waiting, 25_000)).toMatchObject({ mode: "short_poll", nextPollAt: 30_000 });
  expect(applyListening(polling, "long_poll", 20, 60_000).nextPollAt).toBeUndefined();
});

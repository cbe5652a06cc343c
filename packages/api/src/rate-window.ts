import { RateLimited } from "./refusal";

const WINDOW_MS = 60_000;

/** A fixed one-minute window of a rate limit, and the number of requests made in it. */
export interface RateWindow {
  startedAt: number;
  count: number;
}

/** A window also expires if the clock has moved back by more than its length. */
export function isWindowExpired({ startedAt }: RateWindow, now: number): boolean {
  return Math.abs(now - startedAt) >= WINDOW_MS;
}

/** Returns `window` with one more request, or a new window if `window` is undefined or expired. */
export function countRequest(window: RateWindow | undefined, now: number): RateWindow {
  return window && !isWindowExpired(window, now)
    ? { startedAt: window.startedAt, count: window.count + 1 }
    : { startedAt: now, count: 1 };
}

/** Throws `RateLimited` if `count` exceeds `limit.perMinute`. The error's message starts with `limit.description`. */
export function assertWithinRateLimit(
  { startedAt, count }: RateWindow,
  limit: { perMinute: number; description: string },
  now: number,
): void {
  if (count <= limit.perMinute) return;
  const seconds = Math.ceil((startedAt + WINDOW_MS - now) / 1000);
  throw new RateLimited(`${limit.description} Try again in ${seconds} s.`, seconds);
}

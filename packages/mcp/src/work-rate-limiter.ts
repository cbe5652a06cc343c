import { assertWithinRateLimit, countRequest, isWindowExpired, type RateWindow } from "@firefly/api";

const MAX_CALLS_PER_MINUTE = 600;
const LIMIT = {
  perMinute: MAX_CALLS_PER_MINUTE,
  description: `You exceeded the maximum of ${MAX_CALLS_PER_MINUTE} jobs, follow-ups, runs and messages a minute.`,
};

/** Limits each caller's calls that start work for another agent, so that a looping model cannot flood the queue. */
export class WorkRateLimiter {
  /** In order of `startedAt`. */
  private readonly windowsByCaller = new Map<string, RateWindow>();

  /** Counts one call by `caller`, and throws `RateLimited` if it exceeds the limit. */
  consume(caller: string, now: number = performance.now()): void {
    this.deleteExpiredWindows(now);
    const window = countRequest(this.windowsByCaller.get(caller), now);
    this.windowsByCaller.set(caller, window);
    assertWithinRateLimit(window, LIMIT, now);
  }

  private deleteExpiredWindows(now: number): void {
    for (const [caller, window] of this.windowsByCaller) {
      if (!isWindowExpired(window, now)) return;
      this.windowsByCaller.delete(caller);
    }
  }
}

import { setTimeout as sleep } from "node:timers/promises";
import { type BackoffPolicy, computeBackoffMs } from "@firefly/api/wire";
import { isTransient, RateLimitError } from "./errors";

export const LISTENER_BACKOFF: BackoffPolicy = { initialMs: 2000, maxMs: 30_000 };

/** Shorter than `LISTENER_BACKOFF`, because a caller is waiting for the response. */
const CALL_BACKOFF: BackoffPolicy = { initialMs: 200, maxMs: 5000 };

/** Returns a random 50% to 100% of the backoff delay, so that clients do not retry simultaneously. */
export function computeRetryDelayMs(retryCount: number, policy: BackoffPolicy): number {
  return Math.round((computeBackoffMs(retryCount, policy) * (1 + Math.random())) / 2);
}

/** Resolves after `ms`, or early (without rejecting) when `signal` aborts. */
export async function sleepUnlessAborted(ms: number, signal?: AbortSignal): Promise<void> {
  if (ms > 0) await sleep(ms, undefined, { signal }).catch(() => {});
}

/**
 * Retries `attempt` after transient errors, up to `retries` times. Waiting for the rate limit does not count as a
 * retry, since its window is longer than all the backoff delays combined.
 */
export async function withRetries<Result>(
  retries: number,
  attempt: () => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  for (let failureCount = 0; ;) {
    try {
      return await attempt();
    } catch (error) {
      if (failureCount >= retries || !isTransient(error) || signal?.aborted) throw error;
      if (error instanceof RateLimitError)
        await sleepUnlessAborted(error.retryAfterMs + computeRetryDelayMs(0, CALL_BACKOFF), signal);
      else await sleepUnlessAborted(computeRetryDelayMs(failureCount++, CALL_BACKOFF), signal);
    }
  }
}

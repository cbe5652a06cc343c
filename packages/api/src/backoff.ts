export interface BackoffPolicy {
  initialMs: number;
  maxMs: number;
  /** The ratio of one delay to the previous delay. The default is 2. */
  factor?: number;
}

/** Returns the exponential backoff delay before a retry that follows `retryCount` earlier retries. */
export function computeBackoffMs(
  retryCount: number,
  { initialMs, maxMs, factor = 2 }: BackoffPolicy,
): number {
  return Math.min(initialMs * factor ** retryCount, maxMs);
}

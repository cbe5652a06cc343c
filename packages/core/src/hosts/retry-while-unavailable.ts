import { isRefusal } from "@firefly/api";
import { type Clock, sleep } from "../time/clock";

const RETRY_DELAY_MS = 1000;

/**
 * Retries `call` while it fails with `STORAGE_FULL` or `UNAVAILABLE`, so that a full disk or an outage delays a result
 * but never loses it. Once `signal` aborts, the next failure is thrown.
 */
export async function retryWhileUnavailable<Result>(
  call: () => Promise<Result>,
  clock: Clock,
  signal: AbortSignal,
): Promise<Result> {
  for (;;) {
    try {
      return await call();
    } catch (error) {
      if (signal.aborted || !isRefusal(error, "STORAGE_FULL", "UNAVAILABLE")) throw error;
      await sleep(clock, RETRY_DELAY_MS);
    }
  }
}

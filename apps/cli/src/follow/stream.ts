import { type FireflyClient, isRefusal } from "@firefly/api/client";
import type { Session } from "../session";

/** The maximum delay that a Node timer supports. */
const MAX_TIMER_MS = 2 ** 31 - 1;

export function createTimeoutSignal(timeoutMs: number = Number.POSITIVE_INFINITY): AbortSignal {
  return timeoutMs > MAX_TIMER_MS ? new AbortController().signal : AbortSignal.timeout(timeoutMs);
}

/**
 * Calls `listen` on the service, and again on each service that replaces it, until `listen` returns a value. Returns
 * undefined once `timeoutSignal` aborts, or if no replacement service starts.
 */
export async function followAcrossRestarts<Result>(
  session: Session,
  initialClient: FireflyClient,
  timeoutSignal: AbortSignal,
  listen: (client: FireflyClient, signal: AbortSignal) => Promise<Result | undefined>,
): Promise<Result | undefined> {
  for (let client: FireflyClient | undefined = initialClient; client;) {
    const controller = new AbortController();
    const disconnect = () => controller.abort();
    timeoutSignal.addEventListener("abort", disconnect);
    try {
      const result = await listen(client, controller.signal);
      if (result !== undefined) return result;
    } catch (error) {
      if (!isRefusal(error, "UNAVAILABLE", "UNAUTHORIZED")) throw error;
    } finally {
      timeoutSignal.removeEventListener("abort", disconnect);
      disconnect();
    }
    client = timeoutSignal.aborted ? undefined : await session.waitForRestartedService();
    if (timeoutSignal.aborted) break;
  }
  return undefined;
}

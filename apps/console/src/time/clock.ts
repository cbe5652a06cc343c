import { SharedValue } from "../shared-value";

/** The server's time at the last sync, and the page's monotonic time at that moment. */
let lastSync = { serverMs: Date.now(), pageMs: performance.now() };

export interface ClockReading {
  /** The server's time. */
  now: number;
  /** The time since the server last reported its time. */
  feedAgeMs: number;
}

function readClock(): ClockReading {
  const feedAgeMs = performance.now() - lastSync.pageMs;
  return { now: lastSync.serverMs + feedAgeMs, feedAgeMs };
}

/** Every time shown on the page updates from this single timer, which makes no requests. */
export const clock: SharedValue<ClockReading> = new SharedValue(readClock());
setInterval(() => clock.set(readClock()), 1000);

export function syncClock(serverTime: string): void {
  lastSync = { serverMs: Date.parse(serverTime), pageMs: performance.now() };
  clock.set(readClock());
}

import { setImmediate as waitForImmediate } from "node:timers/promises";

let queueTail: Promise<void> = Promise.resolve();

/**
 * Resolves one caller per event loop tick. Await it before a spawn: each spawn blocks the event loop, and one database
 * commit can start many attempts.
 */
export function waitForExclusiveTick(): Promise<void> {
  queueTail = queueTail.then(() => waitForImmediate());
  return queueTail;
}

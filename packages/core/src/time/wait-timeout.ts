import type { TimeoutOptions } from "../hosts/protocol";
import type { Clock } from "./clock";
import { Countdown } from "./countdown";

const abortCallbacks = new WeakMap<AbortSignal, Set<() => void>>();

/**
 * Returns the abort callbacks of `signal`. A worker waits on the same signal for every job, and updating a `Set` is
 * many times cheaper than adding and removing event listeners.
 */
function getAbortCallbacks(signal: AbortSignal): Set<() => void> {
  const existing = abortCallbacks.get(signal);
  if (existing) return existing;
  const callbacks = new Set<() => void>();
  abortCallbacks.set(signal, callbacks);
  signal.addEventListener("abort", () => {
    for (const callback of [...callbacks]) callback();
  });
  return callbacks;
}

/** Calls `onEnd` when `waitMs` elapses or `signal` aborts. Returns a function that unsubscribes. */
export function onTimeoutOrAbort(
  clock: Clock,
  { waitMs = 0, signal }: TimeoutOptions,
  onEnd: () => void,
): () => void {
  const countdown = Number.isFinite(waitMs) ? new Countdown(clock, waitMs, onEnd) : undefined;
  const callbacks = signal && getAbortCallbacks(signal).add(onEnd);
  return () => {
    countdown?.cancel();
    callbacks?.delete(onEnd);
  };
}

export type CancelTimer = () => void;

export interface Clock {
  /** Wall-clock milliseconds, which can jump either way. */
  now(): number;
  after(delayMs: number, callback: () => void): CancelTimer;
}

export const systemClock: Clock = {
  now: Date.now,
  after(delayMs, callback) {
    const timer = setTimeout(callback, delayMs);
    return () => clearTimeout(timer);
  },
};

/** Returns a clock that reads the time from `now`. Instances that share a database use the database's clock. */
export function createClock({ now }: Pick<Clock, "now">): Clock {
  return { ...systemClock, now };
}

/** Resolves after `delayMs`, or early (without rejecting) when `signal` aborts. */
export function sleep(clock: Clock, delayMs: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    function wake(): void {
      cancel();
      signal?.removeEventListener("abort", wake);
      resolve();
    }
    const cancel = clock.after(delayMs, wake);
    signal?.addEventListener("abort", wake);
    if (signal?.aborted) wake();
  });
}

import type { Queue } from "@firefly/core";
import type { Clock } from "@firefly/core/internal";
import { SleepInhibitor } from "@firefly/system";

/** A burst of commits causes a single check, and a short job never starts an inhibitor. */
const DEBOUNCE_MS = 1000;
/** Work that is due later than this does not keep the machine awake yet. */
const HORIZON_MS = 24 * 60 * 60 * 1000;
/** Timers do not advance while the machine sleeps, so a long wait rechecks the clock at this interval. */
const MAX_TIMER_MS = 60_000;

interface WorkloadSource {
  store: { afterCommit(listener: () => void): void };
  queue: Pick<Queue, "getWorkload">;
  clock: Clock;
}

/**
 * Keeps the machine awake while work is running or due soon. Returns a function that releases the inhibitor and stops
 * monitoring.
 */
export function inhibitSleep(
  { store, queue, clock }: WorkloadSource,
  inhibitor: Pick<SleepInhibitor, "setInhibited"> = new SleepInhibitor(),
): () => void {
  let cancelCheck: (() => void) | undefined;
  let cancelTimer = () => {};
  let isCanceled = false;

  function updateInhibitor(dueAt: number): void {
    const delayMs = dueAt - HORIZON_MS - clock.now();
    inhibitor.setInhibited(delayMs <= 0);
    cancelTimer();
    if (delayMs > 0 && Number.isFinite(delayMs))
      cancelTimer = clock.after(Math.min(delayMs, MAX_TIMER_MS), () => updateInhibitor(dueAt));
  }

  function scheduleCheck(): void {
    if (isCanceled) return;
    cancelCheck ??= clock.after(DEBOUNCE_MS, async () => {
      cancelCheck = undefined;
      const workload = await queue.getWorkload().catch(() => undefined);
      if (workload && !isCanceled) updateInhibitor(workload.dueAt);
    });
  }
  store.afterCommit(scheduleCheck);
  scheduleCheck();
  return () => {
    isCanceled = true;
    cancelCheck?.();
    updateInhibitor(Number.POSITIVE_INFINITY);
  };
}

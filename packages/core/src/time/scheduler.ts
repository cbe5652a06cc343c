import type { NewEvent, Store } from "@firefly/store";
import { getNextDueAt, processDueWork } from "../operations/process-due-work";
import type { CancelTimer, Clock } from "./clock";

/**
 * Timers are suspended during system sleep and the wall clock can change, so a long wait rechecks the clock at this
 * interval.
 */
const MAX_TIMER_DELAY_MS = 5000;
const RETRY_DELAY_MS = 1000;

/** The queue's single timer, set to the earliest due time. */
export class Scheduler {
  private dueAt = Number.POSITIVE_INFINITY;
  private cancelTimer: CancelTimer = () => {};
  private isClosed = false;

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {
    const scheduleEvents = (events: readonly NewEvent[], isAfterGap = false) => {
      if (isAfterGap) this.schedule(clock.now());
      for (const { dueAt } of events) if (dueAt) this.schedule(dueAt);
    };
    store.beforeCommit(scheduleEvents);
    // Every instance schedules the work, in case the others have exited. The first instance whose timer fires performs
    // it.
    store.afterPeerCommit(scheduleEvents);
  }

  isDue(now: number): boolean {
    return this.dueAt <= now;
  }

  /** Processes everything that is due, then schedules the next due time. */
  async runDueTasks(): Promise<void> {
    this.dueAt = Number.POSITIVE_INFINITY;
    const next = await this.store.write(async (tx) => {
      await processDueWork(tx, this.clock.now());
      return getNextDueAt(tx);
    });
    this.schedule(next);
  }

  close(): void {
    this.isClosed = true;
    this.cancelTimer();
  }

  private schedule(dueAt: number): void {
    if (dueAt >= this.dueAt || this.isClosed) return;
    this.dueAt = dueAt;
    this.cancelTimer();
    this.startTimer();
  }

  private startTimer(): void {
    const delayMs = Math.min(Math.max(this.dueAt - this.clock.now(), 0), MAX_TIMER_DELAY_MS);
    this.cancelTimer = this.clock.after(delayMs, () => {
      if (this.isDue(this.clock.now()))
        this.runDueTasks().catch(() => this.schedule(this.clock.now() + RETRY_DELAY_MS));
      else this.startTimer();
    });
  }
}

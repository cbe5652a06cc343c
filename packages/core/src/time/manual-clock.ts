import type { CancelTimer, Clock } from "./clock";

interface Timer {
  dueAt: number;
  callback(): void;
}

/** A clock for tests, whose time changes only through `advance`, `jump` and `suspend`. */
export class ManualClock implements Clock {
  private readonly timers = new Set<Timer>();
  private elapsedMs = 0;

  constructor(private originMs: number = Date.UTC(2030, 0, 1)) {}

  now(): number {
    return this.originMs + this.elapsedMs;
  }

  after(delayMs: number, callback: () => void): CancelTimer {
    const timer = { dueAt: this.elapsedMs + delayMs, callback };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  /** Advances time by `durationMs`, firing each timer at its due time. */
  advance(durationMs: number): void {
    const end = this.elapsedMs + durationMs;
    for (let timer = this.findNextDueTimer(end); timer; timer = this.findNextDueTimer(end)) {
      this.timers.delete(timer);
      this.elapsedMs = Math.max(this.elapsedMs, timer.dueAt);
      timer.callback();
    }
    this.elapsedMs = end;
  }

  /** Moves only the wall clock. Simulates a clock change, or system sleep on a platform that suspends timers. */
  jump(durationMs: number): void {
    this.originMs += durationMs;
  }

  /** Simulates system sleep on a platform whose timers keep counting, and are therefore overdue on wake. */
  suspend(durationMs: number): void {
    this.elapsedMs += durationMs;
    this.advance(0);
  }

  private findNextDueTimer(end: number): Timer | undefined {
    return [...this.timers].filter((timer) => timer.dueAt <= end).sort((a, b) => a.dueAt - b.dueAt)[0];
  }
}

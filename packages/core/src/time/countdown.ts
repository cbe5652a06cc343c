import type { CancelTimer, Clock } from "./clock";

const TICK_MS = 1000;

/**
 * Calls `onExpiry` after `durationMs` of time in which the system is awake. It counts ticks instead of reading a clock,
 * so system sleep or a clock change costs at most one tick, and no duration overflows Node's timers.
 */
export class Countdown {
  /** While true, elapsed time is not counted. */
  isPaused = false;
  private cancelTick: CancelTimer;

  constructor(
    private readonly clock: Clock,
    private readonly durationMs: number,
    private readonly onExpiry: () => void,
  ) {
    this.cancelTick = this.scheduleTick(durationMs);
  }

  restart(durationMs: number = this.durationMs): void {
    this.cancelTick();
    this.cancelTick = this.scheduleTick(durationMs);
  }

  cancel(): void {
    this.cancelTick();
  }

  private scheduleTick(remainingMs: number): CancelTimer {
    return this.clock.after(Math.min(remainingMs, TICK_MS), () => {
      const nextRemainingMs = this.isPaused ? remainingMs : remainingMs - TICK_MS;
      if (nextRemainingMs <= 0) this.onExpiry();
      else this.cancelTick = this.scheduleTick(nextRemainingMs);
    });
  }
}

import type { Profile } from "@firefly/adapters";
import { TurnEndedError } from "@firefly/adapters";
import { isRefusal, parseDuration } from "@firefly/api";
import type { Claim, Host } from "@firefly/core";
import {
  AttemptWatch,
  type Clock,
  Countdown,
  createStorageFailureOutcome,
  retryWhileUnavailable,
} from "@firefly/core/internal";
import { Child, type ChildOptions, createProcessIdentity } from "@firefly/system";
import { waitForExclusiveTick } from "./exclusive-tick";
import type { Guard } from "./guard";
import { Reporter } from "./reporter";

export interface RunContext {
  host: Host;
  clock: Clock;
  guard: Guard;
  /** Aborts when the runner is stopping. Its reason is the outcome to report. */
  stopSignal: AbortSignal;
}

export type ProgramOptions = Omit<ChildOptions, "identity" | "onActivity" | "waitUntilDrained">;

/**
 * The refusal codes which mean that the attempt is over or the runner is stopping. Any other refusal of a report is
 * shown as a failure.
 */
const EXPECTED_REFUSAL_CODES = ["STALE_FENCE", "STORAGE_FULL", "UNAVAILABLE"] as const;

/** The state that all steps of one attempt share: the timers, the reporter, and the current child process. */
export class Supervisor {
  readonly watch: AttemptWatch;
  readonly reporter: Reporter;
  private readonly inactivityTimer: Countdown;
  /** Until a process has started, this holds only the marker that all of the attempt's processes get. */
  private identity = createProcessIdentity();
  private readonly stopForShutdown = () => this.watch.stop(this.context.stopSignal.reason);

  constructor(
    claim: Claim,
    { timeout = "", inactivityTimeout }: Profile,
    readonly context: RunContext,
  ) {
    const { host, clock, stopSignal } = context;
    this.watch = new AttemptWatch(host, claim, clock, claim.timeoutMs ?? parseDuration(timeout) ?? undefined);
    this.inactivityTimer = new Countdown(clock, parseDuration(inactivityTimeout) ?? 0, () =>
      this.watch.stop({
        type: "failed",
        code: "stalled",
        message: `The process printed nothing for ${inactivityTimeout}.`,
      }),
    );
    this.reporter = new Reporter(
      (batch, observations) =>
        retryWhileUnavailable(() => host.observe(claim, batch, observations), clock, stopSignal),
      // Stops the attempt if its observations cannot be stored.
      (error) =>
        this.watch.stop(
          isRefusal(error, ...EXPECTED_REFUSAL_CODES)
            ? { type: "stopped" }
            : createStorageFailureOutcome(error),
        ),
    );
    if (stopSignal.aborted) this.stopForShutdown();
    stopSignal.addEventListener("abort", this.stopForShutdown);
  }

  /** Stores all observations and the process identity, and throws if the attempt has been stopped. */
  async checkpoint(): Promise<void> {
    this.recordProcess();
    await this.reporter.waitUntilDrained();
    await waitForExclusiveTick();
    this.assertNotStopped();
  }

  /**
   * Adds `placeholders` to the process identity, so that crash recovery removes them after terminating the processes.
   */
  registerPlaceholders(placeholders: string[]): void {
    if (placeholders.length > 0) this.identity = { ...this.identity, placeholders };
  }

  /**
   * Registers the attempt's process marker with the guard and returns it. A crash of the service then terminates the
   * processes that have it.
   */
  registerMarker(): string {
    this.context.guard.watch(this.identity);
    this.recordProcess();
    return this.identity.marker;
  }

  recordProcess(): void {
    this.reporter.observe({ type: "process", identity: this.identity });
  }

  assertNotStopped(): void {
    if (this.watch.stopReason) throw new TurnEndedError(this.watch.stopReason);
  }

  spawn(program: ProgramOptions): Promise<Child> {
    const { guard } = this.context;
    this.inactivityTimer.restart();
    guard.watch(this.identity);
    return Child.start({
      ...program,
      identity: this.identity,
      onActivity: () => this.inactivityTimer.restart(),
      waitUntilDrained: () => this.reporter.waitUntilDrained(),
    });
  }

  /**
   * Call this after attaching the child's output listener, since reading a process's start time is slow on some
   * platforms.
   */
  async registerChild(child: Child): Promise<void> {
    this.identity = await child.identity;
    this.context.guard.watch(this.identity);
  }

  /** Calls `stop` when the attempt must stop, unless `child` has already exited. */
  onStop(child: Child, stop: () => void): void {
    const { signal } = this.watch;
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop);
    void child.exited.then(() => signal.removeEventListener("abort", stop));
  }

  /** Pauses or resumes the overall and inactivity timeouts, which exclude time spent waiting for the operator. */
  setTimersPaused(isPaused: boolean): void {
    this.watch.timeout.isPaused = isPaused;
    this.inactivityTimer.isPaused = isPaused;
    this.inactivityTimer.restart();
  }

  end(): void {
    this.context.stopSignal.removeEventListener("abort", this.stopForShutdown);
    this.context.guard.unwatch(this.identity);
    this.inactivityTimer.cancel();
    this.watch.end();
  }
}

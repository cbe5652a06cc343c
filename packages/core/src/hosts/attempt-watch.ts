import { createHostLostOutcome, createTimeoutOutcome, DEFAULT_TIMEOUT_MS } from "../rules/attempt";
import type { Clock } from "../time/clock";
import { Countdown } from "../time/countdown";
import type { ApprovalDecision, Claim, Host, Outcome } from "./protocol";
import { retryWhileUnavailable } from "./retry-while-unavailable";

/** Signals an attempt to stop on a directive, a lost fence, its timeout, or a call to `stop`. */
export class AttemptWatch {
  /** The outcome that the attempt should report once it has been stopped. Only the first cause is kept. */
  stopReason: Outcome | undefined;
  /** Called with each approval decision that is made while the attempt runs. */
  onDecision: (decision: ApprovalDecision) => void = () => {};
  readonly timeout: Countdown;
  private stopController: AbortController | undefined;
  private watchController: AbortController | undefined;
  private hasEnded = false;

  constructor(
    private readonly host: Host,
    private readonly claim: Claim,
    private readonly clock: Clock,
    timeoutMs: number = DEFAULT_TIMEOUT_MS,
  ) {
    this.timeout = new Countdown(clock, timeoutMs, () => this.stop(createTimeoutOutcome(timeoutMs)));
  }

  /** Created on first use, since an attempt that never reads the signal needs no watcher. */
  get signal(): AbortSignal {
    if (!this.stopController) {
      this.stopController = new AbortController();
      if (this.stopReason) this.stopController.abort();
      else if (!this.hasEnded) void this.watchDirectives();
    }
    return this.stopController.signal;
  }

  stop(stopReason: Outcome): void {
    this.stopReason ??= stopReason;
    this.stopController?.abort();
  }

  end(): void {
    this.hasEnded = true;
    this.timeout.cancel();
    this.watchController?.abort();
  }

  private async watchDirectives(): Promise<void> {
    this.watchController = new AbortController();
    const timeoutOptions = { waitMs: Number.POSITIVE_INFINITY, signal: this.watchController.signal };
    try {
      let knownRequestIds = this.claim.decisions.map(({ requestId = "" }) => requestId);
      const renewLease = () => this.host.renew(this.claim, timeoutOptions, knownRequestIds);
      while (!this.hasEnded) {
        const { stop, decisions } = await retryWhileUnavailable(
          renewLease,
          this.clock,
          timeoutOptions.signal,
        );
        if (stop) break;
        for (const decision of decisions)
          if (!knownRequestIds.includes(decision.requestId ?? "")) this.onDecision(decision);
        knownRequestIds = decisions.map(({ requestId = "" }) => requestId);
      }
    } catch {
      // An attempt that cannot renew its claim must stop.
      if (!this.hasEnded) this.stop(createHostLostOutcome("host"));
    }
    if (!this.hasEnded) this.stop({ type: "stopped" });
  }
}

import { EventEmitter, once } from "node:events";
import { Directives, isRefusal, type Ticket } from "@firefly/api";
import type { Directives as HostDirectives } from "@firefly/core";
import { type Clock, Countdown, sleep } from "@firefly/core/internal";
import { createFencedRefusal, type HostLink } from "./host-link";

const RENEW_INTERVAL_MS = 2000;
const RETRY_DELAY_MS = 500;
/** Enough time to terminate a CLI that ignores every stop request except the final kill. */
const STOP_MARGIN_MS = 6000;

/**
 * One attempt's lease, from claim to finish. If renewals fail, it abandons the attempt before the lease expires on the
 * service.
 */
export class Lease {
  private latestDirectives: HostDirectives = { stop: null, decisions: [] };
  private lossError: Error | undefined;
  private readonly changes = new EventEmitter();
  private readonly endController = new AbortController();
  private watchdog: Countdown | undefined;

  constructor(
    private readonly link: HostLink,
    private readonly clock: Clock,
    private readonly ticket: Ticket,
    private readonly leaseMs: number,
    /** The service's name for the workspace that the attempt locks. */
    readonly directory: string | null,
  ) {
    this.extend(0);
    void this.runRenewLoop();
  }

  /** Resolves on a stop directive, or on a decision that is not in `knownRequestIds`. Throws once the lease is lost. */
  async waitForDirectives(knownRequestIds: readonly string[], signal?: AbortSignal): Promise<HostDirectives> {
    for (;;) {
      if (this.lossError) throw this.lossError;
      const { stop, decisions } = this.latestDirectives;
      if (stop || decisions.some(({ requestId = "" }) => !knownRequestIds.includes(requestId)))
        return this.latestDirectives;
      await once(this.changes, "change", { signal });
    }
  }

  /** Abandons the attempt. Resolves once it has ended locally, or when `signal` aborts. */
  async evict(signal?: AbortSignal): Promise<void> {
    this.markLost(createFencedRefusal());
    if (!this.endController.signal.aborted)
      await once(this.endController.signal, "abort", { signal }).catch(() => {});
  }

  end(): void {
    this.endController.abort();
    this.watchdog?.cancel();
  }

  private async runRenewLoop(): Promise<void> {
    const { signal } = this.endController;
    while (!signal.aborted) {
      try {
        await this.renew(signal);
      } catch (error) {
        if (!isRefusal(error, "UNAVAILABLE")) return this.markLost(error as Error);
        await sleep(this.clock, RETRY_DELAY_MS, signal);
      }
    }
  }

  private async renew(signal: AbortSignal): Promise<void> {
    const knownRequestIds = this.latestDirectives.decisions.map(({ requestId = "" }) => requestId);
    const waitSeconds = Math.min(RENEW_INTERVAL_MS, this.leaseMs / 10) / 1000;
    const sentAt = performance.now();
    const { stop, decisions } = Directives.parse(
      await this.link.call("renew", { ticket: this.ticket, known: knownRequestIds, waitSeconds }, signal),
    );
    if (stop === "fenced") throw createFencedRefusal();
    // The service's lease starts when the call arrives, which may be as early as when it was sent.
    this.extend(performance.now() - sentAt);
    this.latestDirectives = { stop, decisions };
    this.changes.emit("change");
    // While a stop is pending the service responds immediately, so delay the next renewal.
    if (stop) await sleep(this.clock, RETRY_DELAY_MS, signal);
  }

  private extend(elapsedMs: number): void {
    this.watchdog?.cancel();
    if (this.endController.signal.aborted) return;
    const safeMs = this.leaseMs - Math.min(STOP_MARGIN_MS, this.leaseMs / 3) - elapsedMs;
    this.watchdog = new Countdown(this.clock, safeMs, () =>
      this.markLost(new Error("The lease is about to expire.")),
    );
  }

  private markLost(cause: Error): void {
    this.lossError ??= cause;
    this.changes.emit("change");
  }
}

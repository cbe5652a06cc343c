import { TRANSPORTS, type Transport } from "@firefly/api/wire";
import { ClientError } from "../errors";

const FAILURES_BEFORE_FALLBACK = 2;
const INITIAL_UPGRADE_DELAY_MS = 60_000;
const MAX_UPGRADE_DELAY_MS = 15 * 60_000;

/** Returns the transports to try, in order of preference. An explicit `mode` yields only that transport. */
export function listTransports(
  mode: Transport | "auto",
  advertised: readonly Transport[],
  hasWebSocket: boolean,
): Transport[] {
  if (mode === "auto") {
    const isUsable = (transport: Transport) =>
      advertised.includes(transport) && (transport !== "websocket" || hasWebSocket);
    return TRANSPORTS.filter(isUsable);
  }
  if (mode === "websocket" && !hasWebSocket) {
    const advice = "Use Node 22 or later, or listen in auto mode.";
    throw new ClientError("MODE_UNAVAILABLE", `Node ${process.versions.node} has no WebSocket. ${advice}`);
  }
  if (mode.endsWith("_poll") || advertised.includes(mode)) return [mode];
  throw new ClientError("MODE_UNAVAILABLE", `This service does not offer ${mode}. Listen in auto mode.`);
}

/**
 * Selects the transport to use. Falls back after failures, and later retries the preferred transport with exponential
 * backoff.
 */
export class TransportFallback {
  private transportIndex = 0;
  private failureCount = 0;
  private upgradeDelayMs = INITIAL_UPGRADE_DELAY_MS;
  private lastFallbackAt = 0;

  constructor(readonly transports: readonly Transport[]) {}

  selectTransport(now: number): Transport {
    if (this.transportIndex > 0 && now - this.lastFallbackAt >= this.upgradeDelayMs) {
      this.switchTransport(0);
      this.upgradeDelayMs = Math.min(2 * this.upgradeDelayMs, MAX_UPGRADE_DELAY_MS);
    }
    // A long poll works even where nothing usable is advertised.
    return this.transports[this.transportIndex] ?? "long_poll";
  }

  recordSuccess(): void {
    this.failureCount = 0;
    if (this.transportIndex === 0) this.upgradeDelayMs = INITIAL_UPGRADE_DELAY_MS;
  }

  /**
   * Resets the failure count. Called when the whole service is unreachable, which does not indicate a problem with this
   * transport.
   */
  resetFailureCount(): void {
    this.failureCount = 0;
  }

  /**
   * Records a failure, and returns whether it caused a fallback. A timeout causes an immediate fallback, since it has
   * already cost a full wait.
   */
  recordFailure(now: number, isTimeout: boolean): boolean {
    this.failureCount += 1;
    const shouldFallBack = isTimeout || this.failureCount >= FAILURES_BEFORE_FALLBACK;
    if (!shouldFallBack || this.transportIndex >= this.transports.length - 1) return false;
    this.switchTransport(this.transportIndex + 1);
    this.lastFallbackAt = now;
    return true;
  }

  private switchTransport(transportIndex: number): void {
    this.transportIndex = transportIndex;
    this.failureCount = 0;
  }
}

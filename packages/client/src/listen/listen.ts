import { once } from "node:events";
import { type Transport, WIRE_LIMITS, type WireBootstrap, type WireMessage } from "@firefly/api/wire";
import type { Agent } from "../agent";
import { computeRetryDelayMs, LISTENER_BACKOFF, sleepUnlessAborted } from "../backoff";
import { type ClientError, createBadResponseError, hasCode, isFinal, NoResponseError } from "../errors";
import type { ListenCycle } from "./listen-cycle";
import { MessageDispatcher } from "./message-dispatcher";
import { Poller } from "./poller";
import { hasWebSocket, readEvents, readSocket } from "./streams";
import { listTransports, TransportFallback } from "./transport-fallback";

export interface ListenOptions {
  /** An explicit transport never falls back. The default is `auto`. */
  mode?: Transport | "auto";
  /** The interval between short polls: 1 to 60, and 5 by default. */
  intervalSeconds?: number;
  signal?: AbortSignal;
  /** Called once for each message, in the order of arrival. Listening pauses while many of its promises are pending. */
  onMessage(message: WireMessage): unknown;
  /** Called when a transport starts receiving successfully. */
  onMode?(mode: Transport): void;
  onRetry?(error: ClientError, delayMs: number): void;
}

const HEARTBEAT_TIMEOUT_MS = 5 * WIRE_LIMITS.heartbeatSeconds * 1000;
/** Prevents a busy loop when connections end immediately with no new messages. */
const MIN_CYCLE_MS = 1000;
const DEFAULT_INTERVAL_SECONDS = 5;
/** The first long poll is a short probe, so that the mode is reported without delay. */
const PROBE_WAIT_SECONDS = 1;

/**
 * Listens for messages without acknowledging them. Resolves when `options.signal` aborts, and rejects on an error that
 * requires user action.
 */
export function listen(agent: Agent, options: ListenOptions): Promise<void> {
  return new Listener(agent, options).run();
}

class Listener {
  private readonly abortController = new AbortController();
  private readonly poller: Poller;
  private readonly dispatcher: MessageDispatcher;
  private transportFallback: TransportFallback | undefined;
  /** Set after an outage, since the service may restart with a different config. */
  private hadOutage = false;
  /** The transport that is currently working, if any. */
  private activeTransport: Transport | undefined;
  private reportedTransport: Transport | undefined;
  private failureCount = 0;

  constructor(
    private readonly agent: Agent,
    private readonly options: ListenOptions,
  ) {
    this.poller = new Poller(agent);
    this.dispatcher = new MessageDispatcher(options.onMessage, (error) =>
      this.abortController.abort({ error }),
    );
  }

  async run(): Promise<void> {
    const { signal } = this.abortController;
    const stopped = once(signal, "abort");
    const unlink = linkAbort(this.options.signal, this.abortController);
    await Promise.race([stopped, this.runLoop(signal)]).finally(unlink);
    if ("error" in signal.reason) throw signal.reason.error;
  }

  private async runLoop(signal: AbortSignal): Promise<void> {
    while (!signal.aborted)
      await sleepUnlessAborted(await this.runCycle().catch((error) => this.recover(error)), signal);
  }

  /** Runs one cycle, and resolves with the delay in milliseconds before the next. */
  private async runCycle(): Promise<number> {
    if (!this.transportFallback) await this.agent.connect(0);
    if (!this.transportFallback || this.hadOutage)
      this.transportFallback = await this.loadTransportFallback();
    this.hadOutage = false;
    if (this.dispatcher.isFull) await this.dispatcher.waitUntilIdle();
    const startedAt = performance.now();
    const mode = this.transportFallback.selectTransport(startedAt);
    const isProbe = this.isProbe(mode);
    const hasReceivedMessages = await this.runConnection(mode, startedAt);
    // A probe is not evidence of success, since it passes even a proxy that times out every full-length poll.
    if (!isProbe) this.recordSuccess();
    if (mode === "short_poll") return this.dispatcher.isFull ? 0 : this.intervalSeconds * 1000;
    if (mode === "long_poll" && (hasReceivedMessages || isProbe)) return 0;
    return startedAt + MIN_CYCLE_MS - performance.now();
  }

  /** Reads from one connection until it ends. Returns whether it received any message. */
  private async runConnection(mode: Transport, startedAt: number): Promise<boolean> {
    const cycleController = new AbortController();
    const unlink = linkAbort(this.abortController.signal, cycleController);
    const watchdog = mode.endsWith("_poll")
      ? undefined
      : setTimeout(() => cycleController.abort(createHeartbeatTimeoutError(mode)), HEARTBEAT_TIMEOUT_MS);
    let receivedCount: number | undefined;
    const onReceive = (messages: readonly WireMessage[]) => {
      if (cycleController.signal.aborted) return;
      if (this.activeTransport !== mode) this.options.onMode?.(mode);
      this.activeTransport = mode;
      this.reportedTransport = mode;
      receivedCount = (receivedCount ?? 0) + messages.length;
      const newMessages = messages.filter((message) => this.dispatcher.dispatch(message));
      // If this connection later drops, it counts as a success only if it lasted long enough and delivered new
      // messages.
      if (newMessages.length > 0 && performance.now() - startedAt > HEARTBEAT_TIMEOUT_MS)
        this.recordSuccess();
      watchdog?.refresh();
      if (this.dispatcher.isFull) cycleController.abort();
    };
    try {
      await this.read(mode, { signal: cycleController.signal, onReceive });
    } catch (error) {
      if (!cycleController.signal.aborted) throw error;
    } finally {
      clearTimeout(watchdog);
      unlink();
    }
    if (cycleController.signal.reason instanceof NoResponseError) throw cycleController.signal.reason;
    if (receivedCount === undefined)
      throw createBadResponseError(`The ${mode} connection ended before any data arrived.`);
    return receivedCount > 0;
  }

  private async read(mode: Transport, cycle: ListenCycle): Promise<void> {
    if (mode === "websocket" || mode === "sse") {
      const readStream = mode === "sse" ? readEvents : readSocket;
      return this.agent.runInSession((connection, sessionId) => readStream(connection, sessionId, cycle));
    }
    if (mode === "long_poll")
      return this.poller.drain(this.isProbe(mode) ? PROBE_WAIT_SECONDS : WIRE_LIMITS.waitSeconds, cycle);
    if (mode !== this.activeTransport) await this.poller.declareInterval(this.intervalSeconds, cycle);
    return this.poller.drain(0, cycle);
  }

  /**
   * Only the first long poll is a probe. After a failure, only a full-length poll shows that long polling works again.
   */
  private isProbe(mode: Transport): boolean {
    return mode === "long_poll" && this.reportedTransport !== mode;
  }

  /** Handles a failed cycle, and resolves with the backoff delay in milliseconds. Rethrows a final error. */
  private async recover(error: ClientError): Promise<number> {
    if (this.abortController.signal.aborted) return 0;
    if (isFinal(error)) throw error;
    if (await this.recordFailure(error)) this.failureCount = 0;
    this.activeTransport = undefined;
    const delayMs = computeRetryDelayMs(this.failureCount++, LISTENER_BACKOFF);
    this.options.onRetry?.(error, delayMs);
    return delayMs;
  }

  /**
   * Records a failure, and returns whether the transport changed. A failure counts against a transport only if a plain
   * request succeeds.
   */
  private async recordFailure(error: ClientError): Promise<boolean> {
    // A 429 (too many listeners or requests) is not specific to a transport.
    const { transportFallback } = this;
    if (!transportFallback || error.status === 429) return false;
    try {
      this.transportFallback = await this.loadTransportFallback();
    } catch (bootstrapError) {
      if (isFinal(bootstrapError)) throw bootstrapError;
      transportFallback.resetFailureCount();
      this.hadOutage = true;
      return false;
    }
    return (
      this.transportFallback !== transportFallback ||
      transportFallback.recordFailure(performance.now(), hasCode(error, "SILENT"))
    );
  }

  private recordSuccess(): void {
    this.failureCount = 0;
    this.transportFallback?.recordSuccess();
  }

  /** Returns the current `TransportFallback`, or a new one if the advertised transports have changed. */
  private async loadTransportFallback(): Promise<TransportFallback> {
    const call = { signal: this.abortController.signal, retries: 0 };
    const { capabilities } = await this.agent.call<WireBootstrap>("GET bootstrap", call);
    const transports = listTransports(
      this.options.mode ?? "auto",
      capabilities?.message_transports ?? [],
      hasWebSocket(),
    );
    return this.transportFallback?.transports.join() === transports.join()
      ? this.transportFallback
      : new TransportFallback(transports);
  }

  private get intervalSeconds(): number {
    return this.options.intervalSeconds ?? DEFAULT_INTERVAL_SECONDS;
  }
}

function createHeartbeatTimeoutError(mode: Transport): NoResponseError {
  const advice =
    mode === "websocket"
      ? "If this persists, the link may be too slow for this transport. Use sse."
      : "If this persists, turn off buffering in the proxy in front of the service.";
  return new NoResponseError(
    "SILENT",
    `No heartbeat arrived over ${mode} for ${HEARTBEAT_TIMEOUT_MS / 1000} s. ${advice}`,
  );
}

/**
 * Aborts `controller` when `signal` aborts, and returns a function that unlinks them. Node 18 has no `AbortSignal.any`.
 */
function linkAbort(signal: AbortSignal | undefined, controller: AbortController): () => void {
  const abort = () => controller.abort();
  if (signal?.aborted) abort();
  signal?.addEventListener("abort", abort);
  return () => signal?.removeEventListener("abort", abort);
}

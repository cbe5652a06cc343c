import type { WireMessage } from "@firefly/api";
import { assertOpen, readActiveCredential } from "@firefly/auth";
import type { Clock } from "@firefly/core/internal";
import type { RelayMessageRow, Store } from "@firefly/store";
import { Backlog } from "./backlog";
import { toWireMessage } from "./views";

export interface ListenerSlot {
  agentId: string;
  credentialId: string;
  sessionId: string;
}

/** The destination of a stream's messages. */
export interface Sink {
  /** Calls `onSent` once the batch has left this process, or with the error that prevented sending. */
  send(messages: WireMessage[], onSent: (error?: Error | null) => void): void;
  heartbeat(): void;
  /** The minimum interval between two batches. */
  minIntervalMs: number;
}

/** A reader that takes this many ticks to accept one batch is disconnected. Its messages stay in its inbox. */
export const STALLED_TICKS = 5;
/** A stream redelivers old messages in order, but for at most this many ticks while new messages are waiting. */
const IN_ORDER_TICKS = 5;

export class StreamStalledError extends Error {}

/**
 * Converts `relayMessages` to the wire format, and returns them with a `record` function that marks them as retrieved.
 */
export function prepareDelivery(
  store: Store,
  relayMessages: readonly RelayMessageRow[],
  now: number,
): { messages: WireMessage[]; record(writeMethod?: "write" | "writeSoon"): Promise<void> } {
  const undeliveredNumbers = relayMessages.flatMap(({ number, retrievedAt }) =>
    retrievedAt === null ? number : [],
  );
  return {
    record: (writeMethod = "write") =>
      undeliveredNumbers.length > 0
        ? store[writeMethod]((tx) => tx.relayMessages.markRetrieved(undeliveredNumbers, now))
        : Promise.resolve(),
    messages: relayMessages.map((relayMessage) =>
      toWireMessage(relayMessage, relayMessage.retrievedAt ?? now),
    ),
  };
}

/** One stream or long poll: the delivery path that every transport shares. */
export class Listener {
  /** Set when the listener ends. Resolves once its slot is available to another listener. */
  released: Promise<void> | undefined;
  private isEnded = false;
  private failure: unknown;
  private hasNewMessages = true;
  private wake = () => {};
  private sink: Sink | undefined;
  private pendingCheck: Promise<void> | undefined;
  private tickCount = 0;
  private sendStartTick: number | undefined;

  constructor(
    readonly listenerSlot: ListenerSlot,
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly onEnd: () => Promise<void>,
  ) {}

  /** Ends the listener. `stream` and `waitFor` throw `failure` if it is given, and otherwise return. */
  end(failure?: unknown): void {
    if (this.isEnded) return;
    this.isEnded = true;
    this.failure = failure;
    this.released = this.onEnd();
    this.wake();
  }

  notify(): void {
    this.hasNewMessages = true;
    this.wake();
  }

  /** Ends the listener if its credential was revoked or its session closed. Performs no writes. */
  recheck(): Promise<void> {
    this.pendingCheck = this.checkAccess();
    return this.pendingCheck;
  }

  private async checkAccess(): Promise<void> {
    try {
      await readActiveCredential(this.store.read, this.listenerSlot.credentialId);
      assertOpen(await this.store.read.sessions.find(this.listenerSlot.sessionId));
    } catch (error) {
      this.end(error);
    }
  }

  /** Called each second. */
  tick(): void {
    this.tickCount += 1;
    if (this.sendStartTick === undefined) this.sink?.heartbeat();
    else if (this.tickCount - this.sendStartTick >= STALLED_TICKS) this.end(new StreamStalledError());
  }

  /** Sends every unacknowledged message once, then each new one as it commits, until the listener ends. */
  async stream(sink: Sink): Promise<void> {
    this.sink = sink;
    const backlog = new Backlog(this.store, this.listenerSlot.agentId);
    while (await this.waitForNewMessages()) {
      const { relayMessages, hasMore } = await backlog.readNextBatch(this.tickCount >= IN_ORDER_TICKS);
      this.hasNewMessages ||= hasMore;
      if (relayMessages.length === 0 || !(await this.isPermitted())) continue;

      const { messages, record } = prepareDelivery(this.store, relayMessages, this.clock.now());
      this.sendStartTick = this.tickCount;
      // A closing connection fails every send well before it reports that it has closed.
      await this.runUntilEnded((done) => sink.send(messages, (error) => (error ? this.end() : done())));
      // A batch that was still being sent when the stream ended stays undelivered, so that the next stream sends it
      // first.
      if (this.isEnded) break;
      this.sendStartTick = undefined;
      // The next batch of a backlog depends on this write, so await it. Otherwise defer it, since its commit would only
      // delay the next message.
      if (hasMore) await record();
      else record("writeSoon").catch((error) => this.end(error));
      if (sink.minIntervalMs > 0)
        await this.runUntilEnded((done) => this.clock.after(sink.minIntervalMs, done));
    }
    if (this.failure) throw this.failure;
  }

  /** Resolves once `hasMessages` returns true or the listener ends. */
  async waitFor(hasMessages: () => Promise<boolean>): Promise<void> {
    while ((await this.waitForNewMessages()) && !(await hasMessages()));
    await this.recheck();
    this.end();
    if (this.failure) throw this.failure;
  }

  /** A message that commits with or after a revocation must not be sent. */
  private async isPermitted(): Promise<boolean> {
    // With a single instance, such a commit has already started a check.
    await (this.store.isShared ? this.recheck() : this.pendingCheck);
    return !this.isEnded;
  }

  private async waitForNewMessages(): Promise<boolean> {
    while (!this.hasNewMessages && !this.isEnded) await new Promise<void>((resolve) => (this.wake = resolve));
    this.hasNewMessages = false;
    return !this.isEnded;
  }

  private runUntilEnded(work: (done: () => void) => void): Promise<void> {
    return new Promise((resolve) => {
      this.wake = () => this.isEnded && resolve();
      work(resolve);
    });
  }
}

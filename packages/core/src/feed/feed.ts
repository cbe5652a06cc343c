import { type EventBody, type LiveText, Refusal } from "@firefly/api";
import type { JobRow, Store, StoredEvent } from "@firefly/store";
import type { Observation, TimeoutOptions } from "../hosts/protocol";
import type { Clock } from "../time/clock";
import { onTimeoutOrAbort } from "../time/wait-timeout";
import { assertCursorRetained, type FeedFilter, type FeedReader, Subscription } from "./subscription";

/** A condition to wait for on one job or run. */
export interface Condition<Row> {
  load(): Promise<Row>;
  isMet(row: Row): boolean;
  /** Whether `event` should trigger another `load`. */
  shouldWake(event: EventBody): boolean;
}

interface LiveTextBatch {
  application: string | null;
  texts: LiveText[];
}

interface Watcher {
  shouldWake(event: EventBody): boolean;
  wake(): void;
}

/** Notifies subscriptions and watchers of committed events. */
export class Feed {
  private readonly subscriptions = new Set<Subscription>();
  private readonly watchers = new Map<string, Set<Watcher>>();
  private isClosed = false;

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {
    store.afterCommit((events) => {
      for (const event of events) this.publish(event);
    });
    store.afterPeerCommit((_, isAfterGap) => isAfterGap && this.wakeAll());
    store.onBroadcast((message) => this.offerTexts(JSON.parse(message)));
  }

  /**
   * Returns a reader of the events after the id `after`, or of new events if it is undefined. The reader ends when
   * `signal` aborts or the queue closes.
   */
  async subscribe(filter: FeedFilter, after: number | undefined, signal?: AbortSignal): Promise<FeedReader> {
    const lastId = await this.store.read.events.getLastId();
    assertCursorRetained(after ?? lastId, lastId);
    const endSubscription = () => subscription.end();
    const subscription = new Subscription(this.store.read, filter, after ?? lastId, () => {
      this.subscriptions.delete(subscription);
      signal?.removeEventListener("abort", endSubscription);
    });
    this.subscriptions.add(subscription);
    signal?.addEventListener("abort", endSubscription);
    if (this.isClosed || signal?.aborted) endSubscription();
    return subscription;
  }

  async publishText(
    { id, attemptCount, application }: JobRow,
    observations: readonly Observation[],
  ): Promise<void> {
    const texts = observations.flatMap((observation): LiveText[] =>
      observation.type === "delta"
        ? [{ ...observation, type: "text", jobId: id, attempt: attemptCount }]
        : [],
    );
    if (texts.length === 0) return;
    this.offerTexts({ application, texts });
    // Errors are ignored, since a reader that misses live text can get the complete block from the audit.
    if (this.store.isShared)
      await this.store.broadcast(JSON.stringify({ application, texts })).catch(() => {});
  }

  /** Returns the row once the condition is met, or its current value when `timeoutOptions` expires or aborts. */
  async waitUntil<Row>(
    id: string,
    { load, isMet, shouldWake }: Condition<Row>,
    timeoutOptions: TimeoutOptions,
  ): Promise<Row> {
    if (!timeoutOptions.waitMs || timeoutOptions.signal?.aborted) return load();
    let shouldKeepWaiting = true;
    const watcher: Watcher = { shouldWake, wake: () => {} };
    const unwatch = this.watch(id, watcher);
    const cancelTimeout = onTimeoutOrAbort(this.clock, timeoutOptions, () => {
      shouldKeepWaiting = false;
      watcher.wake();
    });
    try {
      for (;;) {
        const wakePromise = new Promise<void>((resolve) => (watcher.wake = resolve));
        const row = await load();
        if (isMet(row) || !shouldKeepWaiting) return row;
        if (this.isClosed)
          throw new Refusal(
            "UNAVAILABLE",
            "The queue closed during the wait. The current state of its jobs is stored.",
          );
        await wakePromise;
      }
    } finally {
      cancelTimeout();
      unwatch();
    }
  }

  close(): void {
    this.isClosed = true;
    for (const subscription of this.subscriptions) subscription.end();
    this.wakeAll();
  }

  private offerTexts({ application, texts }: LiveTextBatch): void {
    for (const subscription of this.subscriptions) {
      for (const text of texts) subscription.offerText(text, application);
    }
  }

  private wakeAll(): void {
    for (const watchers of this.watchers.values()) {
      for (const watcher of watchers) watcher.wake();
    }
  }

  private watch(id: string, watcher: Watcher): () => void {
    const watchers = this.watchers.getOrInsert(id, new Set()).add(watcher);
    return () => {
      watchers.delete(watcher);
      if (watchers.size === 0) this.watchers.delete(id);
    };
  }

  private publish(event: StoredEvent): void {
    for (const subscription of this.subscriptions) subscription.offerEvent(event);
    const { body } = event;
    const id = ("jobId" in body && body.jobId) || ("runId" in body && body.runId) || "";
    for (const watcher of this.watchers.get(id) ?? []) {
      if (watcher.shouldWake(body)) watcher.wake();
    }
  }
}

import { type EventBody, type FeedItem, LIMITS, type LiveText, Refusal, toIsoTime } from "@firefly/api";
import type { Queries, StoredEvent } from "@firefly/store";
import { isVisibleTo } from "../rules/visibility";

export interface FeedFilter {
  jobId: string | undefined;
  /** Null means the owner, who can read every event. */
  application: string | null;
  text: boolean;
}

export interface FeedReader extends AsyncIterable<FeedItem> {
  /**
   * Subscribing with this value as `after` resumes with the first event that the reader has not consumed. It also
   * advances past filtered events.
   */
  readonly cursor: number;
}

/** When the buffer reaches this size, a slow reader drops live text and reloads its events from the store. */
const MAX_BUFFERED_ITEMS = 1000;

/** One reader's position in the feed, and its buffered items. */
export class Subscription implements FeedReader {
  private buffer: (StoredEvent | LiveText)[] = [];
  private isBehind = true;
  private hasEnded = false;
  private wake = () => {};

  constructor(
    private readonly db: Queries,
    private readonly filter: FeedFilter,
    public cursor: number,
    private readonly onEnd: () => void,
  ) {}

  offerEvent(event: StoredEvent): void {
    this.offer(event);
  }

  offerText(text: LiveText, application: string | null): void {
    if (this.filter.text && this.isJobVisible(text.jobId, application)) this.offer({ ...text });
  }

  end(): void {
    this.hasEnded = true;
    this.onEnd();
    this.wake();
  }

  async *[Symbol.asyncIterator](): AsyncIterator<FeedItem> {
    try {
      while (!this.hasEnded) {
        if (this.isBehind) await this.catchUp();
        if (this.buffer.length === 0 && !this.hasEnded)
          await new Promise<void>((resolve) => (this.wake = resolve));
        for (const item of this.buffer.splice(0)) yield* this.deliver(item);
      }
    } finally {
      this.end();
    }
  }

  private offer(item: StoredEvent | LiveText): void {
    if (this.buffer.length >= MAX_BUFFERED_ITEMS) {
      this.buffer = [];
      this.isBehind = true;
    }
    this.buffer.push(item);
    this.wake();
  }

  private async catchUp(): Promise<void> {
    this.isBehind = false;
    assertCursorRetained(this.cursor, await this.db.events.getLastId());
    const missedEvents = await this.db.events.listAfter(this.cursor);
    this.buffer = this.isBehind ? missedEvents : [...missedEvents, ...this.buffer];
  }

  private *deliver(item: StoredEvent | LiveText): Iterable<FeedItem> {
    if (!("body" in item)) return yield item;
    // Event ids are consecutive. A duplicate was already read from the store, and the events after a gap will be.
    if (item.id > this.cursor + 1) this.isBehind = true;
    if (item.id !== this.cursor + 1) return;
    const { id, at, application = null, body } = item;
    if (this.isEventVisible(body, application)) yield { id, at: toIsoTime(at), ...body };
    this.cursor = id;
  }

  /** Gate events are visible to every reader. Agent and message events are visible only to the owner. */
  private isEventVisible(body: EventBody, application: string | null): boolean {
    if ("jobId" in body) return this.isJobVisible(body.jobId, application);
    if ("runId" in body) return this.isJobVisible(body.runId, application);
    return "gate" in body || (this.filter.application === null && this.filter.jobId === undefined);
  }

  private isJobVisible(jobId: string, application: string | null): boolean {
    const { filter } = this;
    return (filter.jobId ?? jobId) === jobId && isVisibleTo(filter.application, { application });
  }
}

export function assertCursorRetained(cursor: number, lastId: number): void {
  if (cursor <= lastId && cursor >= lastId - LIMITS.eventsKept) return;
  const message = `The events after ${cursor} are not in the feed, which keeps the latest ${LIMITS.eventsKept} and is at ${lastId}. Read the jobs again, and follow with no cursor.`;
  throw new Refusal("CURSOR_EXPIRED", message);
}

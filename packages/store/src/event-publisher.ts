import type { Queries } from "./queries";
import type { StoredEvent } from "./values";

export type CommitHook = (events: readonly StoredEvent[]) => void;
/** `isAfterGap` is true if events were missed that the feed no longer retains, so waiters must reload their state. */
export type PeerHook = (events: readonly StoredEvent[], isAfterGap: boolean) => void;

/** Publishes each committed event to this process once and in order, regardless of which instance wrote it. */
export class EventPublisher {
  readonly commitHooks: CommitHook[] = [];
  readonly peerHooks: PeerHook[] = [];
  private hintedId = 0;
  private isFetching = false;

  /** `lastId` is the id of the last published event. */
  constructor(public lastId: number) {}

  /** Publishes the events that other instances have committed. */
  async catchUp(db: Queries): Promise<void> {
    const storedEvents = await db.events.listAfter(this.lastId);
    const expectedId = this.lastId + 1;
    const newEvents = this.publish(storedEvents);
    if (newEvents[0]) for (const hook of this.peerHooks) hook(newEvents, newEvents[0].id > expectedId);
  }

  /**
   * Handles a notification that an instance has committed events up to `id`. A lost or repeated hint is harmless, since
   * a later hint covers it.
   */
  async onCommitHint(id: number, db: Queries): Promise<void> {
    this.hintedId = Math.max(this.hintedId, id);
    if (this.isFetching) return;
    this.isFetching = true;
    try {
      for (let fetchedHintId = 0; this.hintedId > Math.max(this.lastId, fetchedHintId);) {
        fetchedHintId = this.hintedId;
        await this.catchUp(db);
      }
    } finally {
      this.isFetching = false;
    }
  }

  /** Publishes and returns the events whose id is greater than `lastId`. */
  publish(events: readonly StoredEvent[]): readonly StoredEvent[] {
    const newEvents = events.filter(({ id }) => id > this.lastId);
    const lastEvent = newEvents.at(-1);
    if (!lastEvent) return newEvents;
    this.lastId = lastEvent.id;
    for (const hook of this.commitHooks) hook(newEvents);
    return newEvents;
  }
}

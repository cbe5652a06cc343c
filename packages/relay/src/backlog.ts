import { WIRE_LIMITS } from "@firefly/api";
import type { Store } from "@firefly/store";
import { type Batch, readUnacknowledged, readUndelivered } from "./inbox";

/** A heartbeat cannot overtake a batch, so a batch must cross a slow link well within the reader's timeout. */
const BATCH_TEXT_BYTES = 128 * 1024;
/**
 * Network buffers accept megabytes at once, so a time limit alone does not bound the data queued ahead of a new
 * message.
 */
const MAX_IN_ORDER_BYTES = 512 * 1024;
const TYPICAL_ENVELOPE_BYTES = 512;

/** Tracks one connection's read position in an inbox. */
export class Backlog {
  private cursor = 0;
  private isBehind = true;
  private inOrderBytes = 0;
  /** The numbers of messages sent out of order, which are skipped when the cursor reaches them. */
  private readonly sentEarly = new Set<number>();

  constructor(
    private readonly store: Store,
    private readonly inbox: string,
  ) {}

  /**
   * Returns the next batch. Undelivered messages take priority once `isLate` is true or `MAX_IN_ORDER_BYTES` have been
   * sent in order.
   */
  async readNextBatch(isLate: boolean): Promise<Batch> {
    const { batchMessages } = WIRE_LIMITS;
    const { read } = this.store;
    if (this.isBehind && (isLate || this.inOrderBytes >= MAX_IN_ORDER_BYTES)) {
      const { relayMessages } = await readUndelivered(read, this.inbox, batchMessages, BATCH_TEXT_BYTES);
      for (const { number } of relayMessages) this.sentEarly.add(number);
      if (relayMessages.length > 0) return { relayMessages, hasMore: true };
    }
    const { relayMessages, hasMore } = await readUnacknowledged(
      read,
      this.inbox,
      this.cursor,
      batchMessages,
      BATCH_TEXT_BYTES,
    );
    for (const { bytes } of relayMessages) this.inOrderBytes += bytes + TYPICAL_ENVELOPE_BYTES;
    this.cursor = relayMessages.at(-1)?.number ?? this.cursor;
    this.isBehind = hasMore;
    return { relayMessages: relayMessages.filter(({ number }) => !this.sentEarly.delete(number)), hasMore };
  }
}

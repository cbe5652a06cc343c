import { Refusal, WIRE_LIMITS } from "@firefly/api";
import { parseRowNumber } from "@firefly/core/internal";
import type { Queries, RelayMessageRow, RelayMessageStub, Tx } from "@firefly/store";

/** An upper bound on the JSON size of a message's fields other than its text. */
const MAX_ENVELOPE_BYTES = 1024;

export interface Batch {
  relayMessages: RelayMessageRow[];
  hasMore: boolean;
}

/** Reads as many of `stubs` as fit in one batch. Pass up to `limit + 1` stubs, so that `hasMore` can be computed. */
export async function readBatch(
  db: Queries,
  stubs: readonly RelayMessageStub[],
  limit: number,
  maxTextBytes: number = WIRE_LIMITS.batchBytes,
): Promise<Batch> {
  const numbers: number[] = [];
  let textBytes = 0;
  for (const [index, stub] of stubs.slice(0, limit).entries()) {
    textBytes += stub.bytes;
    const fits =
      textBytes <= Math.min(maxTextBytes, WIRE_LIMITS.batchBytes - (index + 1) * MAX_ENVELOPE_BYTES);
    // The first message is always included, however long JSON escaping makes it.
    if (!fits && index > 0) break;
    numbers.push(stub.number);
  }
  const relayMessages = await db.relayMessages.findAll(numbers);
  return { relayMessages, hasMore: stubs.length > relayMessages.length };
}

/** Reads the unacknowledged messages whose number is greater than `after`, oldest first. */
export async function readUnacknowledged(
  db: Queries,
  inbox: string,
  after: number,
  limit: number,
  maxTextBytes?: number,
): Promise<Batch> {
  const stubs = await db.relayMessages.listUnacknowledged({ inbox, after, limit: limit + 1 });
  return readBatch(db, stubs, limit, maxTextBytes);
}

export async function readUndelivered(
  db: Queries,
  inbox: string,
  limit: number,
  maxTextBytes: number,
): Promise<Batch> {
  const stubs = await db.relayMessages.listUndelivered({ inbox, after: 0, limit: limit + 1 });
  return readBatch(db, stubs, limit, maxTextBytes);
}

/** Reads unacknowledged messages with the undelivered messages first, so that redeliveries cannot starve them. */
export async function readUndeliveredFirst(db: Queries, inbox: string, limit: number): Promise<Batch> {
  const window = { inbox, after: 0, limit: limit + 1 };
  const undeliveredStubs = await db.relayMessages.listUndelivered(window);
  const wasDelivered = ({ number }: RelayMessageStub) =>
    !undeliveredStubs.some((stub) => stub.number === number);
  return readBatch(
    db,
    [...undeliveredStubs, ...(await db.relayMessages.listUnacknowledged(window)).filter(wasDelivered)],
    limit,
  );
}

/** Returns the message numbers for `ids`. Throws `NOT_FOUND` if any message was never in this agent's inbox. */
async function resolveReceivedNumbers(
  db: Queries,
  ids: readonly string[],
  agentId: string,
): Promise<number[]> {
  const numbers = ids.map((id) => parseRowNumber(id) ?? 0);
  const received = new Set(await db.relayMessages.listReceivedIds(numbers, agentId));
  const unknownId = ids.find((id) => !received.has(id));
  if (unknownId === undefined) return numbers;
  throw new Refusal("NOT_FOUND", `Message ${unknownId} is not one that this agent received.`);
}

export async function resolveCursor(db: Queries, idOrZero: string, agentId: string): Promise<number> {
  return idOrZero === "0" ? 0 : Math.max(...(await resolveReceivedNumbers(db, [idOrZero], agentId)));
}

/** Acknowledges `messageIds` atomically and idempotently. Returns the deduplicated ids. */
export async function acknowledge(
  tx: Tx,
  agentId: string,
  messageIds: readonly string[],
  now: number,
): Promise<string[]> {
  const ids = [...new Set(messageIds)];
  await tx.relayMessages.markAcknowledged(await resolveReceivedNumbers(tx, ids, agentId), now);
  if (ids.length > 0) tx.emit({ at: now, body: { type: "message.acknowledged", agentId } });
  return ids;
}

import { Refusal } from "@firefly/api";
import { createNumberedId, parseRowNumber } from "@firefly/core/internal";
import type { ConversationRow, Queries, RelayMessageRow, Tx } from "@firefly/store";

export function toOrderedPair(
  agentId: string,
  otherAgentId: string,
): Pick<ConversationRow, "first" | "second"> {
  return agentId < otherAgentId
    ? { first: agentId, second: otherAgentId }
    : { first: otherAgentId, second: agentId };
}

/** Returns the id of the other participant in the conversation, or null if that is the owner. */
export function getOtherParticipant({ first, second }: ConversationRow, agentId: string): string | null {
  if (first === second) return null;
  return first === agentId ? second : first;
}

/**
 * Returns the single conversation between two agents, creating it if needed. An agent paired with itself represents its
 * conversation with the owner.
 */
export async function findOrCreateConversation(
  tx: Tx,
  agentId: string,
  otherAgentId: string,
  now: number,
): Promise<ConversationRow> {
  const pair = toOrderedPair(agentId, otherAgentId);
  const existing = await tx.conversations.findByPair(pair);
  if (existing) return existing;
  const number = await tx.conversations.getNextNumber();
  const conversation = { number, id: createNumberedId(number, now), ...pair, createdAt: now };
  await tx.conversations.insert(conversation);
  return conversation;
}

/** `viewer` is an agent that must be a participant, or null for the owner, who can see every conversation. */
export async function findConversation(
  db: Queries,
  id: string,
  viewer: string | null,
): Promise<ConversationRow> {
  const conversation = await db.conversations.find(parseRowNumber(id) ?? 0);
  if (
    conversation?.id === id &&
    (viewer === null || [conversation.first, conversation.second].includes(viewer))
  )
    return conversation;
  throw new Refusal("NOT_FOUND", "There is no such conversation.");
}

/** Returns message `id` if `agentId` is its sender or recipient. */
export async function findVisibleMessage(
  db: Queries,
  id: string,
  agentId: string,
): Promise<RelayMessageRow | undefined> {
  const relayMessage = await db.relayMessages.find(parseRowNumber(id) ?? 0);
  return relayMessage?.id === id && [relayMessage.senderId, relayMessage.recipientId].includes(agentId)
    ? relayMessage
    : undefined;
}

export async function getVisibleMessage(db: Queries, id: string, agentId: string): Promise<RelayMessageRow> {
  const relayMessage = await findVisibleMessage(db, id, agentId);
  if (relayMessage) return relayMessage;
  throw new Refusal("NOT_FOUND", `There is no message ${id.slice(0, 36)}.`);
}

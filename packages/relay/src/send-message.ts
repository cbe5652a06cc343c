import { formatCount, type MessageType, Refusal, WIRE_LIMITS } from "@firefly/api";
import { createNumberedId } from "@firefly/core/internal";
import type { AgentRow, ConversationRow, RelayMessageRow, Tx } from "@firefly/store";
import { getAgentById } from "./agents";
import { findOrCreateConversation } from "./conversations";
import { computeWakeDecision, MAX_WAKE_DEPTH } from "./loops";

type Author = Pick<RelayMessageRow, "senderId" | "senderName" | "authorType">;

export const OWNER_AUTHOR: Author = { senderId: null, senderName: "owner", authorType: "owner" };
export const SYSTEM_AUTHOR: Author = { senderId: null, senderName: "firefly", authorType: "system" };

interface Draft {
  author: Author;
  conversation: ConversationRow;
  recipientId: string;
  /** Whether the message is addressed to the owner, and therefore enters no inbox. */
  isForOwner?: boolean;
  type: MessageType;
  body: string;
  parent: RelayMessageRow | undefined;
  /** The message that woke the sending resident. */
  cause?: RelayMessageRow;
}

async function insertMessage(
  tx: Tx,
  { author, conversation, recipientId, isForOwner, type, body, parent, cause }: Draft,
  now: number,
): Promise<RelayMessageRow> {
  const bodyBytes = Buffer.byteLength(body);
  if (bodyBytes > WIRE_LIMITS.messageBytes) {
    throw new Refusal(
      "TOO_LARGE",
      `\`body\` is ${formatCount(bodyBytes)} bytes; the maximum is ${formatCount(WIRE_LIMITS.messageBytes)}. Send a shorter message, or a reference to the content.`,
    );
  }
  const number = await tx.relayMessages.getNextNumber();
  const { depth, wake } = computeWakeDecision(type, parent, cause);
  const relayMessage: RelayMessageRow = {
    number,
    id: createNumberedId(number, now),
    conversationId: conversation.id,
    sequence: ((await tx.relayMessages.findLastInConversation(conversation.id))?.sequence ?? 0) + 1,
    senderId: author.senderId,
    senderName: author.senderName,
    authorType: author.authorType,
    recipientId,
    inbox: isForOwner ? null : recipientId,
    type,
    inReplyTo: parent?.id ?? null,
    cause: cause?.number ?? null,
    depth,
    wake,
    createdAt: now,
    retrievedAt: null,
    acknowledgedAt: null,
    bytes: Buffer.byteLength(JSON.stringify(body)),
    body,
  };
  await tx.relayMessages.insert(relayMessage);
  tx.emit({
    at: now,
    body: { type: "message.stored", agentId: recipientId, conversationId: conversation.id },
  });
  return relayMessage;
}

export function toAuthor({ id, name }: AgentRow): Author {
  return { senderId: id, senderName: name, authorType: "agent" };
}

/** Stores a message, and sends loop notices if it exceeds `MAX_WAKE_DEPTH`. */
export async function sendMessage(tx: Tx, draft: Draft, now: number): Promise<RelayMessageRow> {
  const relayMessage = await insertMessage(tx, draft, now);
  if (!draft.isForOwner && computeWakeDecision(draft.type, draft.parent, draft.cause).exceedsMaxDepth)
    await sendLoopNotice(tx, relayMessage, `it is more than ${MAX_WAKE_DEPTH} replies deep`, now);
  return relayMessage;
}

/**
 * Notifies the sender of `relayMessage`, and the owner, that the message will not start any work because of `reason`.
 */
export async function sendLoopNotice(
  tx: Tx,
  relayMessage: RelayMessageRow,
  reason: string,
  now: number,
): Promise<void> {
  const { senderId, senderName, recipientId } = relayMessage;
  if (senderId === null) return;
  const body =
    `A message from ${senderName} was delivered to ${(await getAgentById(tx, recipientId)).name} but will start no work, ` +
    `because ${reason}. To continue, send a new message that is not a reply.`;
  const notice = {
    author: SYSTEM_AUTHOR,
    recipientId: senderId,
    type: "receipt",
    body,
    parent: relayMessage,
  } as const;
  for (const participantId of [recipientId, senderId]) {
    const conversation = await findOrCreateConversation(tx, senderId, participantId, now);
    await insertMessage(tx, { ...notice, conversation, isForOwner: participantId === senderId }, now);
  }
}

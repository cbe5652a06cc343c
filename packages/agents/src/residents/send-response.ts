import { type MessageType, WIRE_LIMITS } from "@firefly/api";
import { runIdempotently } from "@firefly/core/internal";
import { findConversation, getOtherParticipant, SYSTEM_AUTHOR, sendMessage, toAuthor } from "@firefly/relay";
import type { AgentRow, RelayMessageRow, Tx } from "@firefly/store";

/** One message to a resident, with the transaction that processes it. */
export interface Delivery {
  tx: Tx;
  now: number;
  resident: AgentRow;
  relayMessage: RelayMessageRow;
}

const TRUNCATION_NOTE = "\n[Truncated by Firefly: the owner has the whole answer.]";

/**
 * Responds to the delivered message, at most once per `dedupeKey`. A `note` is a failure notice authored by Firefly
 * itself.
 */
export async function sendResponse(
  delivery: Delivery,
  dedupeKey: string,
  type: MessageType,
  text: string,
): Promise<void> {
  const { tx, now, resident, relayMessage } = delivery;
  const conversation = await findConversation(tx, relayMessage.conversationId, null);
  const peerId = getOtherParticipant(conversation, resident.id);
  const draft = {
    author: type === "note" ? SYSTEM_AUTHOR : toAuthor(resident),
    conversation,
    recipientId: peerId ?? resident.id,
    isForOwner: peerId === null,
    type: isAutomaticReply(relayMessage) ? "receipt" : type,
    body: toMessageBody(text),
    parent: relayMessage,
    cause: relayMessage,
  };
  const intent = { caller: "residents", key: `${relayMessage.number} ${dedupeKey}`, getRequest: () => null };
  await runIdempotently(tx, intent, () => sendMessage(tx, draft, now), tx.relayMessages.find);
}

/**
 * A response to an automatic reply is sent as a receipt. Otherwise two residents would reply to each other until the
 * depth limit.
 */
function isAutomaticReply({ cause, inReplyTo, type, authorType }: RelayMessageRow): boolean {
  return cause !== null && inReplyTo !== null && (type === "result" || authorType === "system");
}

function toMessageBody(text: string): string {
  if (text.trim() === "") return "(The resident returned no text.)";
  const bytes = Buffer.from(text);
  if (bytes.length <= WIRE_LIMITS.messageBytes) return text;
  const prefix = bytes.subarray(0, WIRE_LIMITS.messageBytes - TRUNCATION_NOTE.length);
  // In stream mode, the decoder omits a trailing character whose bytes were split.
  return new TextDecoder().decode(prefix, { stream: true }) + TRUNCATION_NOTE;
}

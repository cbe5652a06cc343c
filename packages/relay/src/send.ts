import { type OwnerMessage, Refusal, type SuggestedAction, type WireMessageRequest } from "@firefly/api";
import { runIdempotently } from "@firefly/core/internal";
import type { AgentRow, ConversationRow, RelayMessageRow, Tx } from "@firefly/store";
import { formatAgentReference } from "./agents";
import {
  findConversation,
  findOrCreateConversation,
  findVisibleMessage,
  getVisibleMessage,
  toOrderedPair,
} from "./conversations";
import { parseParentId } from "./loops";
import { findPeer } from "./peers";
import { OWNER_AUTHOR, sendMessage, toAuthor } from "./send-message";

/** Returns the message as it was first stored, so that a repeated request gets the original response. */
async function findOriginalMessage(tx: Tx, number: number): Promise<RelayMessageRow | undefined> {
  const relayMessage = await tx.relayMessages.find(number);
  return relayMessage && { ...relayMessage, retrievedAt: null, acknowledgedAt: null };
}

export function sendAsAgent(
  tx: Tx,
  sender: AgentRow,
  request: WireMessageRequest,
  key: string,
  now: number,
  cause?: RelayMessageRow,
): Promise<RelayMessageRow> {
  async function createMessage(): Promise<RelayMessageRow> {
    const { type, body, in_reply_to: parentId } = request;
    const parent = parentId ? await getVisibleMessage(tx, parentId, sender.id) : await findParentByKey();
    const { conversation, recipient } = await resolveRecipient(tx, sender, request, parent, now);
    const isForOwner = recipient.id === sender.id;
    return sendMessage(
      tx,
      {
        author: toAuthor(sender),
        conversation,
        recipientId: recipient.id,
        isForOwner,
        type,
        body,
        parent,
        cause,
      },
      now,
    );
  }

  function findParentByKey(): Promise<RelayMessageRow | undefined> | undefined {
    const id = parseParentId(key);
    return id === undefined ? undefined : findVisibleMessage(tx, id, sender.id);
  }
  return runIdempotently(
    tx,
    { caller: `messages of ${sender.id}`, key, getRequest: () => request },
    createMessage,
    (number) => findOriginalMessage(tx, number),
  );
}

async function resolveRecipient(
  tx: Tx,
  sender: AgentRow,
  request: WireMessageRequest,
  parent: RelayMessageRow | undefined,
  now: number,
): Promise<{ conversation: ConversationRow; recipient: AgentRow }> {
  if ("to" in request) {
    const recipient = await findPeer(tx, sender, request.to, parent);
    return { recipient, conversation: await findOrCreateConversation(tx, sender.id, recipient.id, now) };
  }
  const conversation = await findConversation(tx, request.conversation_id, sender.id);
  const recipient = await findPeer(tx, sender, request.recipient_agent_id, parent);
  const { first, second } = toOrderedPair(sender.id, recipient.id);
  if (conversation.first === first && conversation.second === second) return { conversation, recipient };
  throw new Refusal("NOT_FOUND", "That recipient is not the other participant in that conversation.");
}

export function sendAsOwner(
  tx: Tx,
  agent: AgentRow,
  message: OwnerMessage,
  key: string | undefined,
  now: number,
): Promise<RelayMessageRow> {
  async function createMessage(): Promise<RelayMessageRow> {
    if (agent.revokedAt !== null) {
      const reference = formatAgentReference(agent, await tx.agents.list());
      const action: SuggestedAction =
        agent.kind === "resident"
          ? { code: "add_resident", name: agent.name, project: agent.project }
          : { code: "replace_agent_access", agent: reference };
      throw new Refusal("STATE_CONFLICT", `${reference}'s access was revoked.`, {
        suggestedActions: [action],
      });
    }
    const { text: body, type = "note", inReplyTo } = message;
    const parent = inReplyTo ? await getVisibleMessage(tx, inReplyTo, agent.id) : undefined;
    const conversation = await findOrCreateConversation(tx, agent.id, agent.id, now);
    return sendMessage(
      tx,
      { author: OWNER_AUTHOR, conversation, recipientId: agent.id, type, body, parent },
      now,
    );
  }
  const intent = { caller: "messages of the owner", key, getRequest: () => [agent.id, message] };
  return runIdempotently(tx, intent, createMessage, (number) => findOriginalMessage(tx, number));
}

export function openConversation(
  tx: Tx,
  self: AgentRow,
  peerId: string,
  key: string,
  now: number,
): Promise<ConversationRow> {
  const resolveConversation = async () =>
    findOrCreateConversation(tx, self.id, (await findPeer(tx, self, peerId)).id, now);
  return runIdempotently(
    tx,
    { caller: `conversations of ${self.id}`, key, getRequest: () => peerId },
    resolveConversation,
    tx.conversations.find,
  );
}

import {
  type Agent,
  type Conversation,
  isConnected,
  type RelayMessage,
  toIsoTime,
  type WireMessage,
  type WirePeer,
} from "@firefly/api";
import type { AgentRow, ConversationRow, Queries, RelayMessageRow } from "@firefly/store";
import { getAgentById } from "./agents";
import { toContact } from "./contact";

export function toWireMessage(
  relayMessage: RelayMessageRow,
  retrievedAt: number | null = relayMessage.retrievedAt,
): WireMessage {
  return {
    id: relayMessage.id,
    conversation_id: relayMessage.conversationId,
    sequence: String(relayMessage.sequence),
    sender_id: relayMessage.senderId,
    sender_name: relayMessage.senderName,
    author_type: relayMessage.authorType,
    recipient_agent_id: relayMessage.recipientId,
    type: relayMessage.type,
    body: relayMessage.body,
    in_reply_to: relayMessage.inReplyTo,
    wake: relayMessage.wake,
    created_at: toIsoTime(relayMessage.createdAt),
    retrieved_at: toIsoTime(retrievedAt),
    acknowledged_at: toIsoTime(relayMessage.acknowledgedAt),
  };
}

export function toRelayMessage(relayMessage: RelayMessageRow): RelayMessage {
  return {
    id: relayMessage.id,
    conversationId: relayMessage.conversationId,
    sequence: relayMessage.sequence,
    senderId: relayMessage.senderId,
    senderName: relayMessage.senderName,
    authorType: relayMessage.authorType,
    recipientId: relayMessage.recipientId,
    type: relayMessage.type,
    body: relayMessage.body,
    inReplyTo: relayMessage.inReplyTo,
    wake: relayMessage.wake,
    isForOwner: relayMessage.inbox === null && relayMessage.acknowledgedAt === null,
    createdAt: toIsoTime(relayMessage.createdAt),
    retrievedAt: toIsoTime(relayMessage.retrievedAt),
    acknowledgedAt: toIsoTime(relayMessage.acknowledgedAt),
  };
}

export async function readWirePeer(
  db: Queries,
  { id, name, description, kind }: AgentRow,
  now: number,
): Promise<WirePeer> {
  const contact = toContact(await db.sessions.findLatest(id));
  return {
    id,
    name,
    description,
    connected: kind === "resident" || isConnected(contact, now),
    last_seen_at: contact.lastSeenAt,
  };
}

export async function readAgentView(db: Queries, agent: AgentRow, now: number): Promise<Agent> {
  const { id, name, project, description, kind, residentConfig } = agent;
  const credentials = await db.credentials.listActive(id);
  const enrolled = credentials.find(({ publicKey }) => publicKey !== null);
  const invitation = credentials.find(({ publicKey, expiresAt }) => publicKey === null && expiresAt > now);
  const fallbackAccess = agent.revokedAt === null ? (residentConfig ? "resident" : "expired") : "revoked";
  return {
    id,
    name,
    project,
    description,
    kind,
    resident: residentConfig && {
      profile: residentConfig.job.profile ?? "default",
      cwd: residentConfig.job.cwd ?? null,
      on: residentConfig.job.on ?? null,
      from: [...residentConfig.from],
    },
    access: (enrolled && "enrolled") ?? (invitation && "invited") ?? fallbackAccess,
    unbound: (enrolled ?? invitation)?.unbound ?? false,
    os: enrolled?.device?.os ?? null,
    invitationExpiresAt: toIsoTime(invitation?.expiresAt ?? null),
    unacknowledged: await db.relayMessages.countUnacknowledged(id),
    contact: toContact(await db.sessions.findLatest(id)),
    createdAt: toIsoTime(agent.createdAt),
  };
}

export async function readConversationView(
  db: Queries,
  { id, first, second, createdAt }: ConversationRow,
): Promise<Conversation> {
  const agents = await Promise.all([...new Set([first, second])].map((agentId) => getAgentById(db, agentId)));
  const lastMessage = await db.relayMessages.findLastInConversation(id);
  return {
    id,
    agents: agents.map((agent) => ({ id: agent.id, name: agent.name })),
    messageCount: lastMessage?.sequence ?? 0,
    updatedAt: toIsoTime(lastMessage?.createdAt ?? createdAt),
  };
}

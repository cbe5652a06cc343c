import { normalizeName, Refusal } from "@firefly/api";
import type { AgentRow, Queries, RelayMessageRow } from "@firefly/store";
import { createAgentNotFoundRefusal } from "./agents";
import { toOrderedPair } from "./conversations";

/**
 * Resolves `reference` (a name or id) to an agent in the project of `self`. Agents in other projects are reported as
 * not found. So are revoked agents, except the sender of `parentMessage`, which could otherwise never be replied to.
 */
export async function findPeer(
  db: Queries,
  self: AgentRow,
  reference: string,
  parentMessage?: RelayMessageRow,
): Promise<AgentRow> {
  if (normalizeName(reference) === "owner") return self;
  const peer =
    (await db.agents.find(reference)) ??
    (await db.agents.findByHandle(self.projectId, normalizeName(reference)));
  if (
    peer?.projectId === self.projectId &&
    (peer.revokedAt === null || peer.id === parentMessage?.senderId)
  ) {
    if (await canReceiveFrom(db, peer, self)) return peer;
    // Use `NOT_FOUND`, since a 403 would stop the sender's client.
    throw new Refusal(
      "NOT_FOUND",
      `${peer.name} accepts messages only from the owner, from agents that it has written to, and from its allowed senders.`,
    );
  }
  throw createAgentNotFoundRefusal(reference, [
    ...(await listPeers(db, self)).map(({ name }) => name),
    "owner",
  ]);
}

/** Returns the agents that `self` can send messages to. */
export async function listPeers(db: Queries, self: AgentRow): Promise<AgentRow[]> {
  const peers = [];
  for (const candidate of await db.agents.listByProject(self.projectId)) {
    if (
      candidate.id !== self.id &&
      candidate.revokedAt === null &&
      (await canReceiveFrom(db, candidate, self))
    )
      peers.push(candidate);
  }
  return peers;
}

/**
 * Whether `recipient` accepts messages from `sender`. An agent that Firefly created runs with the owner's privileges,
 * so it accepts a device's messages only if it lists that device or has messaged it.
 */
async function canReceiveFrom(db: Queries, recipient: AgentRow, sender: AgentRow): Promise<boolean> {
  if (recipient.kind === "device" || sender.kind !== "device") return true;
  if (recipient.residentConfig?.from.includes(sender.name)) return true;
  const conversation = await db.conversations.findByPair(toOrderedPair(recipient.id, sender.id));
  return conversation !== undefined && db.relayMessages.hasMessageFrom(conversation.id, recipient.id);
}

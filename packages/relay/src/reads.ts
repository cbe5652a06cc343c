import type {
  ConversationPage,
  LatestMessagesQuery,
  PageQuery,
  RelayMessagePage,
  WirePeer,
} from "@firefly/api";
import { parseAscendingQuery, parseDescendingQuery, readPageNewestFirst } from "@firefly/core/internal";
import type { AgentRow, Queries } from "@firefly/store";
import { findConversation } from "./conversations";
import { type Batch, readBatch } from "./inbox";
import { listPeers } from "./peers";
import { readConversationView, readWirePeer, toRelayMessage } from "./views";

export async function readPeerPage(
  db: Queries,
  self: AgentRow,
  { after = "", limit }: { after?: string; limit: number },
  now: number,
): Promise<{ peers: WirePeer[]; has_more: boolean }> {
  const remainingPeers = (await listPeers(db, self)).filter(({ id }) => id > after);
  const peers = await Promise.all(remainingPeers.slice(0, limit).map((peer) => readWirePeer(db, peer, now)));
  return { peers, has_more: remainingPeers.length > limit };
}

/** Reads a page of a conversation. Unlike an inbox fetch, it does not mark messages as retrieved. */
export async function readHistory(
  db: Queries,
  id: string,
  viewer: string | null,
  after: number,
  limit: number,
): Promise<Batch> {
  const conversation = await findConversation(db, id, viewer);
  return readBatch(db, await db.relayMessages.listInConversation(conversation.id, after, limit + 1), limit);
}

export async function readMessagePage(
  db: Queries,
  conversationId: string,
  query: PageQuery,
): Promise<RelayMessagePage> {
  const { after, limit } = parseAscendingQuery(query);
  const { relayMessages, hasMore } = await readHistory(db, conversationId, null, after, limit);
  return {
    messages: relayMessages.map(toRelayMessage),
    next: hasMore ? String(relayMessages.at(-1)?.sequence) : null,
  };
}

export async function readConversationPage(db: Queries, query: PageQuery): Promise<ConversationPage> {
  const { rows, next } = await readPageNewestFirst(query, db.conversations.list);
  return { conversations: await Promise.all(rows.map((row) => readConversationView(db, row))), next };
}

/** Returns messages newest first, from `query.conversation` or from all conversations. */
export async function listLatestMessages(db: Queries, query: LatestMessagesQuery): Promise<RelayMessagePage> {
  const { conversation } = query;
  const { before, limit } = parseDescendingQuery(query);
  if (conversation) await findConversation(db, conversation, null);
  const stubs = await db.relayMessages.listLatest(conversation, before, limit + 1);
  const { relayMessages, hasMore } = await readBatch(db, stubs, limit);
  return {
    messages: relayMessages.map(toRelayMessage),
    next: hasMore ? String(relayMessages.at(-1)?.[conversation ? "sequence" : "number"]) : null,
  };
}

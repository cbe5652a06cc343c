import type { Agent, AuthorType, MessageType } from "@firefly/api";
import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { ResidentConfig } from "../../values";
import { booleanColumn, freeTextColumn, jsonColumn, listFields } from "./columns";

/** Written only on insert. `agents.update` writes every other column. */
const FIXED_AGENT_COLUMNS = {
  id: text("id").primaryKey(),
  projectId: text("project_id").notNull(),
  project: text("project").notNull(),
  name: text("name").notNull(),
  /** The lower-case name, used for uniqueness and lookups. */
  handle: text("handle").notNull(),
  kind: text("kind").$type<Agent["kind"]>().notNull(),
  createdAt: integer("created_at").notNull(),
};
export const FIXED_AGENT_FIELDS = listFields(FIXED_AGENT_COLUMNS);

export const agents = sqliteTable(
  "agents",
  {
    ...FIXED_AGENT_COLUMNS,
    description: text("description").notNull(),
    residentConfig: jsonColumn<ResidentConfig>("residence"),
    revokedAt: integer("revoked_at"),
  },
  (agent) => [
    uniqueIndex("agents_one_name").on(agent.handle, agent.projectId),
    index("agents_by_project").on(agent.projectId, agent.id),
  ],
);

/**
 * One conversation per pair of agents. In an agent's conversation with the owner, `first` and `second` are both that
 * agent.
 */
export const conversations = sqliteTable(
  "conversations",
  {
    number: integer("number").primaryKey(),
    id: text("id").notNull(),
    /** The lower of the two ids. */
    first: text("first").notNull(),
    second: text("second").notNull(),
    createdAt: integer("created_at").notNull(),
  },
  (conversation) => [uniqueIndex("conversations_one_per_pair").on(conversation.first, conversation.second)],
);

/** The relay's messages, as opposed to a job's. */
export const relayMessages = sqliteTable(
  "letters",
  {
    number: integer("number").primaryKey(),
    id: text("id").notNull(),
    conversationId: text("conversation_id").notNull(),
    sequence: integer("sequence").notNull(),
    senderId: text("sender_id"),
    senderName: text("sender_name").notNull(),
    authorType: text("author_type").$type<AuthorType>().notNull(),
    recipientId: text("recipient_id").notNull(),
    /**
     * The agent whose inbox contains the message. Null once the message is acknowledged, and for a message to the
     * owner.
     */
    inbox: text("inbox"),
    type: text("type").$type<MessageType>().notNull(),
    inReplyTo: text("in_reply_to"),
    /** For a message from a resident, the number of the relay message that woke the resident. */
    cause: integer("cause"),
    depth: integer("depth").notNull(),
    wake: booleanColumn("wake"),
    createdAt: integer("created_at").notNull(),
    retrievedAt: integer("retrieved_at"),
    acknowledgedAt: integer("acknowledged_at"),
    /** The size of the body as JSON, so that a batch can be measured before it is read. */
    bytes: integer("bytes").notNull(),
    body: freeTextColumn("body").notNull(),
  },
  (relayMessage) => [
    uniqueIndex("letters_in_order").on(relayMessage.conversationId, relayMessage.sequence),
    index("letters_unacknowledged").on(relayMessage.inbox, relayMessage.number).where(sql`inbox is not null`),
    index("letters_undelivered")
      .on(relayMessage.inbox, relayMessage.number)
      .where(sql`inbox is not null and retrieved_at is null`),
  ],
);

/** Maps a relay message to a resident agent to the job message that was created from it. */
export const turns = sqliteTable(
  "turns",
  {
    relayMessageNumber: integer("letter").primaryKey(),
    agentId: text("agent_id").notNull(),
    edition: integer("edition").notNull(),
    conversationId: text("conversation_id").notNull(),
    job: integer("job").notNull(),
    message: integer("message").notNull(),
    /** The number of the external relay message that started the chain of turns to which this turn belongs. */
    root: integer("root").notNull(),
    /** Null for a turn that the owner started, since those turns are not counted. */
    countedAt: integer("counted_at"),
  },
  (turn) => [
    index("turns_by_conversation").on(turn.conversationId, turn.agentId, turn.job, turn.message),
    index("turns_by_job").on(turn.job, turn.message),
    index("turns_by_root").on(turn.root),
    index("turns_counted").on(turn.agentId, turn.countedAt).where(sql`counted_at is not null`),
  ],
);

import type { Device, Scope } from "@firefly/api";
import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { ContactState } from "../../values";
import { booleanColumn, jsonColumn, listFields } from "./columns";

export const tokens = sqliteTable(
  "tokens",
  {
    id: text("id").primaryKey(),
    name: text("name").notNull(),
    hash: text("hash").notNull().unique(),
    scopes: jsonColumn<Scope[]>("scopes").notNull(),
    profiles: jsonColumn<string[]>("profiles").notNull(),
    dirs: jsonColumn<string[]>("dirs").notNull(),
    on: jsonColumn<string[]>("addressees").notNull(),
    isChat: booleanColumn("is_chat"),
    createdAt: integer("created_at").notNull(),
    expiresAt: integer("expires_at"),
    revokedAt: integer("revoked_at"),
  },
  (token) => [uniqueIndex("tokens_one_name").on(token.name).where(sql`revoked_at is null`)],
);

/** Each instance stores an owner token in its data directory, and every such token is valid on all instances. */
export const ownerTokens = sqliteTable("owner_tokens", {
  hash: text("hash").primaryKey(),
  machine: text("machine").notNull(),
  isRevoked: booleanColumn("is_revoked"),
});

/** The public key that verifies the turn tokens of the instance which has this owner's token. */
export const signingKeys = sqliteTable("signing_keys", {
  ownerHash: text("owner_hash").primaryKey(),
  publicKey: text("public_key").notNull(),
});

/** The name of the chat token under which a chat's agent last enrolled. */
export const chatAgents = sqliteTable("chat_agents", {
  agentId: text("agent_id").primaryKey(),
  tokenName: text("token_name").notNull(),
});

/** Written only on insert. `credentials.update` writes every other column. */
const FIXED_CREDENTIAL_COLUMNS = {
  id: text("id").primaryKey(),
  agentId: text("agent_id").notNull(),
  hash: text("hash").notNull(),
  unbound: booleanColumn("unbound"),
  expiresAt: integer("expires_at").notNull(),
};
export const FIXED_CREDENTIAL_FIELDS = listFields(FIXED_CREDENTIAL_COLUMNS);

/** A setup code and, once it is claimed, the public key and device that it is bound to. */
export const credentials = sqliteTable(
  "credentials",
  {
    ...FIXED_CREDENTIAL_COLUMNS,
    publicKey: text("public_key"),
    device: jsonColumn<Device>("device"),
    revokedAt: integer("revoked_at"),
  },
  (credential) => [index("credentials_in_force").on(credential.agentId).where(sql`revoked_at is null`)],
);

/** Written only on insert. `sessions.update` writes every other column. */
const FIXED_SESSION_COLUMNS = {
  id: text("id").primaryKey(),
  agentId: text("agent_id").notNull(),
  generation: integer("generation").notNull(),
};
export const FIXED_SESSION_FIELDS = listFields(FIXED_SESSION_COLUMNS);

export const sessions = sqliteTable(
  "sessions",
  {
    ...FIXED_SESSION_COLUMNS,
    state: text("state").$type<"open" | "closed" | "replaced">().notNull(),
    /**
     * True once a request has used the session, which proves that the agent received the response that contained its
     * id.
     */
    used: booleanColumn("used"),
    lastSeenAt: integer("last_seen_at").notNull(),
    contact: jsonColumn<ContactState>("contact").notNull(),
  },
  (session) => [
    uniqueIndex("sessions_by_generation").on(session.agentId, session.generation),
    uniqueIndex("sessions_one_open").on(session.agentId).where(sql`state = 'open'`),
  ],
);

/**
 * Short-lived secrets: an agent's challenge, or a console sign-in link or session. For the console's, `credentialId` is
 * the hash of the issuing token.
 */
export const challenges = sqliteTable("challenges", {
  hash: text("hash").primaryKey(),
  credentialId: text("credential_id").notNull(),
  expiresAt: integer("expires_at").notNull(),
});

/**
 * On SQLite, this table has no index: used nonces are looked up in memory, and are reloaded from it after a restart.
 */
export const nonces = sqliteTable("nonces", {
  nonce: text("nonce").notNull(),
  expiresAt: integer("expires_at").notNull(),
});

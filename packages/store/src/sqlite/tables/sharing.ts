import type { HostStatus } from "@firefly/api";
import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { jsonColumn } from "./columns";

// State that a process with exclusive use of its database keeps in memory. Only instances that share a database write
// these tables.

export const instances = sqliteTable("instances", {
  id: text("id").primaryKey(),
  machine: text("machine").notNull(),
  /** Distinguishes a service's data directory from a copy of it. Null for a library user. */
  home: text("home"),
  aliveUntil: integer("alive_until").notNull(),
  hosts: jsonColumn<Record<string, HostStatus>>("hosts").notNull(),
});

/** Each agent has one slot for an open stream or long poll. */
export const listenerSlots = sqliteTable("seats", {
  agentId: text("agent_id").primaryKey(),
  sessionId: text("session_id").notNull(),
  instanceId: text("instance_id").notNull(),
  until: integer("until").notNull(),
});

export const requestCounts = sqliteTable("request_counts", {
  name: text("name").primaryKey(),
  startedAt: integer("started_at").notNull(),
  count: integer("count").notNull(),
});

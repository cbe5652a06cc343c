import type * as tables from "./sqlite/tables";

export type DeepReadonly<Value> = Value extends object
  ? { readonly [Key in keyof Value]: DeepReadonly<Value[Key]> }
  : Value;

/** A row is readonly, because the writer's cache shares one row object between commands. */
export type TableRow<Table extends { $inferSelect: unknown }> = DeepReadonly<Table["$inferSelect"]>;

export type JobRow = TableRow<typeof tables.jobs>;
export type MessageRow = Omit<TableRow<typeof tables.messages>, "key">;
export type AttemptRow = Omit<TableRow<typeof tables.attempts>, "key">;
export type AuditRow = Omit<TableRow<typeof tables.audit>, "chars" | "type" | "namesFiles">;
export type GateRow = TableRow<typeof tables.gates>;
export type IdempotencyRow = TableRow<typeof tables.idempotencyKeys>;
export type TokenRow = TableRow<typeof tables.tokens>;
export type LoginRow = TableRow<typeof tables.logins>;
export type CredentialRow = TableRow<typeof tables.credentials>;
export type SessionRow = TableRow<typeof tables.sessions>;
export type ChallengeRow = TableRow<typeof tables.challenges>;
export type NonceRow = TableRow<typeof tables.nonces>;
export type AgentRow = TableRow<typeof tables.agents>;
export type ConversationRow = TableRow<typeof tables.conversations>;
export type RelayMessageRow = TableRow<typeof tables.relayMessages>;
export type DependencyRow = TableRow<typeof tables.dependencies>;
export type WorkflowRow = TableRow<typeof tables.workflows>;
export type RunRow = TableRow<typeof tables.runs>;
export type RunSnapshotRow = TableRow<typeof tables.runSnapshots>;
export type NotificationRow = TableRow<typeof tables.notifications>;
export type TurnRow = TableRow<typeof tables.turns>;
export type OwnerTokenRow = TableRow<typeof tables.ownerTokens>;
export type SigningKeyRow = TableRow<typeof tables.signingKeys>;
export type ChatAgentRow = TableRow<typeof tables.chatAgents>;
export type InstanceRow = TableRow<typeof tables.instances>;
export type ListenerSlotRow = TableRow<typeof tables.listenerSlots>;
export type RequestCountRow = TableRow<typeof tables.requestCounts>;

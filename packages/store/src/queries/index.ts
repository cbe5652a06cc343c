import type { Dialect } from "../dialect";
import type {
  ChatAgentRow,
  GateRow,
  IdempotencyRow,
  InstanceRow,
  JobRow,
  LoginRow,
  OwnerTokenRow,
  RequestCountRow,
  SigningKeyRow,
} from "../rows";
import { type AgentQueries, createAgentQueries } from "./agents";
import { type AttachmentQueries, createAttachmentQueries } from "./attachments";
import { type AttemptQueries, createAttemptQueries } from "./attempts";
import { type AuditQueries, createAuditQueries } from "./audit";
import { type ConversationQueries, createConversationQueries } from "./conversations";
import { type CredentialQueries, createCredentialQueries } from "./credentials";
import { createDependencyQueries, type DependencyQueries } from "./dependencies";
import { createEventQueries, type EventQueries } from "./events";
import { createJobCountQueries, type JobCountQueries } from "./job-counts";
import { createJobListQuery, type JobFilter } from "./job-list";
import { createRemoveJobsQuery, type RemoveJobs } from "./job-removal";
import { createJobQueries, type JobQueries } from "./jobs";
import {
  createKeyedQueries,
  createSmallTableQueries,
  type KeyedQueries,
  type SmallTableQueries,
} from "./keyed-queries";
import { createListenerSlotQueries, type ListenerSlotQueries } from "./listener-slots";
import { createMessageQueries, type MessageQueries } from "./messages";
import { createNonceQueries, type NonceQueries } from "./nonces";
import { createNotificationQueries, type NotificationQueries } from "./notifications";
import { listRawTables, type RawTable } from "./raw-tables";
import { createChangedSinceQuery, type ListChangedSince } from "./recent-jobs";
import { createRelayMessageQueries, type RelayMessageQueries } from "./relay-messages";
import { createRunQueries, type RunQueries } from "./runs";
import { createSessionQueries, type SessionQueries } from "./sessions";
import { createTokenQueries, type TokenQueries } from "./tokens";
import { createTurnQueries, type TurnQueries } from "./turns";
import { createWorkflowQueries, type WorkflowQueries } from "./workflows";

export type Query = (...args: never[]) => Promise<unknown>;

export interface Queries {
  jobs: JobQueries &
    JobCountQueries & {
      list(filter: JobFilter): Promise<JobRow[]>;
      listChangedSince: ListChangedSince;
      remove: RemoveJobs;
    };
  logins: SmallTableQueries<LoginRow, "name">;
  messages: MessageQueries;
  attempts: AttemptQueries;
  audit: AuditQueries;
  attachments: AttachmentQueries;
  dependencies: DependencyQueries;
  workflows: WorkflowQueries;
  runs: RunQueries;
  notifications: NotificationQueries;
  events: EventQueries;
  /** The closed gates. */
  gates: SmallTableQueries<GateRow, "name" | "reason">;
  idempotency: KeyedQueries<IdempotencyRow, "caller" | "key">;
  tokens: TokenQueries;
  credentials: CredentialQueries;
  sessions: SessionQueries;
  nonces: NonceQueries;
  agents: AgentQueries;
  conversations: ConversationQueries;
  relayMessages: RelayMessageQueries;
  turns: TurnQueries;
  ownerTokens: SmallTableQueries<OwnerTokenRow, "hash">;
  signingKeys: Pick<KeyedQueries<SigningKeyRow, "ownerHash">, "find" | "save">;
  chatAgents: SmallTableQueries<ChatAgentRow, "agentId">;
  instances: SmallTableQueries<InstanceRow, "id">;
  listenerSlots: ListenerSlotQueries;
  requestCounts: KeyedQueries<RequestCountRow, "name">;
  listRawTables(): RawTable[];
}

export function createNamedQueries(dialect: Dialect): Queries {
  const { tables } = dialect;
  return {
    jobs: {
      ...createJobQueries(dialect),
      ...createJobCountQueries(dialect),
      list: createJobListQuery(dialect),
      listChangedSince: createChangedSinceQuery(dialect),
      remove: createRemoveJobsQuery(dialect),
    },
    logins: createSmallTableQueries(dialect, tables.logins, "name"),
    messages: createMessageQueries(dialect),
    attempts: createAttemptQueries(dialect),
    audit: createAuditQueries(dialect),
    attachments: createAttachmentQueries(dialect),
    dependencies: createDependencyQueries(dialect),
    workflows: createWorkflowQueries(dialect),
    runs: createRunQueries(dialect),
    notifications: createNotificationQueries(dialect),
    events: createEventQueries(dialect),
    gates: createSmallTableQueries(dialect, tables.gates, "name", "reason"),
    idempotency: createKeyedQueries(dialect, tables.idempotencyKeys, "caller", "key"),
    tokens: createTokenQueries(dialect),
    credentials: createCredentialQueries(dialect),
    sessions: createSessionQueries(dialect),
    nonces: createNonceQueries(dialect),
    agents: createAgentQueries(dialect),
    conversations: createConversationQueries(dialect),
    relayMessages: createRelayMessageQueries(dialect),
    turns: createTurnQueries(dialect),
    ownerTokens: createSmallTableQueries(dialect, tables.ownerTokens, "hash"),
    signingKeys: createKeyedQueries(dialect, tables.signingKeys, "ownerHash"),
    chatAgents: createSmallTableQueries(dialect, tables.chatAgents, "agentId"),
    instances: createSmallTableQueries(dialect, tables.instances, "id"),
    listenerSlots: createListenerSlotQueries(dialect),
    requestCounts: createKeyedQueries(dialect, tables.requestCounts, "name"),
    listRawTables: () => listRawTables(dialect),
  };
}

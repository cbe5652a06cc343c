// The library's API, as docs/library.md describes it.
export {
  type Approval,
  type AttemptRecord,
  type AuditRecord,
  type Control,
  type FeedItem,
  type Job,
  type JobRequest,
  type JobState,
  type Message,
  Refusal,
  type Run,
  type RunRequest,
  type Workflow,
  type WorkflowDefinition,
} from "@firefly/api";
export type { Decision, UsageWindow } from "@firefly/store";
export type { SubmitOptions, WaitOptions, WriteOptions } from "./call-options";
export type { FeedReader } from "./feed/subscription";
export type { Attempt, Handler } from "./hosts/handler";
export type { InstanceOptions } from "./hosts/peers";
export type * from "./hosts/protocol";
export type { Worker } from "./hosts/worker";
export type { EventOptions, Jobs } from "./jobs";
export { openQueue, type QueueOptions } from "./open";
export type { Queue, WorkOptions } from "./queue";
export type { Workflows } from "./workflows/workflows";

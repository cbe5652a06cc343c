export type {
  MessageType,
  Transport,
  WireBootstrap,
  WireInbox,
  WireMessage,
  WirePeer,
} from "@firefly/api/wire";
export { Agent, type AgentOptions, type Connected, type SendOptions } from "./agent";
export type { Call, Route } from "./connection";
export { ClientError, isFinal } from "./errors";
export type { ClaimedJob, JobOutcome, JobStop, Jobs } from "./jobs";
export { type JoinOptions, join } from "./join";
export { type ListenOptions, listen } from "./listen/listen";
export type { AgentConfig } from "./state/config";

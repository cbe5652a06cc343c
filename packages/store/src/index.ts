export type { Queries } from "./queries";
export type { AttemptSummary } from "./queries/attempts";
export type * from "./rows";
export { type Lock, tryLock } from "./sqlite/lock";
export { openStore } from "./sqlite/open";
export { snapshotDatabase } from "./sqlite/snapshot";
export type { Store } from "./store";
export type * from "./values";
export type { Command, Tx } from "./writer";

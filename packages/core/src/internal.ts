// For Firefly's own packages. These exports can change in any release.

export { copyJson } from "./copy-json";
export { AttemptWatch } from "./hosts/attempt-watch";
export { retryWhileUnavailable } from "./hosts/retry-while-unavailable";
export { createStorageFailureOutcome, startWorker, type WorkerOptions } from "./hosts/worker";
export { createNumberedId, parseRowNumber } from "./numbered-id";
export { interruptLostAttempts } from "./operations/attempts";
export { addFollowUp, controlJob } from "./operations/control";
export {
  assignToMachine,
  isolateRestoredCopy,
  listWorkspaces,
  type RelocatePath,
  type WorkspaceInventory,
} from "./operations/copy";
export { getJobById } from "./operations/find-job";
export { runIdempotently } from "./operations/idempotency";
export { submitJob } from "./operations/submit";
export type { ResolveTarget, SubmitContext } from "./resolve-target";
export { qualifyLogin } from "./rules/machines";
export { addUsage } from "./rules/observe";
export {
  getLockDirectory,
  type Placement,
  planWorkspace,
  type Workspace,
  type WorkspaceOwner,
} from "./rules/workspace";
export { type Clock, createClock, sleep, systemClock } from "./time/clock";
export { Countdown } from "./time/countdown";
export { readJobAsOwner } from "./views/job";
export { needsSnapshots } from "./views/job-site";
export { parseAscendingQuery, parseDescendingQuery, readPageNewestFirst } from "./views/paging";
export type { BranchJob } from "./views/related-jobs";
export { validateSteps } from "./workflows/plan";

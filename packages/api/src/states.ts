export const JOB_STATES = [
  "queued",
  "running",
  "pause_requested",
  "paused",
  "cancel_requested",
  "succeeded",
  "failed",
  "timed_out",
  "canceled",
  "interrupted",
] as const;
export type JobState = (typeof JOB_STATES)[number];

export const CONTROLS = ["pause", "resume", "cancel", "retry"] as const;
export type Control = (typeof CONTROLS)[number];

/** A user action on a job: a control, or a follow-up message. */
export type Action = Control | "reply";

/** The next state for each state and action. An action with no entry is a state conflict. */
export const TRANSITIONS: Readonly<Record<JobState, Partial<Record<Action, JobState>>>> = {
  queued: { pause: "paused", cancel: "canceled", reply: "queued" },
  running: { pause: "pause_requested", cancel: "cancel_requested", reply: "running" },
  pause_requested: { pause: "pause_requested", cancel: "cancel_requested", reply: "pause_requested" },
  paused: { pause: "paused", resume: "queued", cancel: "canceled", reply: "paused" },
  cancel_requested: { cancel: "cancel_requested" },
  succeeded: { reply: "queued" },
  failed: { resume: "queued", retry: "queued", reply: "failed" },
  timed_out: { resume: "queued", retry: "queued", reply: "timed_out" },
  canceled: { cancel: "canceled", retry: "queued" },
  interrupted: { resume: "queued", retry: "queued", reply: "interrupted" },
};

const TERMINAL_STATES = new Set<JobState>(["succeeded", "failed", "timed_out", "canceled", "interrupted"]);

export function isTerminal(state: JobState): boolean {
  return TERMINAL_STATES.has(state);
}

/** Whether `state` is terminal, but neither `succeeded` nor `canceled`. */
export function hasFailed(state: JobState): boolean {
  return state === "failed" || state === "timed_out" || state === "interrupted";
}

/** Whether `state` is paused or terminal, so the job is neither running nor queued. */
export function isSettled(state: JobState): boolean {
  return state === "paused" || isTerminal(state);
}

/** Whether `job` is settled and has no automatic resume scheduled. */
export function isSettledWithoutAutoResume(job: { state: JobState; resumesAt: string | null }): boolean {
  return isSettled(job.state) && job.resumesAt === null;
}

/** Whether a follow-up to `job` waits for a resume, rather than for an approval decision. */
export function needsResuming(
  job: Parameters<typeof isSettledWithoutAutoResume>[0] & { approvals: readonly string[] },
): boolean {
  return isSettledWithoutAutoResume(job) && job.approvals.length === 0;
}

/** The states in which a job has a live attempt. */
export const LIVE_STATES = ["running", "pause_requested", "cancel_requested"] as const;

export const PAUSE_REASONS = [
  "operator",
  "dispatch",
  "quota",
  "login",
  "unavailable",
  "compaction_failed",
  "context_full",
  "shutdown",
  "deadline",
  "approval",
] as const;
export type PauseReason = (typeof PAUSE_REASONS)[number];

export const FAILURE_CODES = [
  "cli_missing",
  "cli_too_old",
  "cli_exited",
  "profile_missing",
  "not_allowed",
  "folder_missing",
  "session_missing",
  "billing_refused",
  "credential_changed",
  "settings_invalid",
  "provider_error",
  "provider_unavailable",
  "workspace_failed",
  "setup_failed",
  "check_failed",
  "invalid_output",
  "command_failed",
  "handler_failed",
  "report_too_large",
  "prompt_too_large",
  "internal",
  "timeout",
  "stalled",
  "host_lost",
] as const;
export type FailureCode = (typeof FAILURE_CODES)[number];

export const RUN_STATES = ["running", "paused", "succeeded", "failed", "canceled"] as const;
export type RunState = (typeof RUN_STATES)[number];

export const RUN_CONTROLS = ["pause", "resume", "cancel"] as const;
export type RunControl = (typeof RUN_CONTROLS)[number];

/** The `on` value that addresses a job to an open chat. */
export const CHANNEL = "channel";

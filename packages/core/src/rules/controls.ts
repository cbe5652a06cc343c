import {
  type Action,
  CONTROLS,
  type Control,
  formatCount,
  hasFailed,
  type JobState,
  LIMITS,
  Refusal,
  type Resume,
  type SuggestedAction,
  shortId,
  TRANSITIONS,
} from "@firefly/api";
import type { JobRow } from "@firefly/store";
import { formatApprovalId, listPendingApprovals } from "./approvals";
import { advanceTurn, resetTurn, withProgress } from "./progress";
import { enterState, requeueJob, updateScheduling } from "./state-transition";

const ACTION_PHRASES: Record<Action, string> = {
  pause: "be paused",
  resume: "be resumed",
  cancel: "be canceled",
  retry: "be retried",
  reply: "take a follow-up",
};

const ACTION_CODES = {
  pause: "pause_job",
  resume: "resume_job",
  cancel: "cancel_job",
  retry: "retry_job",
  reply: "reply_to_job",
} as const;

/** Returns the actions that are valid in the job's current state. */
function listValidActions(job: JobRow): SuggestedAction[] {
  const jobId = job.id;
  const isStep = job.runId !== null;
  if (job.reason === "approval") {
    const [approval] = listPendingApprovals(job);
    const approvalId = approval ? formatApprovalId(job, approval) : shortId(jobId);
    return [
      { code: "approve", approvalId },
      { code: "deny", approvalId },
    ];
  }
  if (isStep && job.state === "succeeded") return [{ code: "submit_dependent_job", jobId }];
  const actions = ([...CONTROLS, "reply"] as const)
    .filter((action) => {
      const nextState = TRANSITIONS[job.state][action];
      return nextState && (action === "reply" ? !isStep : nextState !== job.state);
    })
    .map((action) => ({ code: ACTION_CODES[action], jobId }));
  return actions.length > 0 ? actions : [{ code: "wait_for_job", jobId }];
}

function createConflictRefusal(job: JobRow, reason: string, ...extraActions: SuggestedAction[]): Refusal {
  return new Refusal("STATE_CONFLICT", `Job ${shortId(job.id)} ${reason}.`, {
    suggestedActions: [...listValidActions(job), ...extraActions],
  });
}

function getNextState(job: JobRow, action: Action): JobState {
  if (action === "resume" && job.reason === "approval")
    throw createConflictRefusal(job, "waits for approval");
  if (action === "reply" && job.runId !== null)
    throw createConflictRefusal(job, "is a workflow's step, and steps do not accept follow-ups");
  const state = TRANSITIONS[job.state][action];
  if (state) return state;
  const reason = `is ${job.state}, so it cannot ${ACTION_PHRASES[action]}`;
  throw action === "cancel" && hasFailed(job.state)
    ? createConflictRefusal(job, reason, { code: "dismiss_job", jobId: job.id })
    : createConflictRefusal(job, reason);
}

/** Returns the same object when the control changes nothing. */
export function applyControl(job: JobRow, control: Control, now: number): JobRow {
  const state = getNextState(job, control);
  // Pausing a job that is set to resume automatically clears `autoResume`.
  if (state === job.state)
    return job.autoResume ? updateScheduling({ ...job, autoResume: false, updatedAt: now }, now) : job;
  switch (control) {
    case "pause":
      return enterState(job, state, now, "operator");
    case "cancel":
      return enterState(job, state, now);
    case "resume":
      return requeueJob(resetForManualRun(skipFailedTurn(job), now), now);
    case "retry":
      return enterState(resetForManualRun(resetConversation(job), now), state, now);
  }
}

/**
 * Resumes `job`, replacing its `setup` or `check` command. It cannot add a command, because the presence of commands at
 * submission determined whether the job locks its directory and which hosts may claim it.
 */
export function resumeWithCommands(job: JobRow, { setup, check }: Resume, now: number): JobRow {
  const next = applyControl(job, "resume", now);
  if (!setup && !check) return next;
  const oldSetup = findReplaceableSetup(job);
  if (setup && !oldSetup) throw createConflictRefusal(job, "has no setup to replace");
  if (check && !job.options?.check) throw createConflictRefusal(job, "has no check to replace");
  if (next.state === "succeeded")
    throw createConflictRefusal(job, "has done all its work, so a new command would not run");
  const jobWithCheck = check ? { ...next, options: { ...next.options, check } } : next;
  if (!setup) return jobWithCheck;
  return withProgress(withSetup(jobWithCheck, oldSetup, setup), { isSetUp: false, failedSetup: undefined });
}

/**
 * Returns `progress.failedSetup`, or `options.setup` if no setup failed. A read-only workflow step may not run a setup,
 * since it does not lock its directory.
 */
export function findReplaceableSetup({
  progress,
  options,
  runId,
  lockDirectory: directory,
}: JobRow): string | undefined {
  return progress?.failedSetup ?? (runId !== null && directory === null ? undefined : options?.setup);
}

/** Returns `job` with `oldSetup` replaced by `setup` in both `options.setup` and `options.earlierSetups`. */
export function withSetup(job: JobRow, oldSetup: string | undefined, setup: string): JobRow {
  const { options } = job;
  const replaceCommand = (command: string) => (command === oldSetup ? setup : command);
  return {
    ...job,
    options: {
      ...options,
      setup: options?.setup && replaceCommand(options.setup),
      earlierSetups: options?.earlierSetups?.map(replaceCommand),
    },
  };
}

/** Marks a failed job as dismissed. Returns the same object if it is already dismissed. */
export function markDismissed(job: JobRow, now: number): JobRow {
  if (!hasFailed(job.state))
    throw createConflictRefusal(
      job,
      `is ${job.state}, and only a failed, timed-out or interrupted job can be dismissed`,
    );
  return job.progress?.isDismissed ? job : withProgress({ ...job, updatedAt: now }, { isDismissed: true });
}

/**
 * Prepares a job that a user explicitly requeues: clears an expired deadline, resets `outages` and undoes a dismissal.
 */
export function resetForManualRun(job: JobRow, now: number): JobRow {
  const undismissedJob = job.progress?.isDismissed ? withProgress(job, { isDismissed: undefined }) : job;
  return { ...undismissedJob, until: job.until !== null && job.until > now ? job.until : null, outages: 0 };
}

/**
 * Advances to a pending follow-up if the current turn was answered but failed its checks or its commit. A follow-up is
 * how a user specifies the fix.
 */
function skipFailedTurn(job: JobRow): JobRow {
  const code = job.error?.code;
  const wasAnswered =
    code === "workspace_failed"
      ? job.progress?.hasAnswer
      : code === "check_failed" || code === "invalid_output";
  return wasAnswered && job.turnEnd < job.messageCount ? advanceTurn(job) : job;
}

function resetConversation(job: JobRow): JobRow {
  const turnEnd = job.messageCount;
  return { ...resetTurn(job), sessionId: null, answered: 0, turnEnd, resultPreview: null, attention: null };
}

export function applyFollowUp(job: JobRow, text: string, now: number): JobRow {
  const state = getNextState(job, "reply");
  const messageCount = job.messageCount + 1;
  const messageChars = job.messageChars + text.length;
  if (messageCount > LIMITS.conversationMessages)
    throw createConversationFullRefusal(job, "messages", messageCount, LIMITS.conversationMessages);
  if (messageChars > LIMITS.conversationChars) {
    throw createConversationFullRefusal(job, "characters", messageChars, LIMITS.conversationChars);
  }
  const next = state === job.state ? job : enterState(resetForManualRun(job, now), state, now);
  return { ...next, messageCount, messageChars, updatedAt: now };
}

function createConversationFullRefusal(job: JobRow, unit: string, actual: number, maximum: number): Refusal {
  const message = `With this follow-up, job ${shortId(job.id)} would have ${formatCount(actual)} ${unit}; the maximum is ${formatCount(maximum)}. Start a new job instead.`;
  return new Refusal("CONVERSATION_FULL", message);
}

import { isTerminal, type JobState, type PauseReason, STEP_TOOL } from "@firefly/api";
import type { JobRow } from "@firefly/store";
import { dropExpiredApprovals, withApproval } from "./approvals";
import { getPartition } from "./partitions";

export interface Pause {
  reason: PauseReason;
  detail?: string | null;
  /** Whether the job resumes automatically once `reason` no longer applies. */
  autoResume?: boolean;
}

/** Returns a copy of `job` in `state`, with all the fields that derive from the state updated. */
export function enterState(
  job: JobRow,
  state: JobState,
  now: number,
  reason: PauseReason | null = null,
): JobRow {
  if (state === "queued" && isPastDeadline(job, now)) return enterState(job, "paused", now, "deadline");
  if (state === "queued" && job.progress?.needsApproval && !job.progress.blockers) {
    const request = { tool: STEP_TOOL, summary: `start ${job.name}`, requestedAt: now };
    return withApproval(enterState(job, "paused", now, "approval"), request);
  }

  // A job with write access locks its directory from its first attempt until it is terminal.
  const holdsDirectory =
    state === "running" ? job.lockDirectory !== null : job.holdsDirectory && !isTerminal(state);
  const next: JobRow = {
    ...job,
    state,
    reason,
    pauseDetail: null,
    autoResume: false,
    holdsDirectory,
    error: null,
    updatedAt: now,
  };
  return updateScheduling(next.progress ? dropExpiredApprovals(next) : next, now);
}

export function pauseJob(
  job: JobRow,
  now: number,
  cause: Pause,
  state: "paused" | "pause_requested" = "paused",
): JobRow {
  const { reason, detail = null, autoResume = false } = cause;
  return updateScheduling({ ...enterState(job, state, now, reason), pauseDetail: detail, autoResume }, now);
}

/**
 * Queues the job's unanswered messages. If the last answer arrived while the job was pausing, none remain and the job
 * succeeds.
 */
export function requeueJob(job: JobRow, now: number): JobRow {
  return enterState(job, job.answered === job.messageCount ? "succeeded" : "queued", now);
}

export function isPastDeadline(job: JobRow, now: number): boolean {
  return job.until !== null && job.until <= now;
}

export function isBlocked({ progress }: JobRow): boolean {
  return Boolean(progress?.blockers || progress?.isHeld);
}

/** Returns `job` with its ready partition (null if it is not ready) and its `dueAt` recomputed. */
export function updateScheduling(job: JobRow, now: number): JobRow {
  const isQueued = job.state === "queued";
  const isEarly = isQueued && job.attemptCount === 0 && job.runAt !== null && job.runAt > now;
  const isWaiting = isQueued || (job.state === "paused" && job.autoResume);
  const partition = isQueued && !isEarly && !isBlocked(job) ? getPartition(job) : null;
  const deadline = isWaiting ? job.until : null;
  const dueAt = isEarly ? job.runAt : deadline;
  return partition === job.partition && dueAt === job.dueAt ? job : { ...job, partition, dueAt };
}

import type { Ticket } from "@firefly/api";
import { type FailureCode, type JobState, Refusal, shortId } from "@firefly/api";
import type { AttemptRow, DeepReadonly, JobRow, LiveAttempt } from "@firefly/store";
import type { Claimant, Outcome } from "../hosts/protocol";
import { listPendingApprovals } from "./approvals";
import { canContinue, pauseForProvider } from "./gates";
import { createPreview } from "./preview";
import { advanceTurn, resetTurn, withProgress } from "./progress";
import { enterState, pauseJob } from "./state-transition";

export type RunningJob = JobRow & { readonly live: DeepReadonly<LiveAttempt> };

export function beginAttempt(job: JobRow, host: Claimant, claimKey: string | undefined, now: number): JobRow {
  const live: LiveAttempt = {
    hostId: host.id,
    hostName: host.name,
    startedAt: now,
    claimKey,
    leaseMs: host.leaseMs,
  };
  if (host.instanceId && !host.leaseMs) live.instanceId = host.instanceId;
  if (host.isInteractive) live.isInteractive = true;
  return {
    ...enterState(job, "running", now),
    attemptCount: job.attemptCount + 1,
    live,
    resultPreview: null,
    rank: job.priority,
  };
}

export function isCurrentAttempt(job: JobRow | undefined, ticket: Ticket, hostId: string): job is RunningJob {
  return job?.id === ticket.jobId && job.attemptCount === ticket.fence && job.live?.hostId === hostId;
}

/**
 * An attempt without a lease is orphaned once its instance is not in `liveInstanceIds`. An instance with exclusive use
 * of the database is never in that list.
 */
export function isOrphan({ live }: RunningJob, liveInstanceIds: readonly string[]): boolean {
  return !live.leaseMs && !liveInstanceIds.includes(live.instanceId ?? "");
}

export function createStaleFenceRefusal({ jobId, fence }: Ticket): Refusal {
  const message = `Attempt ${fence} of job ${shortId(jobId)} has ended, or belongs to another host. Stop working on it.`;
  return new Refusal("STALE_FENCE", message);
}

const STATE_AFTER_FAILURE: Partial<Record<FailureCode, JobState>> = {
  timeout: "timed_out",
  stalled: "timed_out",
  host_lost: "interrupted",
};

type HostKind = "service" | "worker" | "chat";

export function getHostKind({ live }: RunningJob): HostKind {
  if (live.isInteractive) return "chat";
  return live.leaseMs ? "worker" : "service";
}

/** `orphanPids` are the pids of the attempt's processes that could not be terminated. */
export function createHostLostOutcome(kind: HostKind | "host", orphanPids: readonly number[] = []): Outcome {
  const warning =
    orphanPids.length > 0
      ? ` Firefly could not terminate processes ${orphanPids.join(", ")}. Terminate them before the job runs again.`
      : "";
  const message = `The ${kind} that was running this job exited or disconnected before the job finished.${warning}`;
  return { type: "failed", code: "host_lost", message };
}

export const DEFAULT_TIMEOUT_MS: number = 2 * 60 * 60 * 1000;

export function createTimeoutOutcome(timeoutMs: number): Outcome {
  return {
    type: "failed",
    code: "timeout",
    message: `The attempt did not finish within ${timeoutMs / 1000} s.`,
  };
}

const RUNNING = { state: "running", reason: null, error: null } as const;

/** Returns the final state of the attempt itself, which can differ from the job's next state. */
function getAttemptEnding(job: JobRow, outcome: Outcome): Pick<JobRow, "state" | "reason" | "error"> {
  switch (outcome.type) {
    case "succeeded":
      return { state: "succeeded", reason: null, error: null };
    case "failed": {
      const { code, message, suggestedActions } = outcome;
      return {
        state: STATE_AFTER_FAILURE[code] ?? "failed",
        reason: null,
        error: { code, message, ...(suggestedActions && { suggestedActions }) },
      };
    }
    case "paused":
      return { state: "paused", reason: outcome.reason, error: null };
    case "stopped":
      if (job.state === "cancel_requested") return { state: "canceled", reason: null, error: null };
      return { state: "paused", reason: job.reason ?? "shutdown", error: null };
  }
}

/** Converts the live attempt to an `AttemptRow`: still running, or finished if `end` is given. */
export function toAttemptRow(job: RunningJob, end?: { outcome: Outcome; now: number }): AttemptRow {
  const { live } = job;
  const { state, reason, error } = end ? getAttemptEnding(job, end.outcome) : RUNNING;
  return {
    job: job.number,
    number: job.attemptCount,
    host: live.hostName ?? live.hostId,
    turnEnd: job.turnEnd,
    state,
    reason,
    error,
    process: live.process ?? null,
    billing: live.billing ?? null,
    sessionId: job.sessionId,
    usage: live.usage ?? null,
    startedAt: live.startedAt,
    endedAt: end?.now ?? null,
    result: end?.outcome.type === "succeeded" ? end.outcome.result : null,
  };
}

export function endAttempt(job: JobRow, outcome: Outcome, now: number): JobRow {
  const next = applyOutcome(job, outcome, now);
  if (outcome.type === "succeeded")
    return { ...advanceTurn(next), resultPreview: createPreview(outcome.result), outages: 0, live: null };
  const feedback = getFeedback(job, outcome);
  const endedJob = { ...next, live: null };
  if (feedback === undefined) return endedJob;
  return withProgress(resetTurn(endedJob), { feedback, fixes: (job.progress?.fixes ?? 0) + 1 });
}

function hasRetryLeft({ options, progress }: JobRow): boolean {
  return (progress?.fixes ?? 0) < (options?.checkRetries ?? 0);
}

/**
 * Returns the feedback for the session's next turn. A failed check with no retries left gets none, since a resume only
 * reruns the check. Invalid output always gets feedback, since only a new answer can fix it.
 */
export function getFeedback(job: JobRow, outcome: Outcome): string | undefined {
  if (outcome.type !== "failed") return undefined;
  return outcome.code === "invalid_output" || hasRetryLeft(job) ? outcome.feedback : undefined;
}

function applyOutcome(job: JobRow, outcome: Outcome, now: number): JobRow {
  // A stop request overrides any outcome except `host_lost`, because a lost host never confirmed that it stopped.
  const wasLost = outcome.type === "failed" && outcome.code === "host_lost";
  if (job.state !== "running" && !wasLost) {
    const { state, reason } = getAttemptEnding(job, { type: "stopped" });
    // The prompt may have been sent after the stop was requested.
    const autoResume = job.autoResume && (outcome.type === "succeeded" || canContinue(job));
    return reason
      ? pauseJob(job, now, { reason, detail: job.pauseDetail, autoResume })
      : enterState(job, state, now);
  }
  if (outcome.type === "stopped")
    return pauseJob(job, now, { reason: "shutdown", autoResume: outcome.restarting });
  // The approval was decided while the attempt was pausing to wait for that decision.
  if (outcome.type === "paused" && outcome.reason === "approval" && listPendingApprovals(job).length === 0)
    return enterState(job, "queued", now);
  if (outcome.type === "failed" && outcome.feedback !== undefined && hasRetryLeft(job))
    return enterState(job, "queued", now);
  if (outcome.type === "paused") return pauseForProvider(job, outcome, now);

  const { state, error } = getAttemptEnding(job, outcome);
  const hasFollowUp = state === "succeeded" && job.turnEnd < job.messageCount;
  const next = enterState(job, hasFollowUp ? "queued" : state, now);
  return error ? { ...next, error } : next;
}

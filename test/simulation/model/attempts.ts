import type { Attempt, Command, Ending } from "../history";
import { computeLeaseEnd } from "./claims";
import { compareByState, type Job } from "./entities";
import {
  canResumeAfterLimit,
  closeForLimit,
  closeForOutage,
  closeForOverage,
  closeGate,
  resumeWaitingJobs,
} from "./gates";
import { getByName, ModelRefusal, type ModelState } from "./model-state";

const MAX_OUTAGE_PAUSES = 8;

type LiveJob = Job & { live: NonNullable<Job["live"]> };

export function isCurrentAttempt(job: Job, { fence, host }: Attempt): job is LiveJob {
  return job.attempts === fence && job.live?.host === host;
}

export function getFencedJob(modelState: ModelState, attempt: Attempt): LiveJob {
  const job = getByName(modelState.jobs, attempt.job);
  if (isCurrentAttempt(job, attempt)) return job;
  modelState.recordMilestoneIf(job.live, "a stale fence beside a live attempt");
  throw new ModelRefusal("STALE_FENCE");
}

/** Renews the lease, and returns the instruction for the host. */
export function renewLease(modelState: ModelState, attempt: Attempt): string {
  const { live, state } = getFencedJob(modelState, attempt);
  live.leaseEnd = computeLeaseEnd(modelState, live.host);
  return state === "running" ? "continue" : state.replace("_requested", "");
}

export function applyObservation(modelState: ModelState, command: Command<"observe">): void {
  const { batch, report, resetsAt } = command;
  const job = getFencedJob(modelState, command);
  if (batch <= job.live.batch) return;
  job.live.batch = batch;
  if (report === "started" || report === "session") job.isTurnSent = true;
  if (report === "session") job.session = `session-${batch}`;
  if (report === "text") job.observedTexts.push(`text ${batch}`);
  if (report === "overage") closeForOverage(modelState, job.login, resetsAt);
}

function storeResult(modelState: ModelState, job: Job, result: string): void {
  while (job.answers.length < job.turnEnd) job.answers.push(result);
  Object.assign(job, { lastResult: result, turnEnd: job.turnEnd + 1, isTurnSent: false, outagePauses: 0 });
  modelState.outageCounts.delete(job.login);
  modelState.pendingEvents.push({ job });
  modelState.recordMilestoneIf(job.state !== "running", "a result after a stop request");
}

function applyEnding(modelState: ModelState, job: Job, ending: Ending): void {
  if (ending.type === "succeeded") job.advanceState();
  else if (ending.type === "failed") job.setState(ending.code === "timeout" ? "timed_out" : "failed");
  else if (ending.type === "stopped") job.setState("paused", "shutdown", ending.restarting);
  else if (ending.reason === "quota")
    job.setState("paused", "quota", canResumeAfterLimit(modelState, job, ending.resetsAt));
  else if (ending.reason !== "unavailable") job.setState("paused", ending.reason);
  else if (job.outagePauses < MAX_OUTAGE_PAUSES) {
    job.outagePauses += 1;
    job.setState("paused", "unavailable", job.canContinue);
  } else {
    modelState.recordMilestone("a ninth outage fails the job");
    job.setState("failed");
  }
}

export function finishAttempt(modelState: ModelState, command: Command<"finish">): void {
  const { ending } = command;
  const job: Job = getFencedJob(modelState, command);
  job.live = undefined;
  if (ending.type === "succeeded") storeResult(modelState, job, ending.result);

  if (job.state === "cancel_requested") job.setState("canceled");
  else if (job.state === "running") applyEnding(modelState, job, ending);
  else job.setState("paused", job.reason, job.shouldAutoResume && job.canContinue);

  const reason = ending.type === "paused" && ending.reason;
  if (ending.type === "paused" && reason === "quota") closeForLimit(modelState, job.login, ending.resetsAt);
  if (reason === "login") closeGate(modelState, job.login, "login");
  if (reason === "unavailable") closeForOutage(modelState, job.login);
  resumeWaitingJobs(modelState);
}

/** Interrupts the live attempts that match `isLost`, and returns their jobs. */
export function interruptAttempts(modelState: ModelState, isLost: (live: LiveJob["live"]) => boolean): Job[] {
  const lostJobs = modelState
    .filterJobs(({ live }) => live !== undefined && isLost(live))
    .sort(compareByState);
  for (const job of lostJobs) {
    job.live = undefined;
    job.setState("interrupted");
  }
  return lostJobs;
}

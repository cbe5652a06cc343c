import { interruptAttempts } from "./attempts";
import { computeLeaseEnd } from "./claims";
import { openDueGates } from "./gates";
import type { ModelState } from "./model-state";

export function processTimeouts(modelState: ModelState): void {
  const expiredJobs = interruptAttempts(modelState, ({ leaseEnd }) => leaseEnd <= modelState.now);
  modelState.recordMilestoneIf(expiredJobs.length > 0, "a lease expired");
  for (const job of modelState.filterJobs(({ until }) => until <= modelState.now)) {
    if (job.state === "queued" || (job.state === "paused" && job.shouldAutoResume))
      job.setState("paused", "deadline");
  }
  openDueGates(modelState);
}

/**
 * Interrupts the attempts that ran in the service's process. A device gets a full new lease period in which to renew.
 */
export function restartService(modelState: ModelState, downMs: number): void {
  modelState.now += downMs;
  modelState.claimants = [];
  const lostJobs = interruptAttempts(modelState, ({ host }) => host === "local");
  modelState.recordMilestoneIf(lostJobs.length > 0, "a restart interrupts an attempt");
  for (const job of modelState.jobs.values()) {
    if (job.live) job.live.leaseEnd = computeLeaseEnd(modelState, job.live.host);
    if (job.turn && !job.turn.isReplied) job.turn.hasSeenRestart = true;
    if (job.reason !== "shutdown" || !job.shouldAutoResume) continue;
    modelState.recordMilestone("a restart resumes what it paused");
    job.resumeAutomatically();
  }
}

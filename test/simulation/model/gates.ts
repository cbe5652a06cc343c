import type { Gate, Job } from "./entities";
import type { ModelState } from "./model-state";

const RESET_MARGIN_MS = 5000;
const MAX_QUOTA_RESUMES = 3;
const INITIAL_BACKOFF_MS = 5000;
const MAX_BACKOFF_MS = 30 * 60_000;

function findGate(modelState: ModelState, name: string, reason: string | null): Gate | undefined {
  return modelState.gates.find((gate) => gate.name === name && gate.reason === reason);
}

export function findBlockingGate(modelState: ModelState, job: Job): Gate | undefined {
  const isGlobalGate = ({ reason }: Gate) =>
    reason === "dispatch" || (reason === "quota" && modelState.quotaGate === "all");
  return modelState.gates.find((gate) => gate.name === job.login || isGlobalGate(gate));
}

export function closeGate(
  modelState: ModelState,
  name: string,
  reason: string,
  reopensAt: number | null = null,
): void {
  const existingGate = findGate(modelState, name, reason);
  if (!existingGate) modelState.gates.push({ name, reason, reopensAt });
  else if (reopensAt !== null) existingGate.reopensAt = Math.max(existingGate.reopensAt ?? 0, reopensAt);
}

function pauseRunningJobs(modelState: ModelState, reason: string): void {
  for (const job of modelState.filterJobs(({ state }) => state === "running"))
    job.setState("pause_requested", reason);
}

export function pauseDispatch(modelState: ModelState): void {
  closeGate(modelState, "dispatch", "dispatch");
  pauseRunningJobs(modelState, "dispatch");
}

export function resumeDispatch(modelState: ModelState): void {
  modelState.gates = modelState.gates.filter(
    ({ reason, reopensAt }) => reason === "quota" && reopensAt !== null,
  );
  modelState.recordMilestoneIf(modelState.gates.length > 0, "dispatch resume leaves a limit in force");
  resumeWaitingJobs(modelState);
}

export function openDueGates(modelState: ModelState): void {
  modelState.gates = modelState.gates.filter(
    ({ reopensAt }) => reopensAt === null || reopensAt > modelState.now,
  );
  resumeWaitingJobs(modelState);
}

/** Resumes each auto-resuming paused job whose gate is open. */
export function resumeWaitingJobs(modelState: ModelState): void {
  for (const job of modelState.filterJobs(
    ({ state, shouldAutoResume }) => state === "paused" && shouldAutoResume,
  )) {
    if (job.reason === "shutdown" || findGate(modelState, job.login, job.reason)) continue;
    modelState.recordMilestone(job.reason === "quota" ? "resumed after a reset" : "resumed after an outage");
    job.resumeAutomatically();
  }
}

function computeReopenTime(modelState: ModelState, resetsAt: number | undefined): number | null {
  return resetsAt !== undefined && resetsAt + RESET_MARGIN_MS > modelState.now
    ? resetsAt + RESET_MARGIN_MS
    : null;
}

export function canResumeAfterLimit(modelState: ModelState, job: Job, resetsAt: number | undefined): boolean {
  modelState.recordMilestoneIf(
    job.quotaResumes === MAX_QUOTA_RESUMES,
    "a fourth limit waits for the operator",
  );
  return (
    computeReopenTime(modelState, resetsAt) !== null &&
    job.quotaResumes < MAX_QUOTA_RESUMES &&
    job.canContinue
  );
}

export function closeForLimit(modelState: ModelState, login: string, resetsAt: number | undefined): void {
  closeGate(modelState, login, "quota", computeReopenTime(modelState, resetsAt));
  if (modelState.quotaGate === "all") pauseRunningJobs(modelState, "quota");
}

export function closeForOverage(modelState: ModelState, login: string, resetsAt: number | undefined): void {
  modelState.recordMilestone("paid overage");
  for (const job of modelState.filterJobs((job) => job.state === "running" && job.login === login))
    job.setState("pause_requested", "quota", canResumeAfterLimit(modelState, job, resetsAt));
  closeForLimit(modelState, login, resetsAt);
}

export function closeForOutage(modelState: ModelState, login: string): void {
  if (findGate(modelState, login, "unavailable")) return;
  const outageCount = modelState.outageCounts.get(login) ?? 0;
  modelState.outageCounts.set(login, outageCount + 1);
  const backoffMs = Math.min(INITIAL_BACKOFF_MS * 3 ** outageCount, MAX_BACKOFF_MS);
  closeGate(modelState, login, "unavailable", modelState.now + backoffMs);
}

import type { Ending } from "@firefly/api";
import type { JobRow, Tx } from "@firefly/store";
import type { Claimant, Observation } from "../hosts/protocol";
import {
  beginAttempt,
  createHostLostOutcome,
  endAttempt,
  getFeedback,
  getHostKind,
  type RunningJob,
  toAttemptRow,
} from "../rules/attempt";
import { withUncapturedWork } from "../rules/attention";
import { applyObservation, createUnknownToolResults, toAuditEntry } from "../rules/observe";
import { withProgress } from "../rules/progress";
import { listLiveJobs } from "./find-job";
import { recordWindows } from "./logins";
import { saveRenderedPrompt } from "./prompt";
import { appendAudit, emitForJob, isolateJob, saveJob } from "./save-job";
import { findRun } from "./save-run";

export async function startAttempt(
  tx: Tx,
  queuedJob: JobRow,
  { host, key }: { host: Claimant; key?: string },
  now: number,
): Promise<JobRow> {
  const job = beginAttempt(queuedJob, host, key, now);
  await saveJob(tx, queuedJob, job);
  if (job.runId !== null && job.attemptCount === 1 && !job.progress?.isPromptRendered)
    await saveRenderedPrompt(tx, job, job.runId);
  return job;
}

/** Returns false for a batch that was stored before. */
export async function recordObservations(
  tx: Tx,
  job: RunningJob,
  batch: number,
  observations: readonly Observation[],
  now: number,
): Promise<boolean> {
  if (batch <= (job.live.batch ?? 0)) return false;
  await tx.jobs.update(
    await applyObservations(tx, { ...job, live: { ...job.live, batch } }, observations, now),
  );
  return true;
}

export async function finishAttempt(
  tx: Tx,
  runningJob: RunningJob,
  outcome: Ending,
  now: number,
): Promise<JobRow> {
  const unknownResults = createUnknownToolResults(runningJob);
  let job =
    unknownResults.length > 0 ? await applyObservations(tx, runningJob, unknownResults, now) : runningJob;
  if (outcome.changes) job = await saveChanges(tx, job, outcome.changes);
  const feedback = getFeedback(job, outcome);
  if (feedback !== undefined) await appendAudit(tx, job, { type: "feedback", text: feedback }, now);

  await tx.attempts.insert(toAttemptRow(job, { outcome, now }));
  const nextJob = endAttempt(job, outcome, now);
  await saveJob(tx, job, nextJob);
  return nextJob;
}

/** Ends an attempt on behalf of a host that is lost or has timed out. An error fails only this job. */
export function abandonAttempt(tx: Tx, job: RunningJob, outcome: Ending, now: number): Promise<JobRow> {
  return isolateJob(tx, job, now, () => finishAttempt(tx, job, outcome, now));
}

async function saveChanges(
  tx: Tx,
  job: RunningJob,
  { tree, uncaptured = [], localOutput, ...changes }: NonNullable<Ending["changes"]>,
): Promise<RunningJob> {
  await tx.attachments.save(job.number, "changes", changes);
  const baseline = job.progress?.baseline && { ...job.progress.baseline, end: tree };
  return withProgress(withUncapturedWork(job, uncaptured, localOutput), { baseline, changes: changes.count });
}

/** Audits the observations, and returns the job with them applied. */
async function applyObservations(
  tx: Tx,
  previousJob: RunningJob,
  observations: readonly Observation[],
  now: number,
): Promise<RunningJob> {
  let job = { ...previousJob, updatedAt: now };
  for (const observation of observations) {
    const entry = toAuditEntry(job, observation);
    const recordNumber = entry && (await appendAudit(tx, job, entry, now));
    if (entry?.type === "approval_request")
      emitForJob(tx, job, { type: "approval.requested", jobId: job.id, approval: entry.approval });
    await storeSideEffects(tx, job, observation);
    job = applyObservation(job, observation, recordNumber);
  }
  emitForJob(tx, job, { type: "job.activity", jobId: job.id });
  return job;
}

/** Stores the effects of `observation` outside the job's row. */
async function storeSideEffects(tx: Tx, job: RunningJob, observation: Observation): Promise<void> {
  switch (observation.type) {
    case "compaction":
      return emitForJob(tx, job, { type: "job.compaction", jobId: job.id });
    case "limits":
      return recordWindows(tx, job.login, observation.windows, job.updatedAt);
    case "answer":
      return tx.attachments.save(job.number, "answer", observation.text);
    case "setup":
      if (job.runId !== null)
        await tx.runs.update({ ...(await findRun(tx, job.runId)), isSetUp: observation.passed });
  }
}

/** Immediately interrupts the live attempts that match `isLost`, whose host can never report again. */
export async function interruptLostAttempts(
  tx: Tx,
  isLost: (job: RunningJob) => boolean,
  now: number,
): Promise<void> {
  for (const job of (await listLiveJobs(tx)).filter(isLost))
    await abandonAttempt(tx, job, createHostLostOutcome(getHostKind(job)), now);
}

import type { AuditEntry, Control, PauseReason, Resume } from "@firefly/api";
import type { JobRow, Tx } from "@firefly/store";
import {
  applyControl,
  applyFollowUp,
  findReplaceableSetup,
  markDismissed,
  resumeWithCommands,
  withSetup,
} from "../rules/controls";
import { autoResumeJob } from "../rules/gates";
import { type Pause, pauseJob } from "../rules/state-transition";
import { reloadJobs } from "./find-job";
import { appendAudit, emitForJob, isolateJob, saveJob } from "./save-job";

/** `request.by` is the actor that the audit records. */
export function controlJob(
  tx: Tx,
  job: JobRow,
  request: { control: Control; by: string },
  now: number,
): Promise<JobRow> {
  return saveControlChange(tx, job, applyControl(job, request.control, now), request);
}

export async function resumeJob(
  tx: Tx,
  job: JobRow,
  commands: Resume,
  by: string,
  now: number,
): Promise<JobRow> {
  const nextJob = resumeWithCommands(job, commands, now);
  if (nextJob.options !== job.options) await tx.jobs.amend(nextJob);
  if (commands.setup) await propagateSetup(tx, job, commands.setup);
  return saveControlChange(tx, job, nextJob, { control: "resume", by, ...commands });
}

/**
 * Replaces the copies of the setup that the run's other steps, and the jobs that continue in this workspace, keep for
 * recreating the workspace.
 */
async function propagateSetup(tx: Tx, job: JobRow, setup: string): Promise<void> {
  const steps = job.runId === null ? [] : await tx.runs.listSteps(job.runId);
  const jobNumbers = new Set([job, ...steps].map(({ number }) => number));
  for (const number of jobNumbers) {
    const relatedJob = await tx.jobs.find(number);
    if (relatedJob?.cwd !== job.cwd) continue;
    if (number !== job.number) await tx.jobs.amend(withSetup(relatedJob, findReplaceableSetup(job), setup));
    for (const edge of await tx.dependencies.listDependents(number)) jobNumbers.add(edge.job);
  }
}

export function dismissJob(tx: Tx, job: JobRow, by: string, now: number): Promise<JobRow> {
  const nextJob = markDismissed(job, now);
  if (nextJob !== job) emitForJob(tx, nextJob, { type: "job.dismissed", jobId: job.id });
  return saveControlChange(tx, job, nextJob, { control: "dismiss", by });
}

/** Saves a change that a control made to a job, and audits the control and its actor. */
async function saveControlChange(
  tx: Tx,
  job: JobRow,
  nextJob: JobRow,
  request: Omit<Extract<AuditEntry, { type: "control" }>, "type">,
): Promise<JobRow> {
  if (nextJob === job) return job;
  await appendAudit(tx, nextJob, { type: "control", ...request }, nextJob.updatedAt);
  await saveJob(tx, job, nextJob);
  return nextJob;
}

export async function addFollowUp(tx: Tx, job: JobRow, text: string, now: number): Promise<JobRow> {
  const nextJob = applyFollowUp(job, text, now);
  await tx.messages.insert({ job: job.number, number: nextJob.messageCount, text, createdAt: now });
  emitForJob(tx, nextJob, { type: "job.message", jobId: job.id });
  await saveJob(tx, job, nextJob);
  return nextJob;
}

/** Resumes the paused jobs that match `shouldResume`, except those that wait for approval. */
export async function resumePausedJobs(
  tx: Tx,
  shouldResume: (job: JobRow) => boolean,
  by: string,
  now: number,
): Promise<string[]> {
  const jobs = (await tx.jobs.listByState("paused")).filter(
    (job) => job.reason !== "approval" && shouldResume(job),
  );
  for await (const job of reloadJobs(tx, jobs)) await controlJob(tx, job, { control: "resume", by }, now);
  return jobs.map(({ id }) => id);
}

/** Requests a pause of each running job for which `getPause` returns a cause. */
export async function pauseRunningJobs(
  tx: Tx,
  now: number,
  getPause: (job: JobRow) => Pause | undefined,
): Promise<void> {
  for (const job of await tx.jobs.listByState("running")) {
    const cause = getPause(job);
    if (cause)
      await saveControlChange(tx, job, pauseJob(job, now, cause, "pause_requested"), {
        control: "pause",
        by: cause.reason,
      });
  }
}

/** Resumes the jobs that were paused for `reason` and have `autoResume`. A `login` limits this to that login's jobs. */
export async function autoResumeJobs(
  tx: Tx,
  reason: PauseReason,
  login: string | undefined,
  now: number,
): Promise<void> {
  for (const job of await tx.jobs.listByState("paused")) {
    if (!job.autoResume || job.reason !== reason || (login ?? job.login) !== job.login) continue;
    await isolateJob(tx, job, now, () =>
      saveControlChange(tx, job, autoResumeJob(job, now), { control: "resume", by: `the end of ${reason}` }),
    );
  }
}

/** Returns the actor name that the audit records for `application`. */
export function formatActor(application: string | null): string {
  return application === null ? "owner" : `application ${application}`;
}

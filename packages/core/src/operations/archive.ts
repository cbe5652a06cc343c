import { isTerminal, type Job, toIsoTime } from "@firefly/api";
import { hasStoredCounter, type JobRow, type Queries, type Tx } from "@firefly/store";
import { getRunState } from "../rules/runs";
import { getJobById } from "./find-job";
import { findRun } from "./save-run";

/** Whether a run or a dependant job that may still continue needs the result of `job`. */
async function isNeeded(db: Queries, job: JobRow): Promise<boolean> {
  if (job.runId !== null && !["succeeded", "canceled"].includes(getRunState(await findRun(db, job.runId))))
    return true;
  for (const edge of job.progress?.isAwaited ? await db.dependencies.listDependents(job.number) : []) {
    const dependant = await db.jobs.find(edge.job);
    if (dependant && !isTerminal(dependant.state)) return true;
  }
  return false;
}

export async function removeUnchanged(
  tx: Tx,
  exportedJobs: readonly Pick<Job, "id" | "updatedAt">[],
): Promise<number> {
  // Keyed by number, so that a job that is listed twice decrements its counter only once.
  const unchangedJobs = new Map<number, JobRow>();
  for (const { id, updatedAt } of exportedJobs) {
    const job = await getJobById(tx, id);
    if (job && isTerminal(job.state) && toIsoTime(job.updatedAt) === updatedAt && !(await isNeeded(tx, job)))
      unchangedJobs.set(job.number, job);
  }
  const jobs = [...unchangedJobs.values()];
  await tx.jobs.remove([...unchangedJobs.keys()]);
  for (const { state } of jobs) if (hasStoredCounter(state)) await tx.jobs.adjustCounter(state, -1);
  for (const runId of new Set(jobs.flatMap((job) => job.runId ?? []))) {
    if ((await tx.runs.listSteps(runId)).length === 0) await tx.runs.remove(await findRun(tx, runId));
  }
  return jobs.length;
}

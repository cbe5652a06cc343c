import { type JobState, LIMITS } from "@firefly/api";
import type { JobRow, Queries } from "@firefly/store";

/** One of the jobs that share a branch. */
export interface BranchJob {
  id: string;
  state: JobState;
  check?: string;
  /** The branch's tip commit when this job last worked on it. */
  tip?: string;
}

const getWorkspaceKey = ({ options }: JobRow) => options?.worktree?.path ?? options?.remote?.tenant.id;

const getBranchSeenAt = ({ progress }: JobRow) => progress?.branchSeenAt ?? 0;

/**
 * Returns the jobs that share the worktree of `job`, with the most recent user of the worktree last. A worktree is
 * shared only through a run or a dependency.
 */
export async function listJobsOnBranch(db: Queries, job: JobRow): Promise<BranchJob[]> {
  const relatedJobs: JobRow[] = [];
  const numbers = new Set([job.number]);
  const runs = new Set<string>();
  for (const number of numbers) {
    const relatedJob = await db.jobs.find(number);
    if (!relatedJob || getWorkspaceKey(relatedJob) !== getWorkspaceKey(job)) continue;
    relatedJobs.push(relatedJob);
    for (const edge of await db.dependencies.listDependents(number)) numbers.add(edge.job);
    for (const edge of await db.dependencies.listDependencies(number, LIMITS.dependencies))
      numbers.add(edge.needs);
    if (relatedJob.runId === null || runs.has(relatedJob.runId)) continue;
    runs.add(relatedJob.runId);
    for (const step of await db.runs.listSteps(relatedJob.runId)) numbers.add(step.number);
  }
  return relatedJobs
    .sort((a, b) => getBranchSeenAt(a) - getBranchSeenAt(b) || a.number - b.number)
    .map(({ id, state, options, progress }) => ({
      id,
      state,
      check: options?.check,
      tip: progress?.branch?.tip,
    }));
}

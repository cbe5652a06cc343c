import {
  formatCommand,
  hasSucceededOnBranch,
  hasWorkToReview,
  type Job,
  type JobBranch,
  type Success,
} from "@firefly/api";
import type { Queue } from "@firefly/core";
import type { BranchJob } from "@firefly/core/internal";
import { type BranchStatus, getRepositoryPath, readBranchStatuses } from "@firefly/workspace";
import { join as joinShellWords } from "shlex";

function withoutMerge(job: Job, branch: Success["branch"] = null): Success {
  const next =
    job.changes?.files && branch !== "merged" ? formatCommand({ code: "read_diff", jobId: job.id }) : null;
  return { job, branch, next, where: null, unchecked: [], gone: [], preview: null };
}

interface MergeCommand {
  branch: string;
  /** The checkout to merge in. */
  directory?: string;
  where?: string;
}

/** A merge includes the whole branch, so every job on the branch must have succeeded. */
function withMerge(
  job: Job,
  branchJobs: readonly BranchJob[],
  { branch, directory, where }: MergeCommand,
): Success {
  if (branchJobs.some(({ state }) => state !== "succeeded")) return withoutMerge(job, "unfinished");
  // Git honors this option only in a fast-forward, so `MergePreview.overwritten` is checked as well.
  const words = ["git", ...(directory ? ["-C", directory] : []), "merge", "--no-overwrite-ignore", branch];
  return { ...withoutMerge(job, "ready"), next: joinShellWords(words), where: where ?? null };
}

/**
 * Returns the checks that passed only on commits other than `tip`. A check is valid only for the commit that it ran on.
 */
function listStaleChecks(tip: string | undefined, branchJobs: readonly BranchJob[]): string[] {
  const collectChecks = (jobs: readonly BranchJob[]) => new Set(jobs.flatMap(({ check }) => check ?? []));
  const succeededJobs = branchJobs.filter(({ state }) => state === "succeeded");
  // If no commit was recorded, a job is known to be at the tip only if it is the branch's only job.
  const jobsAtTip = succeededJobs.filter((branchJob) =>
    branchJob.tip ? branchJob.tip === tip : branchJobs.length === 1,
  );
  return [...collectChecks(succeededJobs).difference(collectChecks(jobsAtTip))];
}

/**
 * Builds the review step for a branch on a worker. Only what its jobs reported is known, so it is never shown as
 * merged.
 */
function buildRemoteReview(
  job: Job,
  { name, repository, base }: JobBranch,
  branchJobs: readonly BranchJob[],
): Success {
  const tip = branchJobs.findLast((branchJob) => branchJob.tip)?.tip;
  if (tip === base) return withoutMerge(job);
  const success = withMerge(job, branchJobs, { branch: name, directory: repository, where: `on ${job.on}` });
  return { ...success, unchecked: listStaleChecks(tip, branchJobs) };
}

const getJobCommit = ({ id }: Job, branchJobs: readonly BranchJob[]) =>
  branchJobs.find((branchJob) => branchJob.id === id)?.tip;

function buildLocalStep(job: Job, branchStatus: BranchStatus, branchJobs: readonly BranchJob[]): Success {
  const { worktree, tip, hasBranch, hasCheckout, isPendingRestore, preview, isInHead } = branchStatus;
  if (tip === worktree.base) return withoutMerge(job);
  // A job stays merged when a later job adds commits to its branch. A workflow step represents its whole run, so it
  // does not.
  const jobCommit = job.runId === null && getJobCommit(job, branchJobs);
  if (isInHead(tip) || (jobCommit && jobCommit !== worktree.base && isInHead(jobCommit)))
    return withoutMerge(job, "merged");
  if (!hasBranch) return withoutMerge(job, isPendingRestore ? null : "deleted");
  if (preview?.overwritten.length) return { ...withoutMerge(job, "blocked"), preview };
  const repository = getRepositoryPath(worktree);
  const target = hasCheckout ? { directory: repository } : { where: `in a worktree of ${repository}` };
  return { ...withMerge(job, branchJobs, { branch: worktree.branch, ...target }), preview };
}

function buildLocalReview(job: Job, branchStatus: BranchStatus, branchJobs: readonly BranchJob[]): Success {
  const gone: Success["gone"] = [];
  if (!branchStatus.hasDirectory) gone.push("folder");
  if (!branchStatus.hasBranch) gone.push("branch");
  return {
    ...buildLocalStep({ ...job, worktree: branchStatus.worktree }, branchStatus, branchJobs),
    unchecked: listStaleChecks(branchStatus.tip, branchJobs),
    gone,
  };
}

const hasChangesToReview = (success: Success) =>
  hasWorkToReview(success) && Boolean(success.job.changes?.files);

/** Returns the jobs on each job's branch, by job id. Each branch is queried once. */
async function loadBranchJobs(queue: Queue, jobs: readonly Job[]): Promise<Map<string, BranchJob[]>> {
  const branchJobsById = new Map<string, BranchJob[]>();
  for (const { id } of jobs.filter(hasSucceededOnBranch)) {
    if (branchJobsById.has(id)) continue;
    const branchJobs = await queue.listJobsOnBranch(id);
    for (const branchJob of branchJobs) branchJobsById.set(branchJob.id, branchJobs);
  }
  return branchJobsById;
}

/** Adds the command for reviewing or merging each job's work. Jobs with changes to review are listed first. */
export async function withReviewSteps(queue: Queue, jobs: readonly Job[]): Promise<Success[]> {
  const branchJobsById = await loadBranchJobs(queue, jobs);
  const getBranchJobs = ({ id }: Job) => branchJobsById.get(id) ?? [];
  const branchStatuses = await readBranchStatuses(
    jobs.flatMap((job) =>
      job.worktree ? { worktree: job.worktree, commit: getJobCommit(job, getBranchJobs(job)) } : [],
    ),
  );

  const entries = jobs.map((job) => {
    const { worktree, remoteBranch } = job;
    if (remoteBranch) return buildRemoteReview(job, remoteBranch, getBranchJobs(job));
    const branchStatus = worktree && branchStatuses.get(worktree.path);
    return branchStatus ? buildLocalReview(job, branchStatus, getBranchJobs(job)) : withoutMerge(job);
  });
  return [...entries.filter(hasChangesToReview), ...entries.filter((entry) => !hasChangesToReview(entry))];
}

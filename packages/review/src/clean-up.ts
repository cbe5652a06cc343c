import {
  type Cleaned,
  type CleanRequest,
  getErrorMessage,
  isTerminal,
  JOB_STATES,
  type Job,
  Refusal,
  shortId,
} from "@firefly/api";
import { isWithin } from "@firefly/api/node";
import type { Jobs } from "@firefly/core";
import { getJobById, listWorkspaces, needsSnapshots } from "@firefly/core/internal";
import type { Queries } from "@firefly/store";
import { cleanWorktrees, pruneSnapshots, type Workspaces } from "@firefly/workspace";
import { findFirstJob } from "./occupancy";

const UNFINISHED_STATES = JOB_STATES.filter((state) => !isTerminal(state));

export interface CleanServices {
  jobs: Jobs;
  db: Queries;
  workspaces: Workspaces;
}

async function describeUse(path: string, jobs: Jobs): Promise<string | undefined> {
  const isUsingWorktree = ({ cwd, worktree }: Job) =>
    worktree?.path === path || (cwd !== null && isWithin(cwd, path));
  const activeJob = await findFirstJob(UNFINISHED_STATES, jobs, isUsingWorktree);
  return activeJob && `job ${shortId(activeJob.id)} is ${activeJob.state}`;
}

async function getLocalJob(reference: string, { jobs, workspaces }: CleanServices): Promise<Job> {
  const job = await jobs.get(reference);
  const isLocal = !job.remoteBranch && (job.machine ?? undefined) === workspaces.machine;
  if (isLocal) return job;
  throw new Refusal(
    "STATE_CONFLICT",
    `The workspace of job ${shortId(job.id)} is on ${job.on ?? job.machine}, so it cannot be cleaned here.`,
  );
}

/** Removes the worktrees that no unfinished job uses and that have no unsaved work, and the snapshots that no job needs. */
export async function cleanUp(services: CleanServices, request: CleanRequest): Promise<Cleaned> {
  const { jobs, db, workspaces } = services;
  const { dryRun = false, force } = request;
  const selectedJobs =
    request.jobs && (await Promise.all(request.jobs.map((job) => getLocalJob(job, services))));
  const { removed, kept } = await cleanWorktrees(workspaces.worktreesDirectory, {
    paths: selectedJobs?.flatMap(({ worktree }) => worktree?.path ?? []),
    dryRun,
    force,
    describeUse: (path) => describeUse(path, jobs),
  });
  for (const { id, cwd, worktree } of selectedJobs ?? [])
    if (!worktree && cwd) kept.push({ path: cwd, why: `job ${shortId(id)} has no worktree` });

  let snapshotBytes = 0;
  try {
    snapshotBytes = await pruneSnapshots(workspaces, {
      jobIds: selectedJobs?.map(({ id }) => id),
      dryRun,
      force,
      needsSnapshots: (jobId) =>
        getJobById(db, jobId).then((job) => job !== undefined && needsSnapshots(job)),
      listSites: async () => (await listWorkspaces(db)).snapshotSites,
    });
  } catch (error) {
    kept.push({ path: workspaces.snapshotDirectory, why: getErrorMessage(error) });
  }
  return { removed, kept, snapshotBytes, dryRun };
}

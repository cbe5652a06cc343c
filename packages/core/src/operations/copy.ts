import type { JobSite, Worktree } from "@firefly/api";
import type { JobRow, Queries, Tx } from "@firefly/store";
import { qualifyLogin } from "../rules/machines";
import { getPartition } from "../rules/partitions";
import { pauseJob } from "../rules/state-transition";
import { getDevice, isPrivateWorkspace } from "../rules/workspace";
import { getJobSite, needsSnapshots } from "../views/job-site";
import { interruptLostAttempts } from "./attempts";
import { saveJob } from "./save-job";

/** Maps a path to its location in the copy. Most paths are unchanged. */
export type RelocatePath = (path: string) => string;

const PAGE_SIZE = 1000;

async function* iterateJobs(db: Queries): AsyncIterable<JobRow> {
  let page: JobRow[] = [];
  do {
    page = await db.jobs.list({ before: page.at(-1)?.number ?? Number.MAX_SAFE_INTEGER, limit: PAGE_SIZE });
    yield* page;
  } while (page.length === PAGE_SIZE);
}

export interface WorkspaceInventory {
  scratchDirectories: string[];
  /** The `scratchDirectories` in which an attempt has started, and which therefore must exist. */
  usedScratchDirectories: Set<string>;
  worktrees: Worktree[];
  /** The agents on whose machines jobs have run in dedicated workspaces. */
  remoteAgentNames: string[];
  /** The jobs whose snapshots a later diff would read. */
  snapshotSites: JobSite[];
  jobs: number;
}

/** Lists the workspaces that were created for jobs, and counts the jobs. */
export async function listWorkspaces(db: Queries): Promise<WorkspaceInventory> {
  const scratchDirectories = new Set<string>();
  const worktrees = new Map<string, Worktree>();
  const usedScratchDirectories = new Set<string>();
  const remoteAgentNames = new Set<string>();
  const snapshotSites: JobSite[] = [];
  let jobCount = 0;
  for await (const job of iterateJobs(db)) {
    const { options, cwd, on, attemptCount } = job;
    const site = needsSnapshots(job) && getJobSite(job);
    if (site) snapshotSites.push(site);
    jobCount += 1;
    if (options?.scratch && cwd) scratchDirectories.add(cwd);
    if (options?.scratch && cwd && attemptCount > 0) usedScratchDirectories.add(cwd);
    if (on && options?.remote && attemptCount > 0 && isPrivateWorkspace(cwd, options.remote))
      remoteAgentNames.add(on);
    if (options?.worktree) worktrees.set(options.worktree.path, options.worktree);
  }
  return {
    scratchDirectories: [...scratchDirectories],
    usedScratchDirectories,
    worktrees: [...worktrees.values()],
    remoteAgentNames: [...remoteAgentNames],
    snapshotSites,
    jobs: jobCount,
  };
}

/**
 * Makes a restored database safe to use alongside its original: no job runs until it is resumed, no live attempt
 * remains whose processes recovery would terminate, and its workspaces are relocated.
 */
export async function isolateRestoredCopy(tx: Tx, relocate: RelocatePath, now: number): Promise<void> {
  await interruptLostAttempts(tx, () => true, now);

  for (const { target } of await tx.notifications.listTargets()) await tx.notifications.removeAll({ target });

  for await (const storedJob of iterateJobs(tx)) {
    const job = relocateJob(storedJob, relocate, now);
    if (job.cwd !== storedJob.cwd) await tx.jobs.amend(job);
    if (job.state === "queued" || job.autoResume) {
      await saveJob(tx, job, pauseJob(job, now, { reason: "shutdown", detail: "restored from a backup" }));
    }
  }
}

/** A worktree also gets a new branch, since the original continues to commit to the old branch. */
function relocateJob(job: JobRow, relocate: RelocatePath, now: number): JobRow {
  const oldWorktree = job.options?.worktree;
  const worktree = oldWorktree && {
    ...oldWorktree,
    path: relocate(oldWorktree.path),
    branch: `${oldWorktree.branch}-restored-${now.toString(36)}`,
  };
  return {
    ...job,
    cwd: job.cwd && relocate(job.cwd),
    lockDirectory: job.lockDirectory && relocate(job.lockDirectory),
    options: job.options && { ...job.options, worktree },
  };
}

/**
 * Assigns the local jobs, gates and logins of a single-machine database to `machine`, before other machines share the
 * database.
 */
export async function assignToMachine(tx: Tx, machine: string): Promise<void> {
  // The logins of devices and chats already contain an @. The operator's gate is global, and is not renamed.
  const qualifyLoginName = (name: string) => (name.includes("@") ? name : qualifyLogin(name, machine));
  for await (const storedJob of iterateJobs(tx)) {
    if (getDevice(storedJob)) continue;
    const job = { ...storedJob, machine, login: qualifyLoginName(storedJob.login) };
    await tx.jobs.amend(job);
    if (job.partition !== null) await tx.jobs.update({ ...job, partition: getPartition(job) });
  }
  for (const gate of (await tx.gates.list()).filter(({ reason }) => reason !== "dispatch")) {
    await tx.gates.remove(gate);
    await tx.gates.save({ ...gate, name: qualifyLoginName(gate.name) });
  }
  for (const login of await tx.logins.list()) {
    await tx.logins.remove(login);
    await tx.logins.save({ ...login, name: qualifyLoginName(login.name) });
  }
}

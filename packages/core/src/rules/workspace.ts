import { CHANNEL, type RemoteWorkspace, type SubmitterEnvironment } from "@firefly/api";
import type { JobOptions, JobRow } from "@firefly/store";

/** Where and how a job runs, as resolved by the caller from the job's profile. */
export interface Placement {
  profile: string;
  /** Jobs with the same login share a gate. The default is the profile's name. */
  login?: string;
  /** For a request with `environment` that runs on this machine: its storable form, and the login that it selects. */
  submitter?: { path?: string; environment: SubmitterEnvironment; login: string };
  /** When several machines share a database, the machine that these paths belong to. */
  machine?: string;
  /** A real path, or null when the job specifies no directory. */
  cwd: string | null;
  /** Whether the job can write, and therefore needs exclusive use of its directory. */
  writes: boolean;
  /** The agent or channel that the job is addressed to. For an agent, `cwd` is a name defined by the agent's device. */
  on?: string;
  /** Whether the remote device should create a worktree. */
  remoteWorktree?: RemoteWorkspace["worktree"];
  /** Names a new scratch directory or worktree on this machine. Without it, the job runs in `cwd`. */
  planLocalWorkspace?(workspaceOwner: WorkspaceOwner): Workspace;
}

export interface Workspace
  extends Pick<JobOptions, "scratch" | "worktree" | "remote" | "sharesWorkspace" | "earlierSetups"> {
  cwd: string | null;
  /** Defaults to `Placement.machine`. */
  machine?: string;
}

/**
 * Identifies the job or run that a workspace is created for. `isNameUnique` is true if no other job can request a
 * branch with that `name`.
 */
export interface WorkspaceOwner {
  id: string;
  name: string | undefined;
  isNameUnique: boolean;
}

export function planWorkspace(placement: Placement, workspaceOwner: WorkspaceOwner): Workspace {
  const { cwd, remoteWorktree: worktree = false } = placement;
  if (getDevice(placement))
    return { cwd, remote: { tenant: { id: workspaceOwner.id, name: workspaceOwner.name }, worktree } };
  return placement.planLocalWorkspace?.(workspaceOwner) ?? { cwd };
}

export function getSharedWorkspace({ cwd, machine, options }: JobRow): Workspace {
  const setups = [...new Set([options?.earlierSetups ?? [], options?.setup ?? []].flat())];
  return {
    cwd,
    machine,
    scratch: options?.scratch,
    worktree: options?.worktree,
    remote: options?.remote,
    sharesWorkspace: true,
    earlierSetups: setups.length > 0 ? setups : undefined,
  };
}

/** Returns the agent whose machine runs the job, or null for this machine. */
export function getDevice({ on = null }: { on?: string | null }): string | null {
  return on === CHANNEL ? null : on;
}

/**
 * Whether a job addressed to `on` can reuse the workspace of `previousJob`. A workspace cannot change machines, and a
 * chat works only in its own directory.
 */
export function canReuseWorkspace(previousJob: JobRow, on: string | undefined): boolean {
  return (
    on !== CHANNEL &&
    getDevice(previousJob) === getDevice({ on }) &&
    (previousJob.on !== CHANNEL || previousJob.cwd !== null)
  );
}

export function isPrivateWorkspace(cwd: string | null, { worktree }: RemoteWorkspace): boolean {
  return cwd === null || worktree === true;
}

/**
 * Returns the directory that a job with write access locks. A remote directory gets a key that cannot collide with a
 * local path.
 */
export function getLockDirectory(
  { cwd, worktree, remote }: Workspace,
  on: string | undefined,
): string | null {
  if (!remote) return worktree?.path ?? cwd;
  return JSON.stringify([on, isPrivateWorkspace(cwd, remote) ? remote.tenant.id : cwd]);
}

import { CHANNEL } from "@firefly/api";
import { isWithin } from "@firefly/api/node";
import type { JobRow } from "@firefly/store";
import type { Claimant, HostOptions } from "../hosts/protocol";
import { hasMachineAffinity, isMovable, qualifyLogin } from "./machines";
import { isPrivateWorkspace } from "./workspace";

/**
 * Ready jobs are grouped into partitions, one per combination of constraints that can block a job. A claim inspects
 * only the first job of each partition, so any number of blocked jobs in a partition cost one step.
 */
export interface Partition {
  profile: string;
  login: string;
  /** The directory that the partition's jobs still need to lock. */
  directory: string | null;
  /** Set for jobs addressed to an agent or a chat. `cwd` is the chat's directory. */
  address: { on: string; cwd: string | null; needsRunner: boolean } | null;
  /** The machine that the partition's jobs are pinned to, if any. */
  machine: string;
  isMovable: boolean;
}

/**
 * Placeholder directory for every workspace that does not exist yet. Only a job that locks a common ancestor of all
 * workspaces can block such jobs.
 */
export const NEW_WORKSPACE = "";

export function getPartition(job: JobRow): string {
  const { scratch, worktree, remote, sharesWorkspace } = job.options ?? {};
  const hasPrivateWorkspace = scratch || worktree || (remote && isPrivateWorkspace(job.cwd, remote));
  const isNew =
    hasPrivateWorkspace && !sharesWorkspace && job.attemptCount === 0 && job.lockDirectory !== null;
  const keyParts = [job.profile, job.login, isNew ? NEW_WORKSPACE : getDirectoryToLock(job)];
  if (job.on === null && !hasMachineAffinity(job)) return JSON.stringify(keyParts);
  return JSON.stringify([...keyParts, job.on && getAddress(job, job.on), job.machine, isMovable(job)]);
}

function getAddress({ cwd, options }: JobRow, on: string): Partition["address"] {
  const needsRunner = Boolean(options?.setup || options?.check || options?.remote?.worktree === true);
  return { on, cwd: on === CHANNEL ? cwd : null, needsRunner };
}

export function parsePartition(partition: string): Partition {
  const [profile, login, directory, address = null, machine = "", isMovable = false] = JSON.parse(partition);
  return { profile, login, directory, address, machine, isMovable };
}

/** Returns the login under which `host` would run the jobs of `partition`, or undefined if `host` cannot run them. */
export function findHostLogin(host: Claimant, partition: Partition): string | undefined {
  if (!canServePartition(host, partition)) return undefined;
  const { machine = "" } = host;
  if (partition.address || partition.machine === "" || partition.machine === machine) return partition.login;
  const migrationTarget = partition.isMovable ? host.getTransferTarget?.(partition.profile) : undefined;
  return migrationTarget && qualifyLogin(migrationTarget.login, machine);
}

function canServePartition(
  { profiles, on, dirs, isInteractive }: HostOptions,
  { profile, address }: Partition,
): boolean {
  if (on !== address?.on || (profiles && !profiles.includes(profile))) return false;
  if (!address) return true;
  const { cwd, needsRunner } = address;
  if (isInteractive && needsRunner) return false;
  return cwd === null || !dirs || dirs.some((dir) => isWithin(cwd, dir));
}

export function getDirectoryToLock(job: JobRow): string | null {
  return job.holdsDirectory ? null : job.lockDirectory;
}

/** Returns the job in `holders` that locks `directory` on `machine`, or an ancestor or descendant of it. */
export function findLockHolder(
  directory: string,
  machine: string,
  holders: readonly JobRow[],
): JobRow | undefined {
  return holders.find(
    ({ lockDirectory: lockedDirectory, machine: holderMachine }) =>
      lockedDirectory !== null &&
      holderMachine === machine &&
      (isWithin(directory, lockedDirectory) || isWithin(lockedDirectory, directory)),
  );
}

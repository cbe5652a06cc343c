import { existsSync } from "node:fs";
import { lstat, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import type { JobSite } from "@firefly/api";
import { shortId } from "@firefly/api";
import { withLock } from "./locks";
import type { Workspaces } from "./workspaces";

const JOB_ID = /^[\da-f-]{36}$/;
const SHARED_STORE_ENTRY = /^(?:HEAD|objects|refs|(?:start|index)-.*)$/;

export interface PruneOptions {
  /** The default is every job. */
  jobIds?: readonly string[];
  dryRun?: boolean;
  /** Deletes the shared store even if a job's snapshots could not be copied out of it. */
  force?: boolean;
  /** Whether the job is running, or a later diff of it would read its snapshots. */
  needsSnapshots(jobId: string): Promise<boolean>;
  /** Lists every job that needs its snapshots. */
  listSites(): Promise<JobSite[]>;
}

/** Returns the total size in bytes of the files at or below `path`. */
async function measureSize(path: string): Promise<number> {
  const stats = await lstat(path);
  if (!stats.isDirectory()) return stats.size;
  let byteCount = 0;
  for (const name of await readdir(path)) byteCount += await measureSize(join(path, name));
  return byteCount;
}

/** Deletes the snapshots that no job needs, and returns their size in bytes. */
export async function pruneSnapshots(workspaces: Workspaces, options: PruneOptions): Promise<number> {
  const { snapshotDirectory } = workspaces;
  const names = existsSync(snapshotDirectory) ? await readdir(snapshotDirectory) : [];
  let byteCount = 0;
  async function removeEntry(name: string): Promise<void> {
    const path = join(snapshotDirectory, name);
    if (!existsSync(path)) return;
    byteCount += await measureSize(path);
    if (!options.dryRun) await rm(path, { recursive: true, force: true });
  }

  for (const jobId of options.jobIds ?? names.filter((name) => JOB_ID.test(name))) {
    const { directory } = workspaces.getJobStore(jobId);
    await withLock(directory, async () => (await options.needsSnapshots(jobId)) || removeEntry(jobId));
  }

  const sharedEntries = names.filter((name) => SHARED_STORE_ENTRY.test(name));
  if (options.jobIds || sharedEntries.length === 0) return byteCount;
  for (const site of options.dryRun ? [] : await options.listSites()) {
    if ((await workspaces.migrateSnapshots(site)) || options.force) continue;
    throw new Error(
      `job ${shortId(site.jobId)} needs them, and its repository cannot be read. --force deletes them`,
    );
  }
  // HEAD sorts first, so a store that is partly deleted no longer counts as one.
  for (const name of sharedEntries.sort()) await removeEntry(name);
  return byteCount;
}

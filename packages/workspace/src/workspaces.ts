import { existsSync } from "node:fs";
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Worktree } from "@firefly/api";
import { type Changes, type JobSite, WORKTREES_DIRECTORY } from "@firefly/api";
import { getSourceEnvironment } from "@firefly/system";
import { getRepositoryPath, resolveLastCommit } from "./branch";
import { isInRepository } from "./checkout";
import { Git } from "./git";
import { type DiffEntry, writeIndexEntries } from "./index-entries";
import { withLock } from "./locks";
import { computeChanges } from "./patch";
import { locateRepository } from "./relocation";
import { applyRestoredPatch } from "./restored-worktree";
import { readJsonSidecar, SIDECAR } from "./sidecars";
import { SnapshotStore } from "./snapshot-store";
import { Snapshots } from "./snapshots";
import { loadStart } from "./starting-point";
import { isCheckedOut, openWorktree } from "./worktree-record";

/** The directory in which Firefly keeps scratch workspaces, worktrees and snapshots. */
export class Workspaces {
  readonly worktreesDirectory: string;
  /** The directory that has one `SnapshotStore` for each job, named by the job's id. */
  readonly snapshotDirectory: string;
  /** In format 1, the snapshot directory is itself one store that all jobs share. */
  readonly sharedStore: SnapshotStore;

  /** `machine` is this machine's name among the machines that share a database. */
  constructor(
    readonly directory: string,
    readonly machine?: string,
  ) {
    this.worktreesDirectory = join(directory, WORKTREES_DIRECTORY);
    this.snapshotDirectory = join(directory, "snapshots");
    this.sharedStore = new SnapshotStore(this.snapshotDirectory);
  }

  getJobStore(jobId: string): SnapshotStore {
    return new SnapshotStore(join(this.snapshotDirectory, jobId));
  }

  /**
   * Returns undefined for a user's directory outside any repository, since such a directory could be arbitrarily large.
   */
  async openSnapshots(site: JobSite): Promise<Snapshots | undefined> {
    const { cwd, scratch, worktree } = site;
    await this.migrateSnapshots(site);
    const store = this.getJobStore(site.jobId);
    const context = { environment: getSourceEnvironment(site) };
    if (scratch) return Snapshots.forScratch(store, cwd, context);
    if (worktree) return Snapshots.forWorktree(store, openWorktree(worktree.path, context));
    return isInRepository(cwd) ? Snapshots.forCheckout(store, new Git(cwd, context)) : undefined;
  }

  /**
   * Computes the changes of an attempt that has recorded none. A worktree that is not checked out is read from its
   * branch.
   */
  async computeChangesSince(site: JobSite, startId: string): Promise<Changes | undefined> {
    const { worktree } = site;
    if (!worktree || isCheckedOut(worktree))
      return (await this.openSnapshots(site))?.computeChangesSince(startId);
    await this.migrateSnapshots(site);
    const store = this.getJobStore(site.jobId);
    const { git, tree } = await readWorktreeTree(worktree, store);
    return computeChanges(git, (await loadStart(store.directory, startId)).tree, tree);
  }

  /** Computes all of a worktree's changes since its base, by any job, committed or not. */
  async computeBranchChanges(worktree: Worktree): Promise<Changes> {
    await using directory = await mkdtempDisposable(join(tmpdir(), "firefly-snapshot-"));
    const { git, tree } = await readWorktreeTree(worktree, new SnapshotStore(directory.path));
    return await computeChanges(git, worktree.base, tree);
  }

  /** Copies the snapshots that the job still needs to `destination`. Returns false if they cannot be read. */
  async copySnapshots(site: JobSite, destination: SnapshotStore): Promise<boolean> {
    const { jobId, cwd, scratch, worktree, baseline } = site;
    const source = [this.getJobStore(jobId), this.sharedStore].find(({ exists }) => exists);
    if (!baseline || !source) return true;
    const listObjects = async () => {
      const context = { environment: getSourceEnvironment(site) };
      if (scratch)
        return source.listRequiredObjects(new Git(source.directory, context, { GIT_DIR: "." }), baseline);
      const origin = new Git(worktree ? getRepositoryPath(locateRepository(worktree)) : cwd, context);
      return source.listRequiredObjects(source.attach(origin, [await origin.getObjectDirectory()]), baseline);
    };
    const objectIds = await listObjects().catch(() => undefined);
    if (objectIds) await source.copyTo(destination, baseline.start, objectIds);
    return objectIds !== undefined;
  }

  /**
   * Copies the job's snapshots from `sharedStore` to its own store, if it has none yet. Returns false if they cannot be
   * read.
   */
  async migrateSnapshots(site: JobSite): Promise<boolean> {
    if (!site.baseline || !this.sharedStore.exists) return true;
    const store = this.getJobStore(site.jobId);
    return withLock(store.directory, async () => store.exists || this.copySnapshots(site, store));
  }
}

/** Returns the worktree's files as a tree, and a git that can read it. New objects go to `store`. */
export async function readWorktreeTree(
  worktree: Worktree,
  store: SnapshotStore,
): Promise<{ git: Git; tree: string }> {
  const { path } = worktree;
  await store.create();
  if (isCheckedOut(worktree)) {
    const snapshots = await Snapshots.forWorktree(store, openWorktree(path));
    return { git: snapshots.git, tree: await snapshots.captureTree() };
  }
  const origin = new Git(getRepositoryPath(locateRepository(worktree)));
  const restoredObjects = [path + SIDECAR.restoredObjects].filter(existsSync);
  const git = store.attach(origin, [await origin.getObjectDirectory(), ...restoredObjects]);
  const tree = await store.buildTree(git, async (indexGit) => {
    await indexGit.runForBytes(["read-tree", await resolveLastCommit(git, worktree)]);
    await applyRestoredPatch(indexGit, path, "--cached");
    await writeIndexEntries(indexGit, readJsonSidecar<DiffEntry[]>(path, "restoredOversized") ?? []);
  });
  return { git, tree };
}

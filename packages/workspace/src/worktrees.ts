import { existsSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Worktree } from "@firefly/api";
import { writeFileAtomically } from "@firefly/system";
import {
  assertNotCheckedOut,
  claimBranch,
  ensureBranch,
  getBranchRef,
  getMissingRepositoryMessage,
  getRepositoryPath,
} from "./branch";
import { Git } from "./git";
import { withLock } from "./locks";
import {
  applyRestoredPatch,
  importRestoredObjects,
  isPendingRestore,
  moveRestoredFiles,
  removeAppliedSidecars,
} from "./restored-worktree";
import type { GitContext } from "./run-git";
import { SIDECAR, type WorktreeRecord } from "./sidecars";
import {
  createPinnedGit,
  isCheckedOut,
  openWorktree,
  saveRepair,
  writeWorktreeRecord,
} from "./worktree-record";

/**
 * Runs `action` in the worktree's repository under a per-repository lock, since git cannot add two worktrees
 * concurrently.
 */
export function withRepositoryLock<Result>(
  worktree: Worktree,
  context: GitContext,
  action: (origin: Git) => Promise<Result>,
): Promise<Result> {
  const { main, repository } = worktree;
  const origin = new Git(getRepositoryPath(worktree), context);
  return withLock(`repository ${main ?? repository}`, () => action(origin), context.signal);
}

/** Checks the worktree out unless it exists, and returns whether its setup has yet to pass. */
export function ensureWorktree(
  worktree: Omit<WorktreeRecord, "gitDir">,
  context: GitContext = {},
): Promise<boolean> {
  const { path } = worktree;
  const ensureCheckedOut = async () => {
    await (isCheckedOut(worktree) ? reopenWorktree(worktree, context) : createWorktree(worktree, context));
    if (isPendingRestore(path)) await removeAppliedSidecars(path);
    return existsSync(path + SIDECAR.pendingSetup);
  };
  return withLock(path, ensureCheckedOut, context.signal);
}

async function reopenWorktree(worktree: Worktree, context: GitContext): Promise<void> {
  await saveRepair(worktree.path);
  const { git } = openWorktree(worktree.path, context);
  // If the user has renamed the branch, the job's own commits must not go to the renamed branch.
  if ((await ensureBranch(git, worktree)).isMissing)
    await git.runForText(["symbolic-ref", "HEAD", getBranchRef(worktree)]);
}

/** Creates the worktree. If it was cleaned or restored, its earlier work is checked out again. */
async function createWorktree(worktree: Worktree, context: GitContext): Promise<void> {
  const { path, branch } = worktree;
  if (!existsSync(getRepositoryPath(worktree))) throw new Error(getMissingRepositoryMessage(worktree));
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await rm(path + SIDECAR.label, { force: true });
  // No job has run in a directory that has no worktree record. This also unregisters a worktree that was deleted
  // manually.
  const discardWorktree = (origin: Git) =>
    origin.tryRunForText(["worktree", "remove", "--force", "--force", path]);
  try {
    await withRepositoryLock(worktree, context, async (origin) => {
      await discardWorktree(origin);
      await importRestoredObjects(origin, path);
      await claimBranch(origin, worktree);
      await origin.runForText(["worktree", "add", "--no-checkout", path, branch]).catch(async (error) => {
        await assertNotCheckedOut(origin, worktree);
        throw error;
      });
    });
    const record = { ...worktree, gitDir: await isolateWorktree(new Git(path, context)) };
    const git = createPinnedGit(record, context);
    await git.runForText(["reset", "--hard", "--quiet"]);
    await applyRestoredPatch(git, path);
    await writeFileAtomically(path + SIDECAR.pendingSetup, "");
    await writeWorktreeRecord(record);
  } catch (error) {
    // `clean` would never find a partial checkout, since it has no worktree record.
    await withRepositoryLock(worktree, { ...context, signal: undefined }, discardWorktree);
    throw error;
  }
}

/**
 * Returns a new worktree's git directory, and overrides `core.worktree` and `core.bare` if necessary. With
 * `extensions.worktreeConfig`, the repository's values apply here too, and would redirect the job's git to the user's
 * checkout.
 */
async function isolateWorktree(git: Git): Promise<string> {
  const output = await git.runForText([
    "rev-parse",
    "--absolute-git-dir",
    "--is-inside-work-tree",
    "--show-prefix",
  ]);
  const [gitDir = "", isInside, prefix] = output.split("\n");
  if (isInside === "true" && !prefix) return gitDir;
  for (const setting of Object.entries({ "core.bare": "false", "core.worktree": git.directory }))
    await git.runForText(["config", "--file", join(gitDir, "config.worktree"), ...setting]);
  return gitDir;
}

export async function markSetupComplete({ path }: Worktree): Promise<void> {
  await moveRestoredFiles(path);
  await rm(path + SIDECAR.pendingSetup, { force: true });
}

import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Worktree } from "@firefly/api";
import { summarize } from "@firefly/api";
import { Artifacts } from "./artifacts";
import { ensureBranch, getBranchRef, readBranchState, saveTip } from "./branch";
import { Exclusions } from "./exclusions";
import { flushCommits } from "./flush";
import type { Git } from "./git";
import { buildIdentityEnv } from "./identity";
import { listNewCommits, readAttemptStart, saveAttemptStart, saveOwnCommits } from "./own-commits";
import { purgeCommits, purgeIndex } from "./purge";
import { isPendingRestore } from "./restored-worktree";
import type { GitContext } from "./run-git";
import { clearIndexFlags, listUnstaged, stagePaths } from "./staging";
import {
  findUnfinishedOperation,
  listUnresolvedConflicts,
  type UnfinishedOperation,
} from "./unfinished-operation";
import { openWorktree, resetGitFile } from "./worktree-record";

/** The worktree's own lock files. The job's processes have exited, so a remaining lock was left by a killed process. */
const LOCK_FILES = ["index.lock", "HEAD.lock", "reftable/tables.list.lock"];

/** Ten times git's default. */
const BRANCH_LOCK_TIMEOUT_SETTING = "core.filesRefLockTimeout=1000";

/**
 * Call this before an attempt writes in the worktree. `commitWork` never rewrites the commits that exist at that point.
 */
export async function beginWork(worktree: Worktree, context?: GitContext): Promise<void> {
  const opened = openWorktree(worktree.path, context);
  await Artifacts.recoverInterruptedStep(opened);
  if (readAttemptStart(worktree)) return;
  // Pruned only after the previous attempt's work is committed, because its commits could contain a file that has since
  // been deleted.
  if (!isPendingRestore(worktree.path)) {
    const artifacts = new Artifacts(opened);
    // `pruneDeleted` follows a renamed file by its record, which `pruneEdits` would delete.
    await artifacts.pruneDeleted();
    await artifacts.pruneEdits();
  }
  const { tip } = await readBranchState(opened.git, worktree);
  await saveAttemptStart(opened.git, worktree, tip);
}

/** Commits the job's work to the worktree's branch. Returns the commit, or undefined when there was nothing new. */
export async function commitWork(
  worktree: Worktree,
  message: string,
  context?: GitContext,
): Promise<string | undefined> {
  const opened = openWorktree(worktree.path, context);
  const { record } = opened;
  // The commit must be durable before the job's success is recorded.
  const git = await opened.git.withFsync();
  for (const lock of LOCK_FILES) await rm(join(record.gitDir, lock), { force: true });
  await resetGitFile(record);
  await Artifacts.recoverInterruptedStep(opened);
  const exclusions = new Exclusions(opened);
  const pendingOperation = await stageWork(git, record.gitDir, exclusions);

  const { tip, head } = await ensureBranch(git, worktree);
  const start = readAttemptStart(worktree) ?? { tip, refs: [] };
  const newCommits = await listNewCommits(git, worktree, start, [tip, head]);
  const getPurged = await purgeCommits(git, start.tip, newCommits, exclusions);
  const ownCommits = newCommits.map(getPurged);
  // If the job switched to another branch, its commits are kept as a parent, and that branch is not modified.
  const parents = [...new Set([getPurged(tip), getPurged(head), ...(pendingOperation?.parents ?? [])])];
  await purgeIndex(git, parents, exclusions);
  const tree = await git.runForText(["write-tree"]);

  let newTip = parents[0] ?? tip;
  if (parents.length > 1 || tree !== (await git.runForText(["rev-parse", `${newTip}^{tree}`]))) {
    const args = ["commit-tree", "--no-gpg-sign", ...parents.flatMap((parent) => ["-p", parent]), tree];
    newTip = await git.withEnv(await buildIdentityEnv(git)).runForText(args, { input: message });
    ownCommits.push(newTip);
  }
  if (newTip !== tip) {
    await moveBranch(git, getBranchRef(worktree), tip, newTip);
    await git.runForText(["symbolic-ref", "HEAD", getBranchRef(worktree)]);
  }
  if (pendingOperation) await git.runForText([pendingOperation.name, "--quit"]);
  if (newTip !== start.tip) await flushCommits(git, getBranchRef(worktree), start.tip);
  await saveTip(worktree, newTip);
  await saveOwnCommits(git, worktree, start, ownCommits);
  return newTip === tip ? undefined : newTip;
}

/**
 * Stages the job's work, and returns the unfinished git operation that a commit will conclude, if any. If a commit
 * cannot conclude it, throws and leaves the operation resumable.
 */
async function stageWork(
  git: Git,
  gitDir: string,
  exclusions: Exclusions,
): Promise<UnfinishedOperation | undefined> {
  const [unfinished, { conflicts }] = await Promise.all([
    findUnfinishedOperation(git, gitDir),
    clearIndexFlags(git, gitDir),
  ]);
  if (unfinished && !unfinished.parents)
    throw new Error(`a ${unfinished.name} is unfinished. Finish or abort it in the worktree.`);
  const unresolved = await listUnresolvedConflicts(git, conflicts);
  if (unresolved.length > 0)
    throw new Error(`conflicts remain in ${summarize(unresolved.join(", "))}. Resolve and git add them.`);
  const { modified, untracked } = await listUnstaged(git, exclusions);
  await stagePaths(git, [...new Set([...conflicts, ...modified, ...untracked])]);
  return unfinished;
}

/**
 * The user's git may hold the ref lock briefly, so the lock is removed as stale only if it outlasts the lock timeout.
 */
async function moveBranch(git: Git, ref: string, from: string, to: string): Promise<void> {
  const updateRef = () =>
    git.withSetting(BRANCH_LOCK_TIMEOUT_SETTING).runForText(["update-ref", ref, to, from]);
  await updateRef().catch(async (error) => {
    const lock = resolve(git.directory, await git.runForText(["rev-parse", "--git-path", `${ref}.lock`]));
    if (!existsSync(lock)) throw error;
    await rm(lock);
    await updateRef();
  });
}

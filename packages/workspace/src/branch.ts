import { existsSync } from "node:fs";
import { join } from "node:path";
import type { JobBranch, Worktree } from "@firefly/api";
import { writeFileAtomically } from "@firefly/system";
import type { Git } from "./git";
import { readSidecar, SIDECAR } from "./sidecars";

export const getBranchRef = ({ branch }: Worktree): string => `refs/heads/${branch}`;

/** Resolves each of `names` to a commit id, or to undefined, in one git call. */
export async function resolveCommits(git: Git, ...names: string[]): Promise<(string | undefined)[]> {
  const input = names.map((name) => `${name}^{commit}\n`).join("");
  const output = await git.runForText(["cat-file", "--batch-check=%(objectname)"], { input });
  return output.split("\n").map((line) => line.match(/^[\da-f]+$/)?.[0]);
}

async function resolveCommit(git: Git, name: string): Promise<string | undefined> {
  return (await resolveCommits(git, name))[0];
}

/** Returns the checkout that the job was submitted from, or the main checkout if the former has been removed. */
export function getRepositoryPath({ repository, main }: Worktree): string {
  return main && !existsSync(join(repository, ".git")) ? main : repository;
}

export function getMissingRepositoryMessage(worktree: Worktree): string {
  const repository = getRepositoryPath(worktree);
  if (existsSync(repository)) return `the repository ${repository} no longer has this worktree registered.`;
  return `its repository ${repository} no longer exists. If it was moved, run "git worktree repair" in it, or move it back.`;
}

export function saveTip({ path }: Worktree, commit: string): Promise<void> {
  return writeFileAtomically(path + SIDECAR.tip, commit);
}

export function readSavedTip({ path }: Worktree): string | undefined {
  return readSidecar(path, "tip");
}

/** Returns the branch's tip. If the branch was deleted, returns the saved tip, or else `worktree.base`. */
export async function resolveLastCommit(git: Git, worktree: Worktree): Promise<string> {
  return (await resolveCommit(git, getBranchRef(worktree))) ?? readSavedTip(worktree) ?? worktree.base;
}

/** Creates the branch for a worktree that is about to be checked out, unless Firefly has already created it. */
export async function claimBranch(origin: Git, worktree: Worktree): Promise<void> {
  const { branch, base } = worktree;
  const tip = await resolveCommit(origin, getBranchRef(worktree));
  const savedTip = readSavedTip(worktree);
  if (tip && savedTip) return;
  if (tip)
    throw new Error(
      `another branch named ${branch} was created after the job was submitted. Rename that branch.`,
    );
  if (!savedTip) await saveTip(worktree, base);
  else if (!(await resolveCommit(origin, savedTip)))
    throw new Error(
      `its branch and its last commit no longer exist. Create ${branch} again, at the commit that it should continue from.`,
    );
  await origin.runForText(["branch", "--no-track", branch, savedTip ?? base]);
}

/** Git allows a branch to be checked out in only one worktree at a time. */
export async function assertNotCheckedOut(origin: Git, worktree: Worktree): Promise<void> {
  const checkoutPath = await origin.runForText([
    "for-each-ref",
    "--format=%(worktreepath)",
    getBranchRef(worktree),
  ]);
  if (checkoutPath)
    throw new Error(
      `${worktree.branch} is checked out in ${checkoutPath}. Switch that checkout to another branch.`,
    );
}

export interface BranchState {
  tip: string;
  head: string;
  /** The branch was renamed or deleted. `tip` is then the commit at which it would be created again. */
  isMissing: boolean;
}

/** Reads the commits of a checked-out worktree's branch and HEAD. */
export async function readBranchState(git: Git, worktree: Worktree): Promise<BranchState> {
  const [branchTip, head] = await resolveCommits(git, getBranchRef(worktree), "HEAD");
  const tip = branchTip ?? head ?? readSavedTip(worktree) ?? worktree.base;
  return { tip, head: head ?? tip, isMissing: !branchTip };
}

/** Like `readBranchState`, but also creates the branch again if it is missing. */
export async function ensureBranch(git: Git, worktree: Worktree): Promise<BranchState> {
  const state = await readBranchState(git, worktree);
  if (state.isMissing) await git.runForText(["update-ref", getBranchRef(worktree), state.tip, ""]);
  return state;
}

/** Describes the branch as of Firefly's last commit to it. */
export function describeBranch(worktree: Worktree): JobBranch {
  const { branch: name, base, baseBranch } = worktree;
  return {
    name,
    repository: getRepositoryPath(worktree),
    base,
    baseBranch,
    tip: readSavedTip(worktree) ?? base,
  };
}

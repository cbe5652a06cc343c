import { existsSync, readFileSync } from "node:fs";
import type { JobRequest, Worktree } from "@firefly/api";

/** The record of a checked-out worktree. It names the git directory, since a job can rewrite the `.git` file. */
export interface WorktreeRecord extends Worktree {
  gitDir: string;
  /** The variables of the job that checked out the worktree. Git calls outside an attempt use them. */
  submitter?: Pick<JobRequest, "path" | "environment">;
}

/** The suffixes of the files that Firefly keeps next to a worktree's directory, where its jobs cannot write. */
export const SIDECAR = {
  /** A `WorktreeRecord`. Exists from a complete checkout until the worktree is removed. */
  label: ".json",
  /** The branch's last commit. Outlives the worktree, and proves that Firefly created the branch. */
  tip: ".tip",
  /** Empty. Exists from the checkout until the setup has passed. */
  pendingSetup: ".bare",
  /** The untracked files that setups and checks created. */
  artifacts: ".artifacts",
  /** An `AttemptStart`. Exists from the start of an attempt until its work is committed. */
  attemptStart: ".start",
  /** The ids of the commits that its jobs made. Outlives the worktree. */
  ownCommits: ".commits",
  /** A `Relocation`, if the repository has moved. Outlives the worktree. */
  relocation: ".relocation",
  /** From a backup: an object directory with the branch's commits. */
  restoredObjects: ".objects",
  /** From a backup: the uncommitted changes, as a patch on `tip`. */
  restoredPatch: ".patch",
  /** From a backup: the `DiffEntry` of each uncommitted file that is too large for the patch. */
  restoredOversized: ".oversized",
  /** From a backup: a directory of the files that neither a commit nor the patch contains. */
  restoredFiles: ".files",
  /** The worktree's directory while it is being deleted. */
  trash: ".trash",
} as const;

export const RESTORED_SIDECARS: readonly string[] = [
  SIDECAR.restoredObjects,
  SIDECAR.restoredPatch,
  SIDECAR.restoredOversized,
  SIDECAR.restoredFiles,
];

export function readSidecar(worktreePath: string, name: keyof typeof SIDECAR): string | undefined {
  const file = worktreePath + SIDECAR[name];
  return existsSync(file) ? readFileSync(file, "utf8") : undefined;
}

export function readJsonSidecar<Value>(worktreePath: string, name: keyof typeof SIDECAR): Value | undefined {
  const text = readSidecar(worktreePath, name);
  return text === undefined ? undefined : JSON.parse(text);
}

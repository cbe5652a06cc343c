import { existsSync, lstatSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Worktree } from "@firefly/api";
import { getSourceEnvironment, writeFileAtomically } from "@firefly/system";
import { getMissingRepositoryMessage } from "./branch";
import { Git } from "./git";
import { detectRepair, locateRepository, readGitFile } from "./relocation";
import type { GitContext } from "./run-git";
import { readJsonSidecar, SIDECAR, type WorktreeRecord } from "./sidecars";

/** A checked-out worktree's record, and a git that is pinned to it. */
export interface OpenWorktree {
  git: Git;
  record: WorktreeRecord;
}

export function isCheckedOut({ path }: Pick<Worktree, "path">): boolean {
  return existsSync(path + SIDECAR.label) && existsSync(path);
}

/** Returns a git that neither the config nor the `.git` file can direct to another directory. */
export function createPinnedGit({ path, gitDir }: WorktreeRecord, context?: GitContext): Git {
  return new Git(path, context, { GIT_DIR: gitDir, GIT_WORK_TREE: path });
}

function readStoredRecord(path: string): WorktreeRecord {
  const record = readJsonSidecar<WorktreeRecord>(path, "label");
  if (!record) throw new Error(`the worktree ${path} is not checked out`);
  return { ...record, path };
}

/** Returns the record of the worktree at `path`, with the current paths of its repository. */
export function readWorktreeRecord(path: string): WorktreeRecord {
  const record = readStoredRecord(path);
  return locateRepository({ ...record, gitDir: detectRepair(record)?.gitDir ?? record.gitDir });
}

/** Returns the context of the job that checked out the worktree at `path`, or the service's if it is not checked out. */
export function readSubmitterContext(path: string): GitContext {
  return {
    environment: getSourceEnvironment(readJsonSidecar<WorktreeRecord>(path, "label")?.submitter ?? {}),
  };
}

export function openWorktree(path: string, context: GitContext = readSubmitterContext(path)): OpenWorktree {
  const record = readWorktreeRecord(path);
  if (!existsSync(record.gitDir)) throw new Error(getMissingRepositoryMessage(record));
  return { record, git: createPinnedGit(record, context) };
}

export function writeWorktreeRecord(record: WorktreeRecord): Promise<void> {
  return writeFileAtomically(record.path + SIDECAR.label, JSON.stringify(record));
}

/** Stores the result of a `git worktree repair`, so that the `.git` file is no longer consulted. */
export async function saveRepair(path: string): Promise<void> {
  const record = readStoredRecord(path);
  const repair = detectRepair(record);
  if (!repair) return;
  const { gitDir, ...relocation } = repair;
  await writeFileAtomically(path + SIDECAR.relocation, JSON.stringify(relocation));
  await writeWorktreeRecord({ ...record, gitDir });
}

/** Undoes a job's edit of the worktree's `.git` file, which `detectRepair` could otherwise mistake for a repair. */
export async function resetGitFile({ path, gitDir }: WorktreeRecord): Promise<void> {
  const gitFile = join(path, ".git");
  // A job that ran `git init` there has put its commits in that directory.
  if (readGitFile(gitFile) === gitDir || lstatSync(gitFile, { throwIfNoEntry: false })?.isDirectory()) return;
  await rm(gitFile, { force: true });
  await writeFile(gitFile, `gitdir: ${gitDir}\n`);
}

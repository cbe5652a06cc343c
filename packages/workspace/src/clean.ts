import { existsSync } from "node:fs";
import { readdir, rename, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { type Cleaned, getErrorMessage } from "@firefly/api";
import { removeTree } from "@firefly/system";
import { ensureBranch, readSavedTip, saveTip } from "./branch";
import { withLock } from "./locks";
import { SIDECAR, type WorktreeRecord } from "./sidecars";
import { describeUnsavedWork } from "./unsaved-work";
import { openWorktree, readSubmitterContext, readWorktreeRecord, saveRepair } from "./worktree-record";
import { withRepositoryLock } from "./worktrees";

export interface CleanOptions {
  /** The worktrees to consider. The default is all of them. */
  paths?: readonly string[];
  dryRun?: boolean;
  /** Also removes the worktrees that have unsaved work. */
  force?: boolean;
  /** Returns why a job may still use the worktree at `path`, or undefined if none may. */
  describeUse(path: string): Promise<string | undefined>;
}

async function listWorktrees(directory: string, suffix: string): Promise<string[]> {
  const names = existsSync(directory) ? await readdir(directory) : [];
  return names.flatMap((name) => (name.endsWith(suffix) ? join(directory, basename(name, suffix)) : []));
}

const removeTrash = (worktreePath: string) => removeTree(worktreePath + SIDECAR.trash);

/** In the usual case, writes nothing until the directory is deleted, so that it works on a full disk. */
async function removeWorktree(record: WorktreeRecord): Promise<void> {
  const { path } = record;
  const context = readSubmitterContext(path);
  await saveRepair(path);
  let tip: string | undefined;
  if (existsSync(path)) {
    if (existsSync(record.gitDir)) ({ tip } = await ensureBranch(openWorktree(path).git, record));
    // A directory that was only partly deleted would make the next attempt commit the deletions.
    await removeTrash(path);
    await rename(path, path + SIDECAR.trash);
  }
  // This fails if git no longer has the worktree registered.
  await withRepositoryLock(record, context, (origin) =>
    origin.tryRunForText(["worktree", "remove", "--force", path]),
  );
  const { artifacts, attemptStart, pendingSetup } = SIDECAR;
  for (const suffix of [artifacts, attemptStart, pendingSetup, SIDECAR.label])
    await rm(path + suffix, { force: true });
  await removeTrash(path);
  if (tip && tip !== readSavedTip(record)) await saveTip(record, tip);
}

/** Removes the worktrees in `directory` that no job uses and that have no unsaved work. Their branches stay. */
export async function cleanWorktrees(
  directory: string,
  { paths, dryRun, force, describeUse }: CleanOptions,
): Promise<Pick<Cleaned, "removed" | "kept">> {
  const removed: Cleaned["removed"] = [];
  const kept: Cleaned["kept"] = [];

  async function cleanWorktree(path: string): Promise<void> {
    if (!dryRun) await removeTrash(path);
    if (!existsSync(path + SIDECAR.label)) return;
    const record = readWorktreeRecord(path);
    const isLocked = existsSync(join(record.gitDir, "locked"));
    const useReason = isLocked ? 'it is locked. Run "git worktree unlock" on it' : await describeUse(path);
    if (useReason) return void kept.push({ path, why: useReason });
    const findUnsavedWork = async () =>
      existsSync(path) ? describeUnsavedWork(openWorktree(path)) : undefined;
    const unsavedWork = await findUnsavedWork().catch(getErrorMessage);
    if (unsavedWork && !force) return void kept.push({ path, why: unsavedWork, hasUnsavedWork: true });
    if (!dryRun) await removeWorktree(record);
    removed.push({ path, branch: record.branch, discarded: unsavedWork });
  }

  const allPaths = [
    ...(await listWorktrees(directory, SIDECAR.trash)),
    ...(await listWorktrees(directory, SIDECAR.label)),
  ];
  for (const path of new Set(paths ?? allPaths))
    await withLock(path, () => cleanWorktree(path)).catch((error) =>
      kept.push({ path, why: getErrorMessage(error) }),
    );
  return { removed, kept };
}

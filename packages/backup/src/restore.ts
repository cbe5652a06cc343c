import { existsSync, renameSync } from "node:fs";
import { chmod, mkdir } from "node:fs/promises";
import { isAbsolute, join, relative, sep } from "node:path";
import { getErrorCode, getErrorMessage, isRefusal, Refusal, WORKTREES_DIRECTORY } from "@firefly/api";
import { isWithin } from "@firefly/api/node";
import { createOwnerToken, inheritOwnerTokens } from "@firefly/auth";
import { isolateRestoredCopy, type RelocatePath } from "@firefly/core/internal";
import { encodePath, syncDirectorySync } from "@firefly/system";
import { restoreConfig } from "./config-backup";
import { copyTree, type Omission } from "./copy-tree";
import { listNames } from "./directory-entries";
import { getBackupLayout, type InstancePaths } from "./layout";
import { type VerifiedBackup, verifyBackup } from "./manifest";
import { relocateResidents } from "./relocate-residents";
import { listUncommittedPaths, moveWithJournal, rollBackRestore } from "./restore-journal";
import { type AccessSummary, applyRevocations, withOriginalDatabase } from "./revocations";
import { isStagingRoot, StagingDirectory } from "./staging";
import { type BackupSummary, summarizeBackup } from "./summary";
import { withStore } from "./with-store";
import { isScratchName } from "./workspace-inventory";

export interface RestoreTarget extends InstancePaths {
  /**
   * The paths of files that a service may have left in the directory and that hold no data, such as its lock and its
   * log.
   */
  ignoredPaths: readonly string[];
}

export interface RestoreSummary extends BackupSummary {
  access: AccessSummary;
}

/**
 * Restores a backup as a new instance. `acquireTarget` creates and locks its data directory, and is called only once
 * the backup has been verified. When `signal` aborts, the staged files are deleted synchronously, and the caller must
 * exit.
 */
export async function restoreBackup(
  backupDir: string,
  target: RestoreTarget,
  acquireTarget: () => { release(): void },
  signal?: AbortSignal,
): Promise<RestoreSummary> {
  try {
    const verified = await verifyBackup(backupDir);
    await assertTargetEmpty(target);
    using cleanup = new DisposableStack();
    cleanup.defer(acquireTarget().release);
    // A concurrent restore may have finished before the lock was acquired.
    await assertTargetEmpty(target);
    rollBackRestore(target.dataDir);
    return await restoreVerified(getBackupLayout(backupDir), verified, target, signal);
  } catch (error) {
    if (isRefusal(error)) throw error;
    const code = getErrorCode(error) === "ENOSPC" ? "STORAGE_FULL" : "INVALID_REQUEST";
    throw new Refusal(code, `The restore into ${target.dataDir} failed: ${getErrorMessage(error)}`, {
      cause: error,
    });
  }
}

async function restoreVerified(
  backup: InstancePaths,
  verified: VerifiedBackup,
  target: InstancePaths,
  signal: AbortSignal | undefined,
): Promise<RestoreSummary> {
  const { manifest, unlistedPaths } = verified;
  if (!existsSync(backup.database) || unlistedPaths.has(backup.database))
    throw new Refusal(
      "INVALID_REQUEST",
      `The backup is corrupt: its manifest does not list ${backup.database}.`,
    );
  const original = manifest.dataDir === undefined ? undefined : getBackupLayout(manifest.dataDir);
  const relocate = createRelocation(manifest.workspaceDirs, target.workspaceDir);

  // The two directories can be on different file systems, so each has its own staging directory.
  using dataStaging = new StagingDirectory(join(target.dataDir, "restore"), signal);
  const staged = getBackupLayout(dataStaging.path);
  const configPaths = {
    backup: backup.config,
    original: original?.config,
    staged: staged.config,
    target: target.config,
  };
  const shouldSkipConfig = existsSync(target.config) || unlistedPaths.has(backup.config);
  const configOmissions = shouldSkipConfig ? [] : await restoreConfig(configPaths);

  for (const file of ["database", "loginBaseline"] as const) {
    if (unlistedPaths.has(backup[file])) continue;
    const [failure] = await copyTree(backup[file], staged[file], { getMode: () => 0o600 });
    if (failure) throw new Error(`${failure.path}: ${failure.reason}`);
  }
  const access = await withOriginalDatabase(
    original?.database,
    join(dataStaging.path, "original.sqlite"),
    (queries) =>
      withStore(staged.database, (store) =>
        store.write(async (tx) => {
          await isolateRestoredCopy(tx, relocate, Date.now());
          await relocateResidents(tx, relocate);
          // A backup of format 1 has the owner's token in plain text.
          if (manifest.format === 1) await inheritOwnerTokens(tx, backup.ownerToken);
          const summary = await applyRevocations(tx, queries, Date.now());
          await createOwnerToken(tx, staged.ownerToken);
          return summary;
        }),
      ),
  );

  await mkdir(target.workspaceDir, { recursive: true, mode: 0o700 });
  using workspaceStaging = new StagingDirectory(join(target.workspaceDir, "restore"), signal);
  const copyOmissions = await copyWorkspaces(backup.workspaceDir, workspaceStaging.path, verified, relocate);
  const moves = (await listNames(workspaceStaging.path)).map((name) => ({
    from: join(workspaceStaging.path, name),
    to: join(target.workspaceDir, name),
  }));
  for (const file of ["ownerToken", "loginBaseline"] as const)
    if (existsSync(staged[file])) moves.push({ from: staged[file], to: target[file] });

  // No signal handler can run within these synchronous steps. The move of the database commits the restore.
  try {
    moveWithJournal(dataStaging.path, moves);
    syncDirectorySync(target.workspaceDir);
    if (existsSync(staged.config)) renameSync(staged.config, target.config);
    renameSync(staged.database, target.database);
  } catch (error) {
    rollBackRestore(target.dataDir);
    throw error;
  }
  syncDirectorySync(target.dataDir);

  const omissions = [
    ...manifest.omissions.filter(({ configKey }) => configKey === undefined),
    ...configOmissions,
    ...[...unlistedPaths].map((path) => ({ path, reason: "the backup's manifest does not list it" })),
    ...copyOmissions,
  ];
  return { ...summarizeBackup(target.dataDir, manifest), omissions, access };
}

async function copyWorkspaces(
  from: string,
  to: string,
  { unlistedPaths, missingDirectories, modes }: VerifiedBackup,
  relocate: RelocatePath,
): Promise<Omission[]> {
  const emptyDirectories = missingDirectories
    .filter((path) => isWithin(path, from))
    .map((path) => ({ copy: encodePath(join(to, relative(from, path))), mode: modes.get(path) ?? 0o700 }));
  for (const { copy } of emptyDirectories) await mkdir(copy, { recursive: true });
  for (const { copy, mode } of emptyDirectories) await chmod(copy, mode);
  return copyTree(from, to, {
    isExcluded: (path) => unlistedPaths.has(path),
    getMode: (path) => (path === from ? 0o700 : modes.get(path)),
    // An absolute link into a workspace would let the restored job write to the original's files.
    mapLinkTarget: (linkTarget) => (isAbsolute(linkTarget) ? relocate(linkTarget) : linkTarget),
  });
}

async function assertTargetEmpty({
  database,
  dataDir,
  workspaceDir,
  config,
  ignoredPaths,
}: RestoreTarget): Promise<void> {
  const createConflictRefusal = (conflict: string) =>
    new Refusal("STATE_CONFLICT", `${conflict}. A restore never overwrites.`, {
      suggestedActions: [{ code: "choose_data_directory" }],
    });
  if ([database, `${database}-wal`].some(existsSync))
    throw createConflictRefusal(`${dataDir} already has a database`);
  const allowedPaths = new Set([config, ...ignoredPaths, ...listUncommittedPaths(dataDir)]);
  const findConflict = async (directory: string) =>
    (await listNames(directory)).find(
      (name) => !allowedPaths.has(join(directory, name)) && !isStagingRoot(join(directory, name)),
    );
  const conflictingName = await findConflict(dataDir);
  if (conflictingName) throw createConflictRefusal(`${dataDir} already contains ${conflictingName}`);
  if (await findConflict(workspaceDir)) throw createConflictRefusal(`${workspaceDir} already has workspaces`);
}

/** Maps each of `oldDirectories`, and the workspaces in it, to `newDirectory`. A user's directory in one is not mapped. */
function createRelocation(oldDirectories: readonly string[], newDirectory: string): RelocatePath {
  return (path) => {
    for (const directory of oldDirectories.filter((candidate) => isWithin(path, candidate))) {
      const relativePath = relative(directory, path);
      const [name = ""] = relativePath.split(sep);
      if (name === "" || name === WORKTREES_DIRECTORY || isScratchName(name))
        return join(newDirectory, relativePath);
    }
    return path;
  };
}

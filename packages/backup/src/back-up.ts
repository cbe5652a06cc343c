import { existsSync, renameSync, rmdirSync } from "node:fs";
import { chmod, mkdir, readdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { RULE_STORE_DIRECTORIES } from "@firefly/adapters";
import { getErrorMessage, isRefusal, Refusal } from "@firefly/api";
import { isWithin, resolveFutureRealPath } from "@firefly/api/node";
import { inheritOwnerTokens } from "@firefly/auth";
import { listWorkspaces } from "@firefly/core/internal";
import { snapshotDatabase } from "@firefly/store";
import { syncDirectory, syncFile } from "@firefly/system";
import { Workspaces } from "@firefly/workspace";
import { backUpConfig } from "./config-backup";
import { copyTree } from "./copy-tree";
import { getBackupLayout, type InstancePaths } from "./layout";
import { type Manifest, writeManifest } from "./manifest";
import { StagingDirectory } from "./staging";
import { type BackupSummary, summarizeBackup } from "./summary";
import { withStore } from "./with-store";
import { backUpWorkspaces } from "./workspace-backup";
import { backUpScratchWorkspaces, findSkippedWorkspaces, listWorkspaceEntries } from "./workspace-inventory";

/**
 * Backs up an instance, running or not. `destination` appears only once the backup is complete and verified.
 * When `signal` aborts, the incomplete backup is deleted synchronously, and the caller must exit.
 */
export async function backUp(
  source: InstancePaths,
  destination: string,
  signal?: AbortSignal,
): Promise<BackupSummary> {
  const target = resolveFutureRealPath(destination);
  try {
    await assertCanBackUp(source, target);
    await mkdir(dirname(target), { recursive: true });
    using staging = new StagingDirectory(target, signal);
    const manifest = await writeBackup(source, getBackupLayout(staging.path));
    if (existsSync(target)) rmdirSync(target);
    renameSync(staging.path, target);
    await syncDirectory(dirname(target));
    return summarizeBackup(target, manifest);
  } catch (error) {
    throw isRefusal(error)
      ? error
      : new Refusal("INVALID_REQUEST", `No backup was made in ${target}: ${getErrorMessage(error)}`);
  }
}

async function assertCanBackUp(source: InstancePaths, target: string): Promise<void> {
  if (!existsSync(source.database))
    throw new Refusal("NOT_FOUND", `There is nothing to back up: ${source.database} does not exist.`);
  if (
    [source.dataDir, source.workspaceDir].some((directory) =>
      isWithin(target, resolveFutureRealPath(directory)),
    )
  ) {
    throw new Refusal(
      "INVALID_REQUEST",
      `${target} is inside what is being backed up. Choose another directory.`,
    );
  }
  if (existsSync(target) && (await readdir(target)).length > 0) {
    throw new Refusal(
      "INVALID_REQUEST",
      `${target} is not empty, and a backup never overwrites. Choose a new directory.`,
    );
  }
}

async function writeBackup(source: InstancePaths, copy: InstancePaths): Promise<Manifest> {
  const createdAt = new Date().toISOString();
  // Listed before the snapshot, so that the workspace of a job that is submitted later is not reported as skipped.
  const entries = await listWorkspaceEntries(source.workspaceDir);
  snapshotDatabase(source.database, copy.database);
  await chmod(copy.database, 0o600);
  const inventory = await withStore(copy.database, async (store) => {
    await store.write((tx) => inheritOwnerTokens(tx, source.ownerToken));
    return listWorkspaces(store.read);
  });
  const { scratchDirectories, worktrees, jobs } = inventory;
  await syncFile(copy.database);

  const outputDirectory = copy.workspaceDir;
  await mkdir(outputDirectory, { mode: 0o700 });
  const workspaces = new Workspaces(source.workspaceDir);
  const omissions = [
    ...(await backUpConfig(source.config, copy.config)),
    ...(await copyTree(source.loginBaseline, copy.loginBaseline)),
    ...(
      await Array.fromAsync(RULE_STORE_DIRECTORIES, (name) =>
        copyTree(join(source.workspaceDir, name), join(outputDirectory, name)),
      )
    ).flat(),
    ...(await backUpWorkspaces(workspaces, inventory, outputDirectory)),
    ...(await backUpScratchWorkspaces(inventory, entries, outputDirectory)),
    ...findSkippedWorkspaces(inventory, entries, {
      snapshotStore: workspaces.snapshotDirectory,
      outputDirectory,
    }),
  ];

  const workspaceDirs = [
    ...new Set([
      source.workspaceDir,
      ...scratchDirectories.map(dirname),
      ...worktrees.map(({ path }) => dirname(dirname(path))),
    ]),
  ];
  const { dataDir } = source;
  const manifest = await writeManifest(copy.dataDir, { createdAt, jobs, dataDir, workspaceDirs, omissions });
  for (const directory of [copy.workspaceDir, copy.dataDir]) await syncDirectory(directory);
  return manifest;
}

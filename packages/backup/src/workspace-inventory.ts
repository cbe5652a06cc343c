import { existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { WORKTREES_DIRECTORY } from "@firefly/api";
import type { WorkspaceInventory } from "@firefly/core/internal";
import { copyTree, type Omission } from "./copy-tree";
import { listNames } from "./directory-entries";

/** A scratch workspace's name is its job's id. */
export function isScratchName(name: string): boolean {
  return /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(name);
}

/** Returns the path of each entry of `workspaceDir`, with the worktree directory replaced by its own entries. */
export async function listWorkspaceEntries(workspaceDir: string): Promise<string[]> {
  const listPaths = async (directory: string) =>
    (await listNames(directory)).map((name) => join(directory, name));
  const worktreesDirectory = join(workspaceDir, WORKTREES_DIRECTORY);
  const paths = [...(await listPaths(workspaceDir)), ...(await listPaths(worktreesDirectory))];
  return paths.filter((path) => path !== worktreesDirectory);
}

/** Copies the scratch workspaces in `inventory`, and those in `entries` whose jobs were archived. */
export async function backUpScratchWorkspaces(
  inventory: WorkspaceInventory,
  entries: readonly string[],
  outputDirectory: string,
): Promise<Omission[]> {
  const paths = [...entries.filter((path) => isScratchName(basename(path))), ...inventory.scratchDirectories];
  const omissions: Omission[][] = [];
  for (const [name, path] of new Map(paths.map((path) => [basename(path), path]))) {
    // A workspace that was moved and replaced by a link is copied from the link's target only if it keeps its name,
    // because a job could otherwise add any directory to the backup.
    const target = await realpath(path).catch(() => undefined);
    if (target && basename(target) === name)
      omissions.push(await copyTree(target, join(outputDirectory, name)));
    else if (target) omissions.push([{ path, reason: `this scratch workspace is now a link to ${target}` }]);
    else if (inventory.usedScratchDirectories.has(path))
      omissions.push([{ path, reason: "this scratch workspace no longer exists or cannot be read" }]);
  }
  return omissions.flat();
}

/** Returns the workspaces on other machines, and the `entries` that no step of the backup has handled. */
export function findSkippedWorkspaces(
  inventory: WorkspaceInventory,
  entries: readonly string[],
  { snapshotStore, outputDirectory }: { snapshotStore: string; outputDirectory: string },
): Omission[] {
  const worktreeNames = new Set(inventory.worktrees.map(({ path }) => basename(path)));
  const isHandled = (path: string) => {
    const name = basename(path);
    if (path === snapshotStore || isScratchName(name)) return true;
    // A worktree's name has no dot. The files that belong to it, such as its patch, add an extension.
    if (basename(dirname(path)) === WORKTREES_DIRECTORY && worktreeNames.has(name.replace(/\..*/s, "")))
      return true;
    return existsSync(join(outputDirectory, name));
  };
  const local = entries
    .filter((path) => !isHandled(path))
    .map((path) => ({
      path,
      reason: basename(path).startsWith("work-")
        ? "it contains a worker's workspaces"
        : "no job in the database uses it",
    }));
  const remote = inventory.remoteAgentNames.map((name) => ({
    path: `${name}:`,
    reason: `the workspaces of jobs that ran on the agent ${name} are on its machine`,
  }));
  return [...local, ...remote];
}

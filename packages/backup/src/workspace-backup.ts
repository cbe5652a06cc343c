import { lstatSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { JobSite } from "@firefly/api";
import { shortId, type Worktree } from "@firefly/api";
import type { WorkspaceInventory } from "@firefly/core/internal";
import { encodePath, fromLatin1Path, syncDirectory } from "@firefly/system";
import { exportWorktree, SIDECAR, Workspaces } from "@firefly/workspace";
import { copyTree, type Omission } from "./copy-tree";

/**
 * Writes the worktrees in `inventory` and their jobs' snapshots into `outputDirectory`, which a restore copies to the
 * new workspace directory. Returns the omissions. The caller copies the scratch workspaces.
 */
export async function backUpWorkspaces(
  workspaces: Workspaces,
  inventory: WorkspaceInventory,
  outputDirectory: string,
): Promise<Omission[]> {
  const output = new Workspaces(outputDirectory);
  const omissions: Omission[][] = [];
  await mkdir(output.worktreesDirectory, { recursive: true, mode: 0o700 });
  for (const worktree of inventory.worktrees)
    omissions.push(await backUpWorktree(worktree, join(output.worktreesDirectory, basename(worktree.path))));
  await syncDirectory(output.worktreesDirectory);
  for (const site of inventory.snapshotSites) omissions.push(await backUpSnapshots(site, workspaces, output));
  return omissions.flat();
}

async function backUpSnapshots(
  site: JobSite,
  workspaces: Workspaces,
  output: Workspaces,
): Promise<Omission[]> {
  const { jobId, cwd, scratch, worktree, baseline } = site;
  if (!baseline) return [];
  // Until the attempt's end is recorded, it is unknown which of the user's untracked files the job has modified.
  if (!baseline.end && !scratch && !worktree)
    return [
      {
        path: cwd,
        reason: `the diff of job ${shortId(jobId)}, whose attempt in this directory has not ended`,
      },
    ];
  if (await workspaces.copySnapshots(site, output.getJobStore(jobId))) return [];
  return [{ path: cwd, reason: `the snapshots of job ${shortId(jobId)}, which could not be read` }];
}

async function backUpWorktree(worktree: Worktree, outputPath: string): Promise<Omission[]> {
  const { path } = worktree;
  const filesDirectory = outputPath + SIDECAR.restoredFiles;
  const exported = await exportWorktree(worktree, outputPath);
  const omissions = exported.omissions.map((reason) => [{ path, reason }]);
  for (const suffix of exported.sidecars) omissions.push(await copyTree(path + suffix, outputPath + suffix));
  for (const file of exported.files.map(fromLatin1Path)) {
    await mkdir(encodePath(dirname(join(filesDirectory, file))), { recursive: true });
    omissions.push(await copyWithoutGitLinks(join(path, file), join(filesDirectory, file)));
  }
  return omissions.flat();
}

/** Skips `.git` files, which point to a git directory of the original, in which a restored job must not write. */
async function copyWithoutGitLinks(from: string, to: string): Promise<Omission[]> {
  const gitLinks: Omission[] = [];
  const isExcluded = (path: string) => {
    const isGitLink =
      basename(path) === ".git" && lstatSync(encodePath(path), { throwIfNoEntry: false })?.isFile();
    if (isGitLink)
      gitLinks.push({
        path,
        reason: "the repository that it links to is not saved, only the files beside it",
      });
    return isGitLink ?? false;
  };
  const omissions = await copyTree(from, to, { isExcluded });
  return [...omissions, ...gitLinks];
}

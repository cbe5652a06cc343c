import { existsSync } from "node:fs";
import { mkdir, mkdtempDisposable, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { getErrorCode, getErrorMessage, pluralize, type Worktree } from "@firefly/api";
import { Artifacts } from "./artifacts";
import { getRepositoryPath, resolveCommits, resolveLastCommit } from "./branch";
import { Exclusions } from "./exclusions";
import { isCacheFile } from "./generated-files";
import { Git } from "./git";
import { collectInventory } from "./inventory";
import { formatContentlessPatch } from "./oversized";
import { listNewCommits, readAttemptStart } from "./own-commits";
import { createApplicablePatch } from "./patch";
import { formatGitPaths } from "./paths";
import { purgeCommits, purgeIndex } from "./purge";
import { locateRepository } from "./relocation";
import { isPendingRestore } from "./restored-worktree";
import { RESTORED_SIDECARS, readSidecar, SIDECAR } from "./sidecars";
import { SnapshotStore } from "./snapshot-store";
import { walkDirectory } from "./walk";
import { readWorktreeTree } from "./workspaces";
import {
  createPinnedGit,
  isCheckedOut,
  type OpenWorktree,
  openWorktree,
  readWorktreeRecord,
} from "./worktree-record";

/** What remains for the caller of `exportWorktree` to copy and to report. */
export interface WorktreeExport {
  /** The suffixes of the sidecars to copy as they are. */
  sidecars: string[];
  /** The paths in the worktree, as Latin-1, to copy into the `restoredFiles` sidecar. */
  files: string[];
  /** Describes the worktree's data that is in neither the export nor `files`. */
  omissions: string[];
}

/** Writes the commits from `worktree.base` to `tip` as the sidecars of `outputPath`. `sources` are the object directories to read. */
async function exportCommits(
  git: Git,
  worktree: Worktree,
  tip: string,
  sources: readonly string[],
  outputPath: string,
): Promise<void> {
  if (tip === worktree.base) return;
  const objectDirectory = outputPath + SIDECAR.restoredObjects;
  await mkdir(join(objectDirectory, "pack"), { recursive: true });
  // Git creates a pack in its own object directory, and could not rename it to another file system.
  await git
    .withObjectDirectory(objectDirectory, sources)
    .runForBytes(["pack-objects", "--revs", "--quiet", join(objectDirectory, "pack/pack")], {
      input: `${tip}\n^${worktree.base}\n`,
    });
  await writeFile(outputPath + SIDECAR.tip, tip, { flush: true });
}

/** Writes the patch from `tip` to `tree`, and returns the oversized files that it lacks. */
async function exportPatch(git: Git, tip: string, tree: string, outputPath: string): Promise<string[]> {
  const { patch, oversized } = await createApplicablePatch(git, tip, tree);
  const deletions = oversized.filter(({ status }) => status === "D").map(formatContentlessPatch);
  const content = Buffer.concat([Buffer.from(deletions.join("")), patch]);
  if (content.length > 0) await writeFile(outputPath + SIDECAR.restoredPatch, content, { flush: true });
  const writtenEntries = oversized.filter(({ status }) => status !== "D");
  if (writtenEntries.length > 0)
    await writeFile(outputPath + SIDECAR.restoredOversized, JSON.stringify(writtenEntries), { flush: true });
  return writtenEntries.map(({ path }) => path);
}

/** Exports the commits and the uncommitted changes as the end of a running attempt would leave them, without excluded files. */
async function exportWork(opened: OpenWorktree, tip: string, outputPath: string): Promise<string[]> {
  const { record } = opened;
  // Inside the backup, so that an interruption leaves no copy of these files elsewhere.
  await using directory = await mkdtempDisposable(`${outputPath}.snapshot-`);
  const store = new SnapshotStore(directory.path);
  const { git, tree } = await readWorktreeTree(record, store);
  const exclusions = new Exclusions(opened);
  const start = readAttemptStart(record) ?? { tip, refs: [] };
  const getPurged = await purgeCommits(
    git,
    start.tip,
    await listNewCommits(git, record, start, [tip]),
    exclusions,
  );
  const purgedTip = getPurged(tip);
  const purgedTree = await store.buildTree(git, async (indexGit) => {
    await indexGit.runForBytes(["read-tree", tree]);
    await purgeIndex(indexGit, [purgedTip], exclusions);
  });
  const sources = await Promise.all([git, opened.git].map((source) => source.getObjectDirectory()));
  await exportCommits(git, record, purgedTip, sources, outputPath);
  return await exportPatch(git, purgedTip, purgedTree, outputPath);
}

function describeReproducible(paths: readonly string[]): string[] {
  if (paths.length === 0) return [];
  return [`${pluralize(paths.length, "file")} from its setup, check or build: ${formatGitPaths(paths)}`];
}

async function exportCheckout(opened: OpenWorktree, outputPath: string): Promise<WorktreeExport> {
  const inventory = await collectInventory(opened);
  const { tip, head, unfinished, repositories, orphanedSubmodule, output, filteredFiles, specialFiles } =
    inventory;
  const oversized = await exportWork(opened, tip, outputPath);
  const omissions = [
    unfinished && `the state of its unfinished ${unfinished.name} is not saved, only its files`,
    head !== tip &&
      `the commits of its HEAD, which is not on ${opened.record.branch}, are not saved, only its files`,
    inventory.unreferencedCommit && `its commit ${inventory.unreferencedCommit}, which is on no branch`,
    orphanedSubmodule && `a submodule's repository, ${orphanedSubmodule}`,
  ];
  const files = [oversized, repositories, output, filteredFiles, specialFiles].flat();
  return {
    sidecars: [SIDECAR.artifacts, SIDECAR.restoredFiles],
    files: [...new Set(files.map((path) => path.replace(/\/$/, "")))],
    omissions: [
      ...omissions.filter((reason) => typeof reason === "string"),
      ...describeReproducible(inventory.reproducible),
    ],
  };
}

async function exportWithGit(worktree: Worktree, outputPath: string): Promise<WorktreeExport> {
  const { path } = worktree;
  if (isCheckedOut(worktree)) return exportCheckout(openWorktree(path), outputPath);
  if (isPendingRestore(path))
    return { sidecars: [SIDECAR.tip, SIDECAR.artifacts, ...RESTORED_SIDECARS], files: [], omissions: [] };
  // A worktree without a saved tip has never been checked out.
  if (readSidecar(path, "tip")) {
    const origin = new Git(getRepositoryPath(locateRepository(worktree)));
    const [commit] = await resolveCommits(origin, await resolveLastCommit(origin, worktree));
    if (commit)
      await exportCommits(origin, worktree, commit, [await origin.getObjectDirectory()], outputPath);
  }
  return { sidecars: [], files: [], omissions: [] };
}

/** For a worktree whose repository cannot be read: lists all of its files, except artifacts and caches. */
async function exportWithoutGit({ path }: Worktree): Promise<WorktreeExport> {
  if (!existsSync(path + SIDECAR.label)) return { sidecars: [], files: [], omissions: [] };
  const paths: string[] = [];
  for await (const entry of walkDirectory(path, (directory) => !isCacheFile(directory.path)))
    if (!entry.dirent.isDirectory() && entry.path !== ".git") paths.push(entry.path);
  const record = readWorktreeRecord(path);
  const artifacts = await new Artifacts({ record, git: createPinnedGit(record) }).findUnmodified(paths);
  return {
    sidecars: [SIDECAR.artifacts],
    files: paths.filter((file) => !artifacts.has(file)),
    omissions: describeReproducible([...artifacts]),
  };
}

/**
 * Writes the sidecars of `outputPath` from which `ensureWorktree` creates a copy of `worktree`. Does not modify the
 * original.
 */
export async function exportWorktree(worktree: Worktree, outputPath: string): Promise<WorktreeExport> {
  try {
    return await exportWithGit(worktree, outputPath);
  } catch (error) {
    if (getErrorCode(error) === "ENOSPC" || getErrorMessage(error).includes("No space left")) throw error;
    await rm(outputPath + SIDECAR.restoredPatch, { force: true });
    const exported = await exportWithoutGit(worktree);
    return {
      ...exported,
      omissions: [`its commits could not be read: ${getErrorMessage(error)}`, ...exported.omissions],
    };
  }
}

import { readFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { toLatin1Path, toUtf8Path } from "@firefly/system";
import { getBranchRef, readBranchState } from "./branch";
import { DirectoryReader } from "./directory-reader";
import { isBuildOutput, isCacheFile } from "./generated-files";
import { Git, splitOnNul } from "./git";
import { classifyLocalFiles } from "./local-files";
import { listNestedRepositories, listSubmoduleGitDirs, type NestedRepository } from "./nested-repositories";
import { DIFF_TREE } from "./patch";
import { encodePathList, listAncestors } from "./paths";
import { findUnfinishedOperation, type UnfinishedOperation } from "./unfinished-operation";
import { listUntracked } from "./untracked";
import { walkDirectory } from "./walk";
import type { OpenWorktree } from "./worktree-record";

/** What a worktree has besides its branch's commits and its uncommitted changes. Paths are Latin-1. */
export interface Inventory {
  tip: string;
  head: string;
  unfinished: UnfinishedOperation | undefined;
  /** The nested repositories and submodules that may have work of their own, or only their `.git` directories. */
  repositories: string[];
  /** The git directory of a submodule that is no longer checked out. */
  orphanedSubmodule: string | undefined;
  /** As in `LocalFiles`, with the ignored files of intact submodules. */
  output: string[];
  reproducible: string[];
  /** Committed files from which a clean filter, such as nbstripout, removed content that the worktree still has. */
  filteredFiles: string[];
  /** Sockets, named pipes and device files, which git does not list. */
  specialFiles: string[];
  /** A commit that only the worktree's own reflog or refs reach, such as one on a detached HEAD. */
  unreferencedCommit: string | undefined;
}

async function findUnreferencedCommit(
  { git, record }: OpenWorktree,
  tip: string,
): Promise<string | undefined> {
  const readReflog = async (ref: string, ...options: string[]) =>
    (await git.tryRunForText(["rev-list", "--walk-reflogs", ...options, ref, "--"]))
      ?.split("\n")
      .filter(Boolean) ?? [];
  const [created, superseded] = await Promise.all([
    readReflog("HEAD", "--grep-reflog=^commit"),
    // The branch's own reflog has the commits that were amended or rebased, and it outlives the worktree.
    readReflog(getBranchRef(record)),
  ]);
  const input = [...created, ...[tip, ...superseded].map((commit) => `^${commit}`)]
    .map((line) => `${line}\n`)
    .join("");
  const revisions = ["--stdin", "--glob=refs/worktree", "--not", "--branches", "--tags", "--remotes"];
  return (
    (await git.runForText(["rev-list", "-1", "--ignore-missing", ...revisions, "--"], { input })) || undefined
  );
}

async function listFilteredFiles({ git, record }: OpenWorktree, tip: string): Promise<string[]> {
  const changed = splitOnNul(
    await git.runForBytes([...DIFF_TREE, "-z", "--name-only", "--diff-filter=AM", record.base, tip]),
  );
  const attributes = await git.runForBytes(["check-attr", "-z", "--stdin", "filter"], {
    input: encodePathList(changed),
  });
  const disk = new DirectoryReader(record.path);
  const paths: string[] = [];
  for (const [, path = "", filter = ""] of attributes
    .toString("latin1")
    .matchAll(/([^\0]+)\0filter\0([^\0]*)\0/g)) {
    // Git LFS keeps the whole file in the repository.
    if (["unspecified", "unset", "lfs"].includes(filter) || !disk.stat(path)?.isFile()) continue;
    const checkedOut = await git
      .runForBytes(["cat-file", "--filters", `${tip}:${toUtf8Path(path)}`])
      .catch(() => undefined);
    if (!checkedOut?.equals(await readFile(disk.resolvePath(path)))) paths.push(path);
  }
  return paths;
}

async function listSubmoduleOutput(
  { git, record }: OpenWorktree,
  { path, intactDir }: NestedRepository,
): Promise<string[]> {
  if (!intactDir) return [];
  const directory = join(record.path, path);
  const { ignored } = await listUntracked(
    new Git(directory, git.context, { GIT_DIR: intactDir, GIT_WORK_TREE: directory }),
  );
  const disk = new DirectoryReader(directory);
  return ignored.flatMap((file) =>
    isCacheFile(file) || isBuildOutput(disk, file) ? [] : `${toLatin1Path(path)}/${file}`,
  );
}

/** Finds what git does not list: special files, and a repository in a tracked directory or in a cache directory. */
async function scanDirectory(root: string): Promise<{ repositories: string[]; specialFiles: string[] }> {
  const disk = new DirectoryReader(root);
  const [repositories, specialFiles]: [string[], string[]] = [[], []];
  for await (const { path, dirent } of walkDirectory(root, ({ dirent }) => dirent.name !== ".git")) {
    if (dirent.name === ".git" && disk.stat(`${path}/HEAD`))
      repositories.push(isCacheFile(path) ? posix.dirname(path) : path);
    else if (!dirent.isFile() && !dirent.isDirectory() && !dirent.isSymbolicLink()) specialFiles.push(path);
  }
  return { repositories, specialFiles };
}

/** Collects the worktree's inventory. Modifies nothing, and needs disk space only to inspect a submodule. */
export async function collectInventory(worktree: OpenWorktree): Promise<Inventory> {
  const { git, record } = worktree;
  const { tip, head } = await readBranchState(git, record);
  const [unfinished, nested, localFiles, filteredFiles, scanned, unreferencedCommit] = await Promise.all([
    findUnfinishedOperation(git, record.gitDir),
    listNestedRepositories(git, record.base),
    classifyLocalFiles(worktree, tip),
    listFilteredFiles(worktree, tip),
    scanDirectory(record.path),
    findUnreferencedCommit(worktree, tip),
  ]);
  const submoduleOutput = await Promise.all(
    nested.map((submodule) => listSubmoduleOutput(worktree, submodule)),
  );
  const output = [...localFiles.output, ...submoduleOutput.flat()];
  const listedRepositories = nested.flatMap(({ path, intactDir }) => (intactDir ? [] : toLatin1Path(path)));
  const listedPaths = new Set([...listedRepositories, ...output.map((path) => path.replace(/\/$/, ""))]);
  const isUnlisted = (path: string) => !listAncestors(path).some((ancestor) => listedPaths.has(ancestor));
  return {
    tip,
    head,
    unfinished,
    repositories: [...listedRepositories, ...scanned.repositories.filter(isUnlisted)],
    orphanedSubmodule: listSubmoduleGitDirs(record.gitDir).find(
      (directory) => !nested.some(({ intactDir }) => intactDir === directory),
    ),
    output,
    reproducible: localFiles.reproducible,
    filteredFiles,
    specialFiles: scanned.specialFiles.filter(isUnlisted),
    unreferencedCommit,
  };
}

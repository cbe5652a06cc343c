import { existsSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { DirectoryReader } from "./directory-reader";
import { type Git, splitOnNul } from "./git";
import { encodePathList, listAncestors, quotePath } from "./paths";

/** Each method returns the `paths` that must not be staged, although the directory's own rules do not ignore them. */
export interface StagingFilter {
  findUntracked(paths: readonly string[]): Promise<Set<string>>;
  findModified(paths: readonly string[]): Promise<Set<string>>;
}

/** The entries of an index that cannot be compared with a file. */
export interface UncomparableEntries {
  conflicts: string[];
  /** The paths that a sparse checkout omits, which must not count as deleted. */
  outsideCone: Set<string>;
}

async function updateIndex(git: Git, options: readonly string[], paths: readonly string[]): Promise<void> {
  if (paths.length === 0) return;
  await git.runForBytes(["update-index", ...options, "-z", "--stdin"], { input: encodePathList(paths) });
}

export function removeFromIndex(git: Git, paths: readonly string[]): Promise<void> {
  return updateIndex(git, ["--force-remove"], paths);
}

/** Returns the id that each file would have as a blob, without writing objects. */
export async function hashFiles(git: Git, paths: readonly string[]): Promise<string[]> {
  if (paths.length === 0) return [];
  const input = paths.map((path) => `${quotePath(path)}\n`).join("");
  return (await git.runForText(["hash-object", "--stdin-paths"], { input })).split("\n");
}

export async function copyIndex(gitDir: string, destination: string): Promise<void> {
  const index = join(gitDir, "index");
  // Git trusts an entry only if it is older than the index, so the copy must keep that time.
  if (existsSync(index)) await cp(index, destination, { preserveTimestamps: true });
}

const isSparse = (gitDir: string) => existsSync(join(gitDir, "info/sparse-checkout"));

/**
 * Clears the assume-unchanged and skip-worktree flags, which hide edits from git. Writes the index, so `git` must not
 * use the user's own index.
 */
export async function clearIndexFlags(git: Git, gitDir: string): Promise<UncomparableEntries> {
  const entries = splitOnNul(await git.runForBytes(["ls-files", "-z", "-v"]));
  const selectByTag = (tags: string) =>
    entries.filter((entry) => tags.includes(entry.charAt(0))).map((entry) => entry.slice(2));
  const disk = new DirectoryReader(git.directory);
  const skipped = selectByTag("Ss");
  const outsideCone = new Set(isSparse(gitDir) ? skipped.filter((path) => !disk.stat(path)) : []);
  const inCone = skipped.filter((path) => !outsideCone.has(path));
  // Git applies only one of these options per call.
  await updateIndex(git, ["--no-assume-unchanged"], selectByTag("hs"));
  await updateIndex(git, ["--no-skip-worktree"], inCone);
  return { conflicts: [...new Set(selectByTag("Mm"))], outsideCone };
}

export interface UnstagedFiles {
  /** Tracked files that were changed or deleted. */
  modified: string[];
  untracked: string[];
}

/**
 * Lists the files that differ from the index and are neither ignored nor excluded. `filterArgs` are extra arguments for
 * `ls-files`. Unlike `add` and `status`, this never runs git inside a nested repository.
 */
export async function listUnstaged(
  git: Git,
  filter?: StagingFilter,
  filterArgs: readonly string[] = [],
): Promise<UnstagedFiles> {
  const options = ["-z", "-t", "--modified", "--others", "--exclude-standard"];
  const entries = [...new Set(splitOnNul(await git.runForBytes(["ls-files", ...options, ...filterArgs])))];
  const selectPaths = (tag: string) =>
    entries.flatMap((entry) => (entry.startsWith(tag) ? entry.slice(2) : []));
  const untracked = selectPaths("?");
  const excluded = (await filter?.findUntracked(untracked)) ?? new Set();
  const modified = selectPaths("C");
  const excludedEdits = await filter?.findModified(modified);
  // A setup can replace a tracked directory with a link. The files below that link are not the job's deletions.
  const isBelowExcluded = (path: string) => listAncestors(path).some((ancestor) => excluded.has(ancestor));
  return {
    modified: modified.filter((path) => !isBelowExcluded(path) && !excludedEdits?.has(path)),
    untracked: untracked.filter((path) => !excluded.has(path)),
  };
}

/** Stages `paths` in order. List tracked paths first, in case a file has become a directory, or the reverse. */
export async function stagePaths(git: Git, paths: readonly string[]): Promise<void> {
  const disk = new DirectoryReader(git.directory);
  const pathsWithParent = paths.filter((path) => disk.hasParentDirectory(path));
  const pathsWithoutParent = paths.filter((path) => !disk.hasParentDirectory(path));
  // Git rejects a path whose parent directory has become a symlink.
  await removeFromIndex(git, pathsWithoutParent);
  await updateIndex(git, ["--add", "--remove", "--replace"], pathsWithParent);
}

/** Whether a file that is marked assume-unchanged or skip-worktree differs from its index entry. */
async function hasHiddenEdits(git: Git, gitDir: string): Promise<boolean> {
  const listing = (await git.runForBytes(["ls-files", "-z", "-v", "--stage"])).toString("latin1");
  const disk = new DirectoryReader(git.directory);
  const entries = [...listing.matchAll(/(?<=^|\0)([hsS]) (?!160000)\d+ (\w+) \d\t([^\0]+)/g)]
    .map(([, tag, objectId, path = ""]) => ({
      isSkipped: tag !== "h",
      objectId,
      path,
      stats: disk.stat(path),
    }))
    .filter(({ isSkipped, stats }) => stats || !(isSkipped && isSparse(gitDir)));
  if (entries.some(({ stats }) => !stats?.isFile())) return true;
  const objectIds = await hashFiles(
    git,
    entries.map(({ path }) => path),
  );
  return entries.some(({ objectId }, index) => objectId !== objectIds[index]);
}

/** Whether the index or the files differ from `commit`. It writes nothing, so it works on a full disk. */
export async function differsFrom(
  git: Git,
  gitDir: string,
  commit: string,
  filter?: StagingFilter,
): Promise<boolean> {
  const options = ["--cached", "--name-only", "--ignore-submodules=dirty"];
  if (await git.runForText(["diff-index", ...options, commit, "--"])) return true;
  const { modified, untracked } = await listUnstaged(git, filter);
  return modified.length + untracked.length > 0 || hasHiddenEdits(git, gitDir);
}

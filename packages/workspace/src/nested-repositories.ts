import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { resolveRealDirectory } from "@firefly/api/node";
import { withBlankConfig } from "./blank-config";
import { Git } from "./git";
import { differsFrom } from "./staging";

/** A repository inside another, or a non-empty submodule directory. No commit or patch contains its files. */
export interface NestedRepository {
  path: string;
  /**
   * The repository's git directory. Set only if the repository provably contains nothing but the commit that the base
   * records.
   */
  intactDir?: string;
}

/** Returns the commit of each submodule, by path, from the output of `ls-tree` or `ls-files --stage`. */
function parseGitlinks(listing = ""): Map<string, string | undefined> {
  const links = listing.matchAll(/(?<=^|\0)160000 (?:commit )?(\w+)[^\t]*\t([^\0]+)/g);
  return new Map([...links].map(([, commit, path = ""]) => [path, commit]));
}

/** Lists the nested repositories at any depth, except ignored ones. `filterArgs` are extra arguments for `ls-files`. */
export async function listNestedRepositories(
  git: Git,
  base: string,
  filterArgs: readonly string[] = [],
): Promise<NestedRepository[]> {
  const listing = await git.runForText([
    "ls-files",
    "-z",
    "--stage",
    "--others",
    "--exclude-standard",
    ...filterArgs,
  ]);
  const untracked = listing.split("\0").filter((path) => path.endsWith("/"));
  const repositories: NestedRepository[] = untracked.map((path) => ({ path: path.slice(0, -1) }));
  const populatedPaths = [...parseGitlinks(listing).keys()].filter(
    (path) => !isEmptyOrMissing(join(git.directory, path)),
  );
  if (populatedPaths.length === 0) return repositories;

  const baseCommits = parseGitlinks(
    await git.tryRunForText(["ls-tree", "-z", base, "--", ...populatedPaths]),
  );
  for (const path of populatedPaths) {
    const commit = baseCommits.get(path);
    const submodules = commit ? await inspectSubmodule(git, path, commit).catch(() => undefined) : undefined;
    repositories.push(...(submodules ?? [{ path }]));
  }
  return repositories;
}

function isEmptyOrMissing(directory: string): boolean {
  // A name that is not UTF-8 was decoded lossily, so the directory may exist and counts as populated.
  if (!existsSync(directory)) return !directory.includes("\ufffd");
  try {
    return readdirSync(directory).length === 0;
  } catch {
    return false;
  }
}

/**
 * Returns a git for reading the refs of the submodule at `path`. It runs no external program, since fetching is
 * disabled.
 */
async function openSubmodule(outer: Git, path: string): Promise<{ git: Git; gitDir: string }> {
  const directory = join(outer.directory, path);
  const gitDir = resolveRealDirectory(
    await outer.runForText(["rev-parse", "--resolve-git-dir", join(directory, ".git")]),
  );
  const env = { GIT_DIR: gitDir, GIT_WORK_TREE: directory, GIT_ALLOW_PROTOCOL: "none" };
  return { git: new Git(directory, outer.context, env), gitDir };
}

/** Whether no remote branch or tag of the submodule at `path` has its HEAD. False if that cannot be read. */
export async function hasUnpushedHead(outer: Git, path: string): Promise<boolean> {
  const submodule = await openSubmodule(outer, path).catch(() => undefined);
  return Boolean(
    await submodule?.git.tryRunForText(["rev-list", "-1", "HEAD", "--not", "--remotes", "--tags", "--"]),
  );
}

/**
 * Returns the submodule at `path` and its nested repositories. Returns undefined unless it is clean, is at `commit`,
 * and has no local commits.
 */
async function inspectSubmodule(
  outer: Git,
  path: string,
  commit: string,
): Promise<NestedRepository[] | undefined> {
  const { git, gitDir } = await openSubmodule(outer, path);
  if ((await git.runForText(["rev-parse", "HEAD"])) !== commit) return undefined;
  if (await git.runForText(["rev-list", "-1", "--all", "--not", "--remotes", commit, "--"])) return undefined;

  // Reading files with the submodule's config would run its filters, which a job can write.
  return withBlankConfig(
    git,
    { objectDirectory: join(gitDir, "objects"), sampleId: commit },
    async (blankConfigGit) => {
      if (await differsFrom(blankConfigGit, gitDir, commit)) return undefined;
      const descendants = (await listNestedRepositories(blankConfigGit, commit)).map((nested) => ({
        ...nested,
        path: `${path}/${nested.path}`,
      }));
      return [{ path, intactDir: gitDir }, ...descendants];
    },
  );
}

/** Lists the submodule repositories stored under `gitDir`, which remain after their working directories are removed. */
export function listSubmoduleGitDirs(gitDir: string): string[] {
  const findGitDirs = (directory: string): string[] => {
    if (existsSync(join(directory, "HEAD")))
      return [resolveRealDirectory(directory), ...listSubmoduleGitDirs(directory)];
    return readdirSync(directory, { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? findGitDirs(join(directory, entry.name)) : [],
    );
  };
  const modules = join(gitDir, "modules");
  return existsSync(modules) ? findGitDirs(modules) : [];
}

// Removes excluded files that a job staged or committed with its own git, as `git add --all` does.
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Exclusions } from "./exclusions";
import { type Git, splitOnNul } from "./git";
import { parseRawDiff, writeIndexEntries } from "./index-entries";
import { listAncestors } from "./paths";
import { removeFromIndex } from "./staging";

const SIGNATURE_HEADER = /\ngpgsig(?:-sha256)? [^\n]*(?:\n [^\n]*)*/g;

/** Returns the excluded files among those that `listPaths` lists for a diff filter. */
async function findExcluded(
  exclusions: Exclusions,
  listPaths: (options: readonly string[]) => Promise<string[]>,
): Promise<Set<string>> {
  const listByFilter = (filter: string) => listPaths(["-z", "--name-only", `--diff-filter=${filter}`]);
  const [added, modified] = await Promise.all([listByFilter("A"), listByFilter("M")]);
  return (await exclusions.findStaged(added)).union(await exclusions.artifacts.findEdits(modified));
}

/** Resets the index entries at and below `paths` to those of the commit `source`. */
async function unstageExcluded(git: Git, paths: ReadonlySet<string>, source: string): Promise<void> {
  if (paths.size === 0) return;
  await removeFromIndex(git, [...paths]);
  const deletions = parseRawDiff(
    await git.runForBytes(["diff-index", "--cached", "-z", "--diff-filter=D", source, "--"]),
  );
  const replaced = deletions.filter(({ path }) =>
    [...listAncestors(path), path].some((candidate) => paths.has(candidate)),
  );
  await writeIndexEntries(
    git,
    replaced.map(({ path, old }) => ({ path, new: old })),
  );
}

/** Returns a copy of `commit` that has `tree`, and the `replacements` of its parents. If nothing changes, returns `commit`. */
async function rewriteCommit(
  git: Git,
  commit: string,
  tree: string,
  replacements: ReadonlyMap<string, string>,
): Promise<string> {
  const text = (await git.runForBytes(["cat-file", "commit", commit])).toString("latin1");
  const headerLength = text.indexOf("\n\n");
  const oldHeader = text.slice(0, headerLength);
  const header = oldHeader
    .replace(/^tree \w+/, `tree ${tree}`)
    .replace(/(?<=\nparent )\w+/g, (parent) => replacements.get(parent) ?? parent);
  if (header === oldHeader) return commit;
  const input = Buffer.from(header.replace(SIGNATURE_HEADER, "") + text.slice(headerLength), "latin1");
  return git.runForText(["hash-object", "-t", "commit", "-w", "--stdin"], { input });
}

/**
 * Rewrites `commits`, which descend from `start` and are listed parents first, without the excluded files that they add
 * or edit. Returns a function that maps a commit to its replacement. Updates no ref.
 */
export async function purgeCommits(
  git: Git,
  start: string,
  commits: readonly string[],
  exclusions: Exclusions,
): Promise<(commit: string) => string> {
  const replacements = new Map<string, string>();
  const getReplacement = (commit: string) => replacements.get(commit) ?? commit;
  if (commits.length === 0) return getReplacement;
  const input = commits.map((commit) => `${commit}\n`).join("");
  const excluded = await findExcluded(exclusions, async (options) =>
    splitOnNul(
      await git.runForBytes(["diff-tree", "--stdin", "-r", "-c", "--no-commit-id", ...options], { input }),
    ),
  );
  if (excluded.size === 0) return getReplacement;

  await using directory = await mkdtempDisposable(join(tmpdir(), "firefly-index-"));
  const indexGit = git.withEnv({ GIT_INDEX_FILE: join(directory.path, "index") });
  for (const commit of commits) {
    await indexGit.runForBytes(["read-tree", commit]);
    await unstageExcluded(indexGit, excluded, start);
    const tree = await indexGit.runForText(["write-tree"]);
    replacements.set(commit, await rewriteCommit(git, commit, tree, replacements));
  }
  return getReplacement;
}

/** Unstages the excluded files that differ from every one of `parents`. */
export async function purgeIndex(
  git: Git,
  parents: readonly string[],
  exclusions: Exclusions,
): Promise<void> {
  const excluded = await findExcluded(exclusions, async (options) => {
    const listPaths = async (parent: string) =>
      new Set(splitOnNul(await git.runForBytes(["diff-index", "--cached", ...options, parent, "--"])));
    const pathSets = await Promise.all(parents.map(listPaths));
    return [...pathSets.reduce((common, paths) => common.intersection(paths))];
  });
  await unstageExcluded(git, excluded, parents[0] ?? "HEAD");
}

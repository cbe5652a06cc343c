// A setup often writes a machine's own values, secrets among them, into a configuration file that git tracks.

import { DirectoryReader } from "./directory-reader";
import { type Git, splitOnNul } from "./git";
import { findIgnored, openCheckout } from "./ignore-rules";
import { parseRawDiff } from "./index-entries";
import { readStartRevision } from "./own-commits";
import { hashFiles } from "./staging";
import type { OpenWorktree } from "./worktree-record";

const CREDENTIAL_FILE =
  /(?:^|\/)(?:\.env(?:\.[^/]+)?|\.envrc|\.npmrc|\.yarnrc(?:\.yml)?|\.pypirc|\.netrc|[^/]+\.(?:env|pem|key|tfvars))$/i;
const CONFIG_NAME =
  /(?:^|[/._-])(?:config|(?:app)?settings|application|gradle|secrets?|credentials|local)[/._-]/i;
const CONFIG_EXTENSION = /\.(?:jsonc?|ya?ml|toml|ini|cfg|conf|properties|xml|plist|xcconfig)$/i;
const TEMPLATE_SUFFIX = /\.(?:example|sample|template|dist)$/i;

function hasConfigName(path: string): boolean {
  if (TEMPLATE_SUFFIX.test(path)) return false;
  return CREDENTIAL_FILE.test(path) || (CONFIG_NAME.test(path) && CONFIG_EXTENSION.test(path));
}

/** Returns the tracked files that are marked skip-worktree or assume-unchanged, whose edits git does not report. */
export async function listHiddenFiles(git: Git): Promise<Set<string>> {
  const entries = splitOnNul(await git.runForBytes(["ls-files", "-z", "-v"]));
  return new Set(entries.flatMap((entry) => (/^[hsS]/.test(entry) ? entry.slice(2) : [])));
}

/** Returns the `paths` that are named like configuration, or that the submitting checkout ignores or hides. */
async function findLocalConfig(worktree: OpenWorktree, paths: readonly string[]): Promise<Set<string>> {
  const checkout = paths.length > 0 && openCheckout(worktree);
  if (!checkout) return new Set(paths.filter(hasConfigName));
  const [ignored, hidden] = await Promise.all([findIgnored(checkout, paths), listHiddenFiles(checkout)]);
  return new Set(paths.filter((path) => hasConfigName(path) || ignored.has(path) || hidden.has(path)));
}

export interface ConfigEdit {
  path: string;
  /** Whether the index has an edit or a conflict too, as after `git add` or `git merge`. */
  isStaged: boolean;
}

/** Lists the local configuration files whose content differs from `readStartRevision`'s. `knownPaths` count as such files. */
export async function listConfigEdits(
  worktree: OpenWorktree,
  knownPaths: ReadonlySet<string>,
): Promise<ConfigEdit[]> {
  const { git, record } = worktree;
  const revision = readStartRevision(record);
  const listChanges = async (...options: string[]) =>
    parseRawDiff(await git.runForBytes(["diff-index", "-z", ...options, revision, "--"]));
  const [changes, hidden] = await Promise.all([listChanges("--diff-filter=M"), listHiddenFiles(git)]);
  const disk = new DirectoryReader(record.path);
  const config = await findLocalConfig(
    worktree,
    changes.map(({ path }) => path),
  );
  const paths = [...config.union(hidden).union(knownPaths)].filter((path) => disk.stat(path)?.isFile());
  if (paths.length === 0) return [];

  const [objectIds, treeListing, staged] = await Promise.all([
    hashFiles(git, paths),
    git.runForBytes(["ls-tree", "-z", "-r", revision]),
    listChanges("--cached"),
  ]);
  const treeEntries = treeListing.toString("latin1").matchAll(/ blob (\w+)\t([^\0]+)/g);
  const committedIds = new Map(treeEntries.map(([, objectId, path]) => [path, objectId]));
  const stagedPaths = new Set(staged.map(({ path }) => path));
  return paths
    .filter((path, index) => committedIds.has(path) && committedIds.get(path) !== objectIds[index])
    .map((path) => ({ path, isStaged: stagedPaths.has(path) }));
}

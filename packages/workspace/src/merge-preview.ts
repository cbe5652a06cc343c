import type { MergePreview, Worktree } from "@firefly/api";
import { summarize } from "@firefly/api";
import { toUtf8Path } from "@firefly/system";
import { type Commit, UnmergedCommits } from "./commit-graph";
import { DirectoryReader } from "./directory-reader";
import { type Git, splitOnNul } from "./git";
import { readOwnCommits } from "./own-commits";
import { DIFF_TREE } from "./patch";
import { listAncestors } from "./paths";
import { listIgnored } from "./untracked";

const MAX_LISTED_COMMITS = 5;
const MAX_LISTED_PATHS = 100;

export interface UnmergedBranch {
  worktree: Worktree;
  tip: string;
}

export interface MergeTargets {
  /** The checkout's branch, or null if its HEAD is detached. */
  currentBranch: string | null;
  defaultBranch: string | undefined;
  notInHead: UnmergedCommits;
  /** False for a bare repository. */
  hasCheckout: boolean;
}

interface ChangedPath {
  path: string;
  isDeleted: boolean;
}

/** Returns the paths that a merge of each of `tips` changes, by tip, from one git process. */
async function listMergedPaths(
  git: Git,
  tips: readonly string[],
  commits: UnmergedCommits,
): Promise<Map<string, ChangedPath[]>> {
  // Git treats the rest of an input line as the commit's parents, and -c lists the paths that differ from all of them.
  const input = tips.map((tip) => `${[tip, ...commits.listMergeBases(tip)].join(" ")}\n`).join("");
  const output = await git.runForBytes(
    [...DIFF_TREE, "--stdin", "-c", "--always", "--find-renames", "-z", "--name-status"],
    {
      input,
    },
  );
  const fields = splitOnNul(output).values();
  const pathsByTip = new Map<string, ChangedPath[]>();
  let paths: ChangedPath[] = [];
  for (const field of fields) {
    // A rename from one parent has a score, and its old path before its new one.
    if (/^R\d+$/.test(field)) fields.next();
    if (/^[A-Z]+\d*$/.test(field))
      paths.push({ path: fields.next().value ?? "", isDeleted: field.startsWith("D") });
    else paths = pathsByTip.getOrInsert(field, []);
  }
  return pathsByTip;
}

/** Returns a function that lists the ignored files and directories which writing `path` would destroy. */
async function createOverwriteFinder(git: Git): Promise<(path: string) => string[]> {
  const ignored = new Set(await listIgnored(git));
  const directoriesWithIgnored = new Set([...ignored].flatMap(listAncestors));
  const disk = new DirectoryReader(git.directory);
  return (path) => {
    const chain = [...listAncestors(path), path];
    // The merge replaces the first ancestor that is not a directory, or else `path` itself, even if that is a
    // directory.
    const replaced =
      chain.find((entryPath) => entryPath === path || !disk.stat(entryPath)?.isDirectory()) ?? path;
    const isIgnored =
      ignored.has(replaced) ||
      directoriesWithIgnored.has(replaced) ||
      chain.some((entryPath) => ignored.has(`${entryPath}/`));
    return isIgnored && disk.stat(replaced) ? [toUtf8Path(replaced)] : [];
  };
}

function findExtraCommits(commits: UnmergedCommits, { worktree, tip }: UnmergedBranch): Commit[] {
  const ownIds = new Set(readOwnCommits(worktree) ?? commits.listFirstParents(tip, worktree.base));
  return commits.listReachable(tip).filter(({ id }) => !ownIds.has(id));
}

/** Returns a function that describes what merging one of `branches` would do. The repository is read only once. */
export async function createMergePreviewer(
  git: Git,
  branches: readonly UnmergedBranch[],
  { currentBranch, defaultBranch, notInHead, hasCheckout }: MergeTargets,
): Promise<(branch: UnmergedBranch) => MergePreview> {
  const tips = [...new Set(branches.map(({ tip }) => tip))];
  const [pathsByTip, findOverwritten, notInDefault] = await Promise.all([
    listMergedPaths(git, tips, notInHead),
    hasCheckout ? createOverwriteFinder(git) : () => [],
    defaultBranch && defaultBranch !== currentBranch
      ? UnmergedCommits.load(git, tips, `refs/heads/${defaultBranch}`)
      : undefined,
  ]);

  return (branch) => {
    const paths = pathsByTip.get(branch.tip) ?? [];
    const overwritten = new Set(
      paths.flatMap(({ path, isDeleted }) => (isDeleted ? [] : findOverwritten(path))),
    );
    // A user who is still on the base branch may well switch to the default one before merging.
    const targets = [
      { into: currentBranch, commits: findExtraCommits(notInHead, branch) },
      { into: defaultBranch ?? null, commits: notInDefault ? findExtraCommits(notInDefault, branch) : [] },
    ];
    return {
      currentBranch,
      fileCount: paths.length,
      overwritten: [...overwritten].slice(0, MAX_LISTED_PATHS),
      extraCommits: targets
        .filter(({ commits }) => commits.length > 0)
        .map(({ into, commits }) => ({
          into,
          count: commits.length,
          commits: commits
            .slice(0, MAX_LISTED_COMMITS)
            .map(({ id, subject }) => ({ id, subject: summarize(subject) })),
        })),
    };
  };
}

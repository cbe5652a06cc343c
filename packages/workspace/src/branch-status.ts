import type { MergePreview, Worktree } from "@firefly/api";
import { getRepositoryPath, readSavedTip, resolveCommits } from "./branch";
import { UnmergedCommits } from "./commit-graph";
import { Git } from "./git";
import { createMergePreviewer } from "./merge-preview";
import { locateRepository, type Relocation } from "./relocation";
import { isPendingRestore } from "./restored-worktree";
import { isCheckedOut, readSubmitterContext } from "./worktree-record";

/** A worktree, and a commit that a job made in it. */
export interface WorktreeCommit {
  worktree: Worktree;
  commit: string | undefined;
}

/** The current state of a worktree's branch, including whether it is merged. */
export interface BranchStatus {
  /** The worktree, with its repository's current path. */
  worktree: Worktree;
  /** The branch's last commit, even if the branch has been deleted. */
  tip: string;
  hasDirectory: boolean;
  hasBranch: boolean;
  /** True if the worktree was restored from a backup. Its branch is created when one of its jobs next runs. */
  isPendingRestore: boolean;
  /** False in a bare repository, where nothing can be merged. */
  hasCheckout: boolean;
  /** Null unless the branch exists and HEAD lacks its tip. */
  preview: MergePreview | null;
  /** Returns whether HEAD contains `commit`. Valid only for `tip` and the commits passed to `readBranchStatuses`. */
  isInHead(commit: string): boolean;
}

interface Branches {
  tipsByName: Map<string, string>;
  currentBranch: string | null;
  defaultBranch: string | undefined;
}

const REMOTE_PREFIX = "refs/remotes/origin/";
const USUAL_DEFAULT_BRANCHES = ["main", "master", "trunk"];

async function readBranches(git: Git): Promise<Branches> {
  const format = "--format=%(refname)%00%(objectname)%00%(HEAD)%00%(symref)";
  const listing = await git.runForText(["for-each-ref", format, "refs/heads", `${REMOTE_PREFIX}HEAD`]);
  const tipsByName = new Map<string, string>();
  const defaultNames = [...USUAL_DEFAULT_BRANCHES];
  let currentBranch: string | null = null;
  for (const line of listing.split("\n")) {
    const [ref = "", tip = "", headMark, target = ""] = line.split("\0");
    const name = ref.replace("refs/heads/", "");
    if (ref.startsWith(REMOTE_PREFIX)) defaultNames.unshift(target.replace(REMOTE_PREFIX, ""));
    else tipsByName.set(name, tip);
    if (headMark === "*") currentBranch = name;
  }
  return { tipsByName, currentBranch, defaultBranch: defaultNames.find((name) => tipsByName.has(name)) };
}

async function readRepositoryStatuses(git: Git, entries: readonly WorktreeCommit[]): Promise<BranchStatus[]> {
  const [{ tipsByName, ...targetNames }, insideWorkTreeOutput] = await Promise.all([
    readBranches(git),
    git.runForText(["rev-parse", "--is-inside-work-tree"]),
  ]);
  const hasCheckout = insideWorkTreeOutput === "true";
  const entriesByPath = new Map(entries.map((entry) => [entry.worktree.path, entry]));
  const branches = [...entriesByPath.values()].map(({ worktree }) => ({
    worktree,
    tip: tipsByName.get(worktree.branch) ?? readSavedTip(worktree) ?? worktree.base,
  }));
  const commits = [...branches.map(({ tip }) => tip), ...entries.flatMap(({ commit }) => commit ?? [])];
  const [existing, notInHead] = await Promise.all([
    resolveCommits(git, ...commits).then((ids) => new Set(ids)),
    UnmergedCommits.load(git, commits, "HEAD"),
  ]);
  const unmerged = new Set(
    branches.filter(({ worktree, tip }) => tipsByName.has(worktree.branch) && notInHead.has(tip)),
  );
  const getPreview =
    unmerged.size > 0 &&
    (await createMergePreviewer(git, [...unmerged], { ...targetNames, notInHead, hasCheckout }));

  return branches.map((branch) => ({
    worktree: branch.worktree,
    tip: branch.tip,
    hasDirectory: isCheckedOut(branch.worktree),
    hasBranch: tipsByName.has(branch.worktree.branch),
    isPendingRestore: isPendingRestore(branch.worktree.path),
    hasCheckout,
    preview: getPreview && unmerged.has(branch) ? getPreview(branch) : null,
    // Git prunes only unreachable commits, so HEAD does not have one that is missing.
    isInHead: (commit) => existing.has(commit) && !notInHead.has(commit),
  }));
}

/**
 * Returns the branch statuses by worktree path, using a few git calls per repository. Worktrees whose repository cannot
 * be read are omitted.
 */
export async function readBranchStatuses(
  entries: readonly WorktreeCommit[],
): Promise<Map<string, BranchStatus>> {
  const relocationCache = new Map<string, Relocation[]>();
  const located = entries.map((entry) => ({
    ...entry,
    worktree: locateRepository(entry.worktree, relocationCache),
  }));
  const statuses: BranchStatus[] = [];
  for (const [repository, group] of Map.groupBy(located, ({ worktree }) => getRepositoryPath(worktree))) {
    const checkedOut = group.find(({ worktree }) => isCheckedOut(worktree));
    const git = new Git(repository, checkedOut && readSubmitterContext(checkedOut.worktree.path));
    statuses.push(...(await readRepositoryStatuses(git, group).catch(() => [])));
  }
  return new Map(statuses.map((status) => [status.worktree.path, status]));
}

import { Exclusions } from "./exclusions";
import { collectInventory } from "./inventory";
import { formatGitPaths } from "./paths";
import { differsFrom } from "./staging";
import type { OpenWorktree } from "./worktree-record";

/**
 * Describes the work that deleting the worktree's directory would lose, or returns undefined if there is none. Modifies
 * nothing.
 */
export async function describeUnsavedWork(worktree: OpenWorktree): Promise<string | undefined> {
  const { git, record } = worktree;
  const {
    tip,
    head,
    unfinished,
    repositories,
    orphanedSubmodule,
    output,
    filteredFiles,
    unreferencedCommit,
  } = await collectInventory(worktree);
  if (unfinished) return `a ${unfinished.name} is unfinished`;
  if (tip !== head) return `it is not on its branch, ${record.branch}`;
  if (repositories.length > 0)
    return `a submodule or repository may contain work of its own: ${formatGitPaths(repositories)}`;
  if (orphanedSubmodule) return `a submodule's commits may be only in ${orphanedSubmodule}`;
  if (await differsFrom(git, record.gitDir, tip, new Exclusions(worktree)))
    return "it contains work that is not committed";
  if (output.length > 0) return `it has files that are on no branch: ${formatGitPaths(output)}`;
  if (filteredFiles.length > 0)
    return `a git filter left part of ${formatGitPaths(filteredFiles)} out of its commit`;
  return unreferencedCommit && `its commit ${unreferencedCommit.slice(0, 12)} is on no branch`;
}

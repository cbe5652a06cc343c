import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { toUtf8Path } from "@firefly/system";
import { resolveCommits } from "./branch";
import { DirectoryReader } from "./directory-reader";
import { type Git, splitOnNul } from "./git";
import { hashFiles } from "./staging";

/** A git operation, such as a merge or a rebase, that is still in progress. */
export interface UnfinishedOperation {
  name: string;
  /**
   * The additional parents of the commit that concludes the operation. Set only if one commit can conclude it, and
   * `name` is then the git subcommand.
   */
  parents?: string[];
}

/**
 * Operation names by their state file in the git directory. The working files are only part of their state, so no
 * single commit can conclude them.
 */
const MULTI_STEP_OPERATIONS = {
  "rebase-merge": "rebase",
  "rebase-apply": "rebase or git am",
  sequencer: "cherry-pick or revert",
  BISECT_LOG: "bisect",
};

const CONFLICT_MARKER = /^(<{7,}|>{7,}) /m;

export async function findUnfinishedOperation(
  git: Git,
  gitDir: string,
): Promise<UnfinishedOperation | undefined> {
  const multiStepOperation = Object.entries(MULTI_STEP_OPERATIONS).find(([file]) =>
    existsSync(join(gitDir, file)),
  );
  if (multiStepOperation) return { name: multiStepOperation[1] };
  // Unlike MERGE_HEAD, these refs are not stored as files in every repository.
  const [stash, cherryPickHead, revertHead] = await resolveCommits(
    git,
    "MERGE_AUTOSTASH",
    "CHERRY_PICK_HEAD",
    "REVERT_HEAD",
  );
  const mergeHeadFile = join(gitDir, "MERGE_HEAD");
  if (existsSync(mergeHeadFile)) {
    if (stash) return { name: "merge with --autostash" };
    return { name: "merge", parents: (await readFile(mergeHeadFile, "utf8")).match(/\w+/g) ?? [] };
  }
  if (cherryPickHead) return { name: "cherry-pick", parents: [] };
  return revertHead ? { name: "revert", parents: [] } : undefined;
}

/**
 * Returns the `conflicts` that are still unresolved. A sandbox may forbid `git add`, so a file that both sides have
 * also counts as resolved once it is rewritten without conflict markers.
 */
export async function listUnresolvedConflicts(git: Git, conflicts: readonly string[]): Promise<string[]> {
  if (conflicts.length === 0) return [];
  const stages = new Map<string, string | undefined>();
  for (const entry of splitOnNul(await git.runForBytes(["ls-files", "-z", "--unmerged"]))) {
    const [, objectId, stageAndPath = ""] = entry.match(/^\d+ (\w+) (.*)$/s) ?? [];
    stages.set(stageAndPath, objectId);
  }
  const disk = new DirectoryReader(git.directory);

  async function isRewritten(path: string): Promise<boolean> {
    const ours = stages.get(`2\t${path}`);
    if (!ours || !stages.has(`3\t${path}`) || !disk.stat(path)?.isFile()) return false;
    if (CONFLICT_MARKER.test(await readFile(disk.resolvePath(path), "latin1"))) return false;
    // Where git cannot write markers, as in a binary file, it leaves our side.
    return (await hashFiles(git, [path]))[0] !== ours;
  }

  const unresolved: string[] = [];
  for (const path of conflicts) if (!(await isRewritten(path))) unresolved.push(toUtf8Path(path));
  return unresolved;
}

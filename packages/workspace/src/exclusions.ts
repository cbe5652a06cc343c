import { readFile } from "node:fs/promises";
import { LIMITS } from "@firefly/api";
import { toUtf8Path } from "@firefly/system";
import { Artifacts } from "./artifacts";
import { getRepositoryPath } from "./branch";
import { DirectoryReader } from "./directory-reader";
import { findIgnored, openCheckout } from "./ignore-rules";
import { listHiddenFiles } from "./local-config";
import { hasUnpushedHead } from "./nested-repositories";
import type { StagingFilter } from "./staging";
import type { OpenWorktree } from "./worktree-record";

/** Returns the `paths` that also exist in the submitting checkout with the same content. */
export async function findCopiesOfCheckout(
  { record }: OpenWorktree,
  paths: readonly string[],
): Promise<Set<string>> {
  const disks = [new DirectoryReader(record.path), new DirectoryReader(getRepositoryPath(record))];
  const copies = new Set<string>();
  for (const path of paths) {
    const [worktreeStats, checkoutStats] = disks.map((disk) => disk.stat(path));
    if (
      !worktreeStats?.isFile() ||
      !checkoutStats?.isFile() ||
      worktreeStats.size !== checkoutStats.size ||
      worktreeStats.size > LIMITS.patchBytes
    )
      continue;
    const [worktreeContent, checkoutContent] = await Promise.all(
      disks.map((disk) => readFile(disk.resolvePath(path)).catch(() => undefined)),
    );
    if (checkoutContent && worktreeContent?.equals(checkoutContent)) copies.add(path);
  }
  return copies;
}

/**
 * Decides which files are excluded from a worktree's branch: artifacts, and files that the submitting checkout ignores.
 */
export class Exclusions implements StagingFilter {
  readonly artifacts: Artifacts;

  constructor(private readonly worktree: OpenWorktree) {
    this.artifacts = new Artifacts(worktree);
  }

  async findUntracked(paths: readonly string[]): Promise<Set<string>> {
    const artifacts = await this.artifacts.find(paths);
    return artifacts.union(await this.findIgnoredByCheckout(paths.filter((path) => !artifacts.has(path))));
  }

  /** Returns the local configuration, and the submodules that are at a commit which no clone could fetch. */
  async findModified(paths: readonly string[]): Promise<Set<string>> {
    const { git } = this.worktree;
    const disk = new DirectoryReader(git.directory);
    const excluded = (await this.findLocalEdits(paths)).union(await this.artifacts.findEdits(paths));
    for (const path of paths)
      if (disk.stat(`${path}/.git`) && (await hasUnpushedHead(git, toUtf8Path(path)))) excluded.add(path);
    return excluded;
  }

  /**
   * Returns the excluded files among the new `paths` that the job staged. A file that the worktree's own rules ignore
   * was added with `--force`, so it is kept.
   */
  async findStaged(paths: readonly string[]): Promise<Set<string>> {
    const ignored = await this.findIgnoredByCheckout(paths);
    const forced = await findIgnored(this.worktree.git, [...ignored]);
    return (await this.artifacts.find(paths)).union(ignored.difference(forced));
  }

  private async findIgnoredByCheckout(paths: readonly string[]): Promise<Set<string>> {
    const checkout = openCheckout(this.worktree);
    return checkout ? findIgnored(checkout, paths) : new Set();
  }

  /** Returns the copies of files whose edits the checkout hides with skip-worktree or assume-unchanged. */
  private async findLocalEdits(paths: readonly string[]): Promise<Set<string>> {
    const copies = await findCopiesOfCheckout(this.worktree, paths);
    const checkout = copies.size > 0 && openCheckout(this.worktree);
    return checkout ? copies.intersection(await listHiddenFiles(checkout)) : new Set();
  }
}

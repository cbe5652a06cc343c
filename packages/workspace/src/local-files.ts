import { listDependencyEdits } from "./dependency-edits";
import { DirectoryReader } from "./directory-reader";
import { Exclusions, findCopiesOfCheckout } from "./exclusions";
import { isBuildOutput, isCacheFile } from "./generated-files";
import { listAncestors } from "./paths";
import { listIgnored, listUntracked } from "./untracked";
import type { OpenWorktree } from "./worktree-record";

/** The files of a worktree that are never committed to its branch. */
export interface LocalFiles {
  /** Files of which the worktree may have the only copy. */
  output: string[];
  /** Artifacts, build output, and copies of the checkout's files. Without dependencies and caches. */
  reproducible: string[];
  /** The artifacts that no rule of the worktree ignores, and that a user could therefore expect on the branch. */
  unignoredArtifacts: string[];
}

/** `tip` is the branch's commit. Build output counts as reproducible only if the branch has commits of its own. */
export async function classifyLocalFiles(worktree: OpenWorktree, tip: string): Promise<LocalFiles> {
  const exclusions = new Exclusions(worktree);
  const { artifacts } = exclusions;
  const [{ unignored, ignored }, dependencyEdits] = await Promise.all([
    listUntracked(worktree.git),
    listDependencyEdits(worktree.git, artifacts.intervals),
  ]);
  const isRepository = (path: string) => path.endsWith("/");
  // `listNestedRepositories` reports the repositories that are not ignored.
  const untracked = await exclusions.findUntracked(unignored.filter((path) => !isRepository(path)));
  const excluded = untracked.union(new Set(await artifacts.listUncommittedEdits()));
  const paths = [...ignored, ...excluded].filter((path) => !isCacheFile(path)).sort();
  const unmodifiedArtifacts = await artifacts.findUnmodified(paths);
  const otherFiles = paths.filter((path) => !unmodifiedArtifacts.has(path));
  const mayHaveBuildOutput = tip !== worktree.record.base && otherFiles.length > 0;
  const ignoredPaths = new Set(mayHaveBuildOutput ? await listIgnored(worktree.git) : []);
  const disk = new DirectoryReader(worktree.record.path);
  const isIgnoredBuildOutput = (path: string) => {
    const ignoredPath = [...listAncestors(path).map((ancestor) => `${ancestor}/`), path].find((candidate) =>
      ignoredPaths.has(candidate),
    );
    return ignoredPath !== undefined && isBuildOutput(disk, path, ignoredPath);
  };
  const candidates = otherFiles.filter((path) => !isIgnoredBuildOutput(path));
  const output = new Set(candidates).difference(await findCopiesOfCheckout(worktree, candidates));
  const isOutput = (path: string) => isRepository(path) || output.has(path);
  return {
    output: [...paths.filter(isOutput), ...dependencyEdits],
    reproducible: paths.filter((path) => !isOutput(path)),
    unignoredArtifacts: paths.filter((path) => excluded.has(path) && unmodifiedArtifacts.has(path)),
  };
}

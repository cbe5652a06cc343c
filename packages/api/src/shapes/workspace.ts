// The records that the queue stores for the workspace package, which does not import it.
import type { ChangedFile, PathSample } from "./diff";
import type { SubmitterEnvironment } from "./environment";
import type { ChangeCount, Worktree } from "./job";

export const WORKTREES_DIRECTORY = "worktrees";

/** A git checkout, as it was when a job was submitted. */
export interface Checkout {
  root: string;
  /** The path of the main repository, when `root` is a linked worktree. */
  main?: string;
  head: string;
  /** Absent if HEAD is detached. */
  headBranch?: string;
  /** The job's directory, relative to `root`. */
  subdirectory: string;
  uncommitted: number;
  /** The branches named `firefly` or `firefly/*`. */
  branches: string[];
}

/** The snapshots before and after a job's changes. `end` is absent until an attempt has finished. */
export interface Baseline {
  start: string;
  end?: string;
}

export interface Changes {
  count: ChangeCount;
  files: ChangedFile[];
  /** Null if the patch is too large to store. */
  patch: string | null;
  /** Files that a setup or check created, and that are neither ignored nor on the branch. */
  artifacts?: PathSample;
}

/**
 * The location of a job's files on its machine, the environment for running git there, and the snapshots before and
 * after its changes.
 */
export interface JobSite {
  jobId: string;
  cwd: string;
  scratch?: boolean;
  worktree?: Worktree;
  path?: string;
  environment?: SubmitterEnvironment;
  baseline?: Baseline;
}

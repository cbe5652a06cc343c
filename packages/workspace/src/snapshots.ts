import { readdirSync } from "node:fs";
import { relative, resolve } from "node:path";
import type { Baseline, Changes } from "@firefly/api";
import { LIMITS } from "@firefly/api";
import { DirectoryReader } from "./directory-reader";
import { Exclusions } from "./exclusions";
import { Git } from "./git";
import { type DiffEntry, parseRawDiff, writeIndexEntries } from "./index-entries";
import { withLock } from "./locks";
import { listNestedRepositories } from "./nested-repositories";
import { createPlaceholder } from "./oversized";
import {
  computeChanges,
  createApplicablePatch,
  INCLUDE_SUBMODULES_OPTION,
  listChangedEntries,
} from "./patch";
import type { GitContext } from "./run-git";
import type { SnapshotStore } from "./snapshot-store";
import { clearIndexFlags, copyIndex, listUnstaged, stagePaths, type UncomparableEntries } from "./staging";
import { isIgnoredPath, loadStart, type StartingPoint, saveStart } from "./starting-point";
import { listIgnored } from "./untracked";
import type { OpenWorktree } from "./worktree-record";

const EMPTY_TREE = "4b825dc642cb6eb9a060e54bf8d69288fbee4904";

/** A scratch directory seldom has a .gitignore. */
const SCRATCH_EXCLUDES = ["node_modules/", ".venv/", "__pycache__/"].map((pattern) => `--exclude=${pattern}`);

interface SnapshotSource {
  git: Git;
  /** Set for a repository. Its index has each file's size and mtime, so unchanged files need not be read. */
  gitDir?: string;
  /**
   * `scope` is the pathspec that limits git to the directory, and `excludeArgs` are extra exclusions for `ls-files`.
   */
  scope: string[];
  excludeArgs: string[];
  worktree?: OpenWorktree;
}

export interface SnapshotChanges extends Changes {
  /** The id of the tree that holds the current files. */
  tree: string;
  /** The nested repositories whose changes a tree cannot represent. */
  uncaptured: string[];
}

/**
 * Records a directory's files as git trees, to distinguish one job's changes from all others. It uses a copy of the
 * index and writes objects to its own store, so the repository is only read.
 */
export class Snapshots {
  private constructor(
    private readonly store: SnapshotStore,
    private readonly source: SnapshotSource,
  ) {}

  /** `git` must be in a repository. Only the files in or below its directory are recorded. */
  static async forCheckout(store: SnapshotStore, git: Git, worktree?: OpenWorktree): Promise<Snapshots> {
    const paths = await git.runForText([
      "rev-parse",
      "--show-toplevel",
      "--absolute-git-dir",
      "--git-path",
      "objects",
    ]);
    const [root = "", gitDir = "", objects = ""] = paths
      .split("\n")
      .map((path) => resolve(git.directory, path));
    return new Snapshots(store, {
      git: store.attach(new Git(root, git.context, { GIT_DIR: gitDir, GIT_WORK_TREE: root }), [objects]),
      gitDir,
      scope: ["--", relative(root, git.directory) || "."],
      excludeArgs: [],
      worktree,
    });
  }

  static forWorktree(store: SnapshotStore, worktree: OpenWorktree): Promise<Snapshots> {
    return Snapshots.forCheckout(store, worktree.git, worktree);
  }

  static forScratch(store: SnapshotStore, directory: string, context?: GitContext): Snapshots {
    return new Snapshots(store, {
      git: new Git(directory, context, { GIT_DIR: store.directory, GIT_WORK_TREE: directory }),
      scope: [],
      excludeArgs: SCRATCH_EXCLUDES,
    });
  }

  get git(): Git {
    return this.source.git;
  }

  /** Returns a copy whose git calls are terminated when `signal` aborts. */
  withSignal(signal: AbortSignal): Snapshots {
    return new Snapshots(this.store, { ...this.source, git: this.git.withContext({ signal }) });
  }

  /**
   * Writes the current files as a tree and returns its id. With `since`, the paths that it included or ignored stay so,
   * regardless of the current ignore rules.
   */
  async captureTree(since?: Pick<StartingPoint, "tree" | "ignored">): Promise<string> {
    const { scope, excludeArgs, worktree } = this.source;
    if (this.isEmptyScratch()) return EMPTY_TREE;
    const ignored = new Set(since?.ignored);
    const wasIgnored = (path: string) => ignored.size > 0 && isIgnoredPath(ignored, path);
    await this.store.create();
    return this.store.buildTree(this.git, async (git, indexFile) => {
      const { conflicts, outsideCone } = await this.initializeIndex(git, indexFile);
      const previouslyUntracked = since ? await this.rebaseIndex(git, since.tree, wasIgnored) : [];
      const exclusions = worktree && new Exclusions(worktree);
      const { modified, untracked } = await listUnstaged(git, exclusions, [...excludeArgs, ...scope]);
      const disk = new DirectoryReader(git.directory);
      const paths = new Set([
        // No tree can hold a conflict, even one outside the scope. `rebaseIndex` has cleared them all.
        ...(since ? [] : conflicts),
        ...modified.filter((path) => !outsideCone.has(path)),
        ...untracked.filter((path) => !wasIgnored(path)),
        ...previouslyUntracked.filter((path) => disk.stat(path)?.isDirectory() === false),
      ]);
      const placeholders: Pick<DiffEntry, "path" | "new">[] = [];
      for (const path of paths) {
        const stats = disk.stat(path);
        if (!stats || stats.size <= LIMITS.patchBytes) continue;
        paths.delete(path);
        placeholders.push({ path, new: await createPlaceholder(git, stats) });
      }
      await stagePaths(git, [...paths]);
      await writeIndexEntries(git, placeholders);
    });
  }

  /** Called when an attempt begins. Returns the id of the starting point from which the job's changes are computed. */
  createBaseline(previousBaseline: Baseline | undefined): Promise<string> {
    return this.withStoreLock(async () => {
      if (this.isEmptyScratch() && !previousBaseline) return EMPTY_TREE;
      await this.store.create();
      // If the earlier snapshots no longer exist, the job's changes are computed from the current files.
      const resumedStartId =
        previousBaseline && (await this.resumeBaseline(previousBaseline).catch(() => undefined));
      const startId = resumedStartId ?? (await this.createStart());
      await this.store.removeEnd(startId);
      return startId;
    });
  }

  /** With `isFinal`, the attempt is over, and the objects that no later diff needs are deleted. */
  computeChangesSince(startId: string, { isFinal = false } = {}): Promise<SnapshotChanges> {
    return this.withStoreLock(async () => {
      const start = await loadStart(this.store.directory, startId);
      await this.store.create();
      const [tree, allUncaptured] = await Promise.all([
        this.store.readEnd(startId) ?? this.captureTree(start),
        this.listUncaptured(),
      ]);
      const uncaptured = allUncaptured.filter((path) => !start.uncaptured.includes(path));
      const changes = await computeChanges(this.git, start.tree, tree);
      // A compaction error must not discard the changes. `clean` reclaims the store later.
      if (isFinal) await this.store.compact(this.git, { start: startId, end: tree }).catch(() => {});
      return { ...changes, tree, uncaptured };
    });
  }

  private withStoreLock<Result>(action: () => Promise<Result>): Promise<Result> {
    return withLock(this.store.directory, action, this.git.context.signal);
  }

  private async createStart(): Promise<string> {
    const [tree, ignored, uncaptured] = await Promise.all([
      this.captureTree(),
      this.listIgnoredPaths(),
      this.source.worktree ? [] : this.listUncaptured(),
    ]);
    return saveStart(this.store.directory, { tree, ignored, uncaptured });
  }

  private async resumeBaseline({ start: id, end = this.store.readEnd(id) }: Baseline): Promise<string> {
    const start = await loadStart(this.store.directory, id);
    if (end === undefined) {
      // After a crash, the job's changes cannot be distinguished from later ones.
      await this.git.runForBytes(["ls-tree", start.tree]);
      return id;
    }
    const ignored = [...new Set([...start.ignored, ...(await this.listIgnoredPaths())])];
    const currentTree = await this.captureTree({ tree: end, ignored });
    const tree = start.tree === end ? currentTree : await this.revertJobChanges(currentTree, start.tree, end);
    return saveStart(this.store.directory, { ...start, tree, ignored });
  }

  /** Fills a private index from the repository's own, if there is one. */
  private async initializeIndex(git: Git, indexFile: string): Promise<UncomparableEntries> {
    const { gitDir } = this.source;
    if (!gitDir) return { conflicts: [], outsideCone: new Set() };
    await copyIndex(gitDir, indexFile);
    return clearIndexFlags(git, gitDir);
  }

  /**
   * Resets the index to `tree` outside the scope, and drops its new entries that `wasIgnored`. Returns the paths in
   * the scope that only `tree` has. They must be staged again, since the store may no longer have their content.
   */
  private async rebaseIndex(
    git: Git,
    tree: string,
    wasIgnored: (path: string) => boolean,
  ): Promise<string[]> {
    const { gitDir, scope } = this.source;
    if (!gitDir && tree === EMPTY_TREE) return [];
    const options = ["--cached", "-z", "--diff-filter=ADMT", INCLUDE_SUBMODULES_OPTION];
    const entries = parseRawDiff(await git.runForBytes(["diff-index", ...options, tree, ...scope]));
    // With -i, git does not object to the state of the files.
    await git.runForBytes(["read-tree", "--reset", "-i", tree]);
    await writeIndexEntries(
      git,
      entries.filter(({ status, path }) => status !== "A" || !wasIgnored(path)),
    );
    return entries.flatMap(({ status, path }) => (status === "D" ? path : []));
  }

  /** Returns no paths for a worktree, whose diff must show everything that was committed to its branch. */
  private async listIgnoredPaths(): Promise<string[]> {
    const { worktree, scope } = this.source;
    return worktree ? [] : listIgnored(this.git, scope);
  }

  /** Lists the nested repositories whose changes a tree cannot represent. */
  private async listUncaptured(): Promise<string[]> {
    const { worktree, scope, excludeArgs } = this.source;
    const base = worktree?.record.base ?? "HEAD";
    const nested = this.isEmptyScratch()
      ? []
      : await listNestedRepositories(this.git, base, [...excludeArgs, ...scope]);
    return nested.flatMap(({ path, intactDir }) => (intactDir ? [] : path));
  }

  private isEmptyScratch(): boolean {
    return !this.source.gitDir && readdirSync(this.git.directory).length === 0;
  }

  /**
   * Returns `currentTree` with the job's earlier changes, from `start` to `end`, reverted, so that others' changes
   * since `end` are not attributed to the job.
   */
  private revertJobChanges(currentTree: string, start: string, end: string): Promise<string> {
    return this.store.buildTree(this.git, async (git) => {
      if (currentTree === end) return git.runForBytes(["read-tree", start]);
      await git.runForBytes(["read-tree", currentTree]);
      const { patch: input, oversized } = await createApplicablePatch(git, end, start);
      const isApplied =
        input.length === 0 ||
        (await git.tryRunForText(["apply", "--cached", "--whitespace=nowarn"], { input })) !== undefined;
      // If the same lines have changed since, those whole files are attributed to the job.
      return writeIndexEntries(git, isApplied ? oversized : await listChangedEntries(git, end, start));
    });
  }
}

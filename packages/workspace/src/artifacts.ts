import { hash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { writeFileAtomically } from "@firefly/system";
import { DirectoryReader } from "./directory-reader";
import { isTestReport } from "./generated-files";
import { splitOnNul } from "./git";
import { listConfigEdits } from "./local-config";
import { readStartRevision } from "./own-commits";
import { readJsonSidecar, SIDECAR } from "./sidecars";
import { listUntracked } from "./untracked";
import type { OpenWorktree } from "./worktree-record";

/** Maps each path to a string that changes whenever the file is written. */
type Fingerprints = Map<string, string>;

interface StoredArtifacts {
  files: [path: string, fingerprint: string][];
  /** Present while a setup or check runs: the files that were new to the worktree before it started. */
  beforeStep?: [path: string, fingerprint: string][];
  /** The keys of `files` that the branch tracks: the local configuration that a step edited. */
  edits?: string[];
  /** The content that a step left in each of `edits`. `git stash pop` changes the fingerprint and not the content. */
  editHashes?: [path: string, contentHash: string][];
  /** When each step ran. */
  intervals?: Interval[];
}

/** In milliseconds since the epoch. `end` is absent while the step runs. */
export interface Interval {
  start: number;
  end?: number;
}

/** The fingerprint of a file whose author is unknown. It matches no file, so the file counts as modified. */
const UNKNOWN_FINGERPRINT = "";

async function readFingerprints(directory: string, paths: readonly string[]): Promise<Fingerprints> {
  const files = await new DirectoryReader(directory).statAll(paths);
  return new Map(
    files.entries().map(([path, { ino, size, mtimeMs }]) => [path, `${ino}:${size}:${mtimeMs}`]),
  );
}

/** The untracked files that setups and checks created in a worktree, and the local configuration that they edited. */
export class Artifacts {
  private files: Fingerprints;
  private beforeStep: Fingerprints | undefined;
  private edits: Set<string>;
  private readonly editHashes: Map<string, string>;
  readonly intervals: Interval[];

  constructor(private readonly worktree: OpenWorktree) {
    const stored = readJsonSidecar<StoredArtifacts>(worktree.record.path, "artifacts");
    this.files = new Map(stored?.files);
    this.beforeStep = stored?.beforeStep && new Map(stored.beforeStep);
    this.edits = new Set(stored?.edits);
    this.editHashes = new Map(stored?.editHashes);
    this.intervals = stored?.intervals ?? [];
  }

  /** Completes the record of a step that a crash interrupted. The user may have written some of the new files since. */
  static async recoverInterruptedStep(worktree: OpenWorktree): Promise<void> {
    await new Artifacts(worktree).endStep({ isInterrupted: true });
  }

  /**
   * Returns the new files among `paths` that are artifacts, at their original path or moved. While a step runs, every
   * file created since its start is an artifact.
   */
  async find(paths: readonly string[]): Promise<Set<string>> {
    const isRecorded = (path: string) => this.files.has(path) || this.beforeStep?.has(path) === false;
    const moved = await this.findUnmodified(paths.filter((path) => !isRecorded(path)));
    return moved.union(new Set(paths.filter(isRecorded)));
  }

  /** Returns the tracked `paths` that are local configuration which a step edited, or is editing. */
  async findEdits(paths: readonly string[]): Promise<Set<string>> {
    const pending = this.beforeStep && paths.length > 0 ? await this.listNewEdits(this.beforeStep) : [];
    return new Set([...this.edits, ...pending]).intersection(new Set(paths));
  }

  /** Lists the local configuration that a step edited, except the files that were since reverted or committed. */
  async listUncommittedEdits(): Promise<string[]> {
    if (this.edits.size === 0) return [];
    const changed = new Set((await listConfigEdits(this.worktree, this.edits)).map(({ path }) => path));
    const disk = new DirectoryReader(this.worktree.record.path);
    return [...this.edits].filter((path) => changed.has(path) || !disk.stat(path));
  }

  /** Returns the `paths` that are artifacts and have not been written since their step. */
  async findUnmodified(paths: readonly string[]): Promise<Set<string>> {
    if (this.files.size === 0 || paths.length === 0) return new Set();
    const recorded = new Set(this.files.values());
    const current = await readFingerprints(this.worktree.record.path, paths);
    const unmodified = new Set<string>();
    for (const [path, fingerprint] of current) {
      const stepHash = this.edits.has(path) && this.editHashes.get(path);
      if (recorded.has(fingerprint) || (stepHash && stepHash === (await this.hashContent(path))))
        unmodified.add(path);
    }
    return unmodified;
  }

  /** Drops the records of deleted files, whose paths are then free for a job's own files. */
  async pruneDeleted(): Promise<void> {
    const existing = await readFingerprints(this.worktree.record.path, [...this.files.keys()]);
    if (existing.size === this.files.size) return;
    const current = await this.scanNewFiles();
    this.followMoves(current);
    this.files = new Map(this.files.entries().filter(([path]) => current.has(path)));
    await this.save();
  }

  /** Drops the records of edits that were reverted, or that the user committed. */
  async pruneEdits(): Promise<void> {
    if (this.edits.size === 0) return;
    const current = await listConfigEdits(this.worktree, this.edits);
    const unstaged = new Set(current.flatMap(({ path, isStaged }) => (isStaged ? [] : path)));
    for (const path of this.edits.difference(unstaged)) this.files.delete(path);
    this.edits = this.edits.intersection(unstaged);
    await this.save();
  }

  /** Call this before a setup or check starts. */
  async beginStep(): Promise<void> {
    this.intervals.push({ start: Date.now() });
    this.beforeStep = await this.scanNewFiles(
      (await listConfigEdits(this.worktree, this.edits)).map(({ path }) => path),
    );
    this.followMoves(this.beforeStep);
    await this.save();
  }

  /** Call this once the step's processes have exited, whatever its outcome. */
  async endStep({ isInterrupted = false } = {}): Promise<void> {
    const before = this.beforeStep;
    if (!before) return;
    const interval = this.intervals.at(-1);
    // `Date.now` rounds down, and file times do not.
    if (interval) interval.end = Date.now() + 1;
    this.edits = this.edits.union(new Set(await this.listNewEdits(before)));
    const workFingerprints = new Set(
      before.entries().flatMap(([path, fingerprint]) => (this.files.has(path) ? [] : [fingerprint])),
    );
    for (const [path, fingerprint] of await this.scanNewFiles()) {
      const recorded = this.files.get(path);
      // A new path with a known fingerprint is one of the job's files, renamed.
      const isCreated = !before.has(path) && !workFingerprints.has(fingerprint);
      // A model that runs the tests itself leaves a report, which the check then overwrites.
      const isRewrittenReport = isTestReport(path) && before.get(path) !== fingerprint;
      const wasUnmodified = recorded !== undefined && recorded === before.get(path);
      if (!isCreated && !isRewrittenReport && !wasUnmodified) continue;
      this.files.set(path, isInterrupted ? (recorded ?? UNKNOWN_FINGERPRINT) : fingerprint);
      const contentHash = this.edits.has(path) && !isInterrupted && (await this.hashContent(path));
      if (contentHash) this.editHashes.set(path, contentHash);
    }
    this.beforeStep = undefined;
    await this.save();
  }

  /** Lists the local configuration that was intact `before` the step, and that it edited without staging. */
  private async listNewEdits(before: Fingerprints): Promise<string[]> {
    const edits = await listConfigEdits(this.worktree, this.edits);
    return edits.flatMap(({ path, isStaged }) => (isStaged || before.has(path) ? [] : path));
  }

  /**
   * Returns the untracked files, `editedPaths`, and the tracked ones that `readStartRevision` lacks and that existed
   * before the step or are test reports.
   * The job may have staged an artifact, and a step may unstage the job's files.
   */
  private async scanNewFiles(editedPaths: readonly string[] = [...this.edits]): Promise<Fingerprints> {
    const { git, record } = this.worktree;
    const [{ unignored, ignored }, addedListing] = await Promise.all([
      listUntracked(git),
      git.runForBytes([
        "diff-index",
        "--cached",
        "-z",
        "--name-only",
        "--diff-filter=A",
        readStartRevision(record),
        "--",
      ]),
    ]);
    const added = splitOnNul(addedListing).filter(
      (path) => (this.beforeStep?.has(path) ?? true) || isTestReport(path),
    );
    return readFingerprints(record.path, [...unignored, ...ignored, ...added, ...editedPaths]);
  }

  /** Records the artifacts in `current` that were moved, which preserves a fingerprint, under their new paths too. */
  private followMoves(current: Fingerprints): void {
    const recorded = new Set(this.files.values());
    for (const [path, fingerprint] of current)
      if (recorded.has(fingerprint)) this.files.set(path, fingerprint);
  }

  /** Returns undefined if `path` is not a regular file. */
  private async hashContent(path: string): Promise<string | undefined> {
    const disk = new DirectoryReader(this.worktree.record.path);
    return disk.stat(path)?.isFile() ? hash("sha256", await readFile(disk.resolvePath(path))) : undefined;
  }

  private save(): Promise<void> {
    const stored: StoredArtifacts = {
      files: [...this.files],
      beforeStep: this.beforeStep && [...this.beforeStep],
      edits: [...this.edits],
      editHashes: [...this.editHashes],
      intervals: this.intervals,
    };
    return writeFileAtomically(this.worktree.record.path + SIDECAR.artifacts, JSON.stringify(stored));
  }
}

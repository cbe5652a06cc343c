import { randomUUID } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join, sep } from "node:path";
import type { Baseline } from "@firefly/api";
import { writeFileAtomically } from "@firefly/system";
import { type Git, splitOnNul } from "./git";
import { listBlobIds } from "./oversized";
import { listChangedEntries } from "./patch";
import { getStartFile, loadStart } from "./starting-point";

/** A private git directory for one job's snapshots, so that taking them only reads the user's repository. */
export class SnapshotStore {
  private readonly objectDirectory: string;

  constructor(readonly directory: string) {
    this.objectDirectory = join(directory, "objects");
  }

  get exists(): boolean {
    return existsSync(join(this.directory, "HEAD"));
  }

  /** Creates the minimum that git accepts as a repository. */
  async create(): Promise<void> {
    if (this.exists) return;
    for (const name of ["objects", "refs"])
      await mkdir(join(this.directory, name), { recursive: true, mode: 0o700 });
    await writeFile(join(this.directory, "HEAD"), "ref: refs/heads/main\n");
  }

  remove(): Promise<void> {
    return rm(this.directory, { recursive: true, force: true });
  }

  /** Returns a `git` that writes objects here, and also reads those in the object directories `alternates`. */
  attach(git: Git, alternates: readonly string[]): Git {
    return git.withObjectDirectory(this.objectDirectory, alternates);
  }

  /** Calls `fillIndex` with an empty temporary index, and returns the tree that the index then has. */
  async buildTree(git: Git, fillIndex: (git: Git, indexFile: string) => Promise<unknown>): Promise<string> {
    const indexFile = join(this.directory, `index-${randomUUID()}`);
    const indexGit = git.withEnv({ GIT_INDEX_FILE: indexFile });
    try {
      await fillIndex(indexGit, indexFile);
      return await indexGit.runForText(["write-tree", "--missing-ok"]);
    } finally {
      await rm(indexFile, { force: true });
    }
  }

  /**
   * Deletes the objects that `baseline` does not need, such as the copies of files that the job never touched. It first
   * records `baseline.end`, since the service can crash before the database has it.
   */
  async compact(git: Git, baseline: Required<Baseline>): Promise<void> {
    const objectIds = await this.listObjects();
    if (objectIds.size === 0 && !existsSync(getStartFile(this.directory, baseline.start)))
      return this.remove();
    const unusedIds = objectIds.difference(await this.listRequiredObjects(git, baseline));
    if (unusedIds.size > 0) await writeFileAtomically(this.getEndFile(baseline.start), baseline.end);
    for (const id of unusedIds) await rm(this.getObjectFile(id));
  }

  /** Returns the end tree with which `compact` was called. No other tree can be compared with the start any more. */
  readEnd(startId: string): string | undefined {
    const file = this.getEndFile(startId);
    return existsSync(file) ? readFileSync(file, "utf8") : undefined;
  }

  /** Call this when an attempt starts from `startId`, once all of that start's files are stored again. */
  removeEnd(startId: string): Promise<void> {
    return rm(this.getEndFile(startId), { force: true });
  }

  /**
   * Returns the ids of the objects that a later diff needs. Without `baseline.end`, that is all of the start's files.
   * With it, the directory listings and the two versions of each changed file suffice.
   */
  async listRequiredObjects(git: Git, { start, end = this.readEnd(start) }: Baseline): Promise<Set<string>> {
    const { tree } = await loadStart(this.directory, start);
    const listTree = async (id: string) => {
      const entries = splitOnNul(
        await git.runForBytes(["ls-tree", "--full-tree", "-z", "-r", end ? "-d" : "-t", id]),
      );
      return [id, ...entries.flatMap((entry) => entry.match(/^\d+ \w+ (\w+)/)?.[1] ?? [])];
    };
    if (!end) return new Set(await listTree(tree));
    const [startIds, endIds, entries] = await Promise.all([
      listTree(tree),
      listTree(end),
      listChangedEntries(git, tree, end),
    ]);
    return new Set([...startIds, ...endIds, ...entries.flatMap(listBlobIds)]);
  }

  /** Creates `destination` with the starting point `startId`, and the `objectIds` that this store has. */
  async copyTo(destination: SnapshotStore, startId: string, objectIds: ReadonlySet<string>): Promise<void> {
    const copyFile = async (from: string, to: string) => {
      if (!existsSync(from)) return;
      await mkdir(dirname(to), { recursive: true, mode: 0o700 });
      await writeFile(to, await readFile(from), { flush: true });
    };
    for (const id of objectIds) await copyFile(this.getObjectFile(id), destination.getObjectFile(id));
    await copyFile(getStartFile(this.directory, startId), getStartFile(destination.directory, startId));
    await copyFile(this.getEndFile(startId), destination.getEndFile(startId));
    await destination.create();
  }

  private getEndFile(startId: string): string {
    return join(this.directory, `end-${startId}`);
  }

  private getObjectFile(id: string): string {
    return join(this.objectDirectory, id.slice(0, 2), id.slice(2));
  }

  private async listObjects(): Promise<Set<string>> {
    const paths = this.exists ? await readdir(this.objectDirectory, { recursive: true }) : [];
    return new Set(paths.map((path) => path.replace(sep, "")).filter((id) => /^[\da-f]{40,}$/.test(id)));
  }
}

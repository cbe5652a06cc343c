import { lstatSync, type Stats } from "node:fs";
import { posix } from "node:path";
import { setImmediate as yieldToEventLoop } from "node:timers/promises";

const STATS_PER_TICK = 2000;

/**
 * Reads the file stats below `root`, by Latin-1 paths from `splitOnNul`, and caches which paths are directories. Like
 * git, it does not follow symlinks.
 */
export class DirectoryReader {
  private readonly isDirectoryCache = new Map([[".", true]]);

  constructor(private readonly root: string) {}

  resolvePath(path: string): Buffer {
    return Buffer.concat([Buffer.from(`${this.root}/`), Buffer.from(path, "latin1")]);
  }

  /**
   * Returns undefined if `path` does not exist. Throws on any other error, so that an unreadable file is not treated as
   * deleted.
   */
  stat(path: string): Stats | undefined {
    return this.hasParentDirectory(path)
      ? lstatSync(this.resolvePath(path), { throwIfNoEntry: false })
      : undefined;
  }

  /** Returns the stats of the `paths` that exist, without blocking the event loop for long. */
  async statAll(paths: readonly string[]): Promise<Map<string, Stats>> {
    const files = new Map<string, Stats>();
    for (const [index, path] of paths.entries()) {
      if (index % STATS_PER_TICK === STATS_PER_TICK - 1) await yieldToEventLoop();
      const stats = this.stat(path);
      if (stats) files.set(path, stats);
    }
    return files;
  }

  isLink(path: string): boolean {
    return this.stat(path)?.isSymbolicLink() ?? false;
  }

  hasParentDirectory(path: string): boolean {
    const parentDirectory = posix.dirname(path);
    return this.isDirectoryCache.getOrInsertComputed(
      parentDirectory,
      () => this.stat(parentDirectory)?.isDirectory() ?? false,
    );
  }
}

import type { Dirent } from "node:fs";
import { readdir } from "node:fs/promises";
import { DirectoryReader } from "./directory-reader";

export interface WalkEntry {
  /** Relative to the root, as Latin-1. */
  path: string;
  dirent: Dirent;
}

/**
 * Yields every entry below `root`, parents first, and follows no link. It enters a directory after yielding it, if it is
 * readable by then and `shouldEnter` accepts it.
 */
export async function* walkDirectory(
  root: string,
  shouldEnter: (entry: WalkEntry) => boolean = () => true,
): AsyncIterable<WalkEntry> {
  const disk = new DirectoryReader(root);
  const prefixes = [""];
  // The loop also visits the prefixes that it adds.
  for (const prefix of prefixes) {
    const dirents = await readdir(disk.resolvePath(prefix), {
      encoding: "latin1",
      withFileTypes: true,
    }).catch(() => []);
    for (const dirent of dirents) {
      const entry = { path: prefix + dirent.name, dirent };
      yield entry;
      if (dirent.isDirectory() && shouldEnter(entry)) prefixes.push(`${entry.path}/`);
    }
  }
}

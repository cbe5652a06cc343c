import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isWithin } from "@firefly/api/node";

/** The sandbox mounts its own versions of these directories. */
const VIRTUAL_DIRECTORIES = ["/proc", "/dev"];
const STICKY_BIT = 0o1000;
/** Each entry is a mount for every command. Past this limit, regular files are omitted first. */
const MAX_ENTRIES_PER_DIRECTORY = 400;

/**
 * Lists every path except `hiddenPaths`, by enumerating the other entries of each of their ancestors. Adds the
 * `requiredPaths` that those entries do not cover, unless they are inside one of `writablePaths`.
 */
export function listReadablePaths(
  hiddenPaths: readonly string[],
  requiredPaths: readonly string[],
  writablePaths: readonly string[],
): string[] {
  const entries = [...new Set(hiddenPaths.flatMap(listAncestors))].flatMap(listEntries);
  const mounts = entries.filter((path) => isMountable(path, hiddenPaths));
  for (const path of requiredPaths.filter((requiredPath) => isMountable(requiredPath, hiddenPaths))) {
    // A mount inside a writable directory would make that part of it read-only.
    for (const mount of [realpathSync(path), resolve(path)])
      if (![...writablePaths, ...mounts].some((directory) => isWithin(mount, directory))) mounts.push(mount);
  }
  return mounts;
}

function listAncestors(path: string): string[] {
  return dirname(path) === path ? [] : [dirname(path), ...listAncestors(dirname(path))];
}

function isMountable(path: string, hiddenPaths: readonly string[]): boolean {
  if (VIRTUAL_DIRECTORIES.includes(path) || !existsSync(path)) return false;
  const realPath = realpathSync(path);
  // Another process's entry in /proc links to every directory.
  return (
    !isWithin(realPath, "/proc") &&
    !hiddenPaths.some((hiddenPath) => isWithin(hiddenPath, realPath) || isWithin(realPath, hiddenPath))
  );
}

/** Returns no entries for a shared directory such as /tmp, because a command fails if a mount source disappears. */
function listEntries(directory: string): string[] {
  try {
    if (statSync(directory).mode & STICKY_BIT) return [];
    return readdirSync(directory, { withFileTypes: true })
      .sort((a, b) => Number(a.isFile()) - Number(b.isFile()))
      .slice(0, MAX_ENTRIES_PER_DIRECTORY)
      .map(({ name }) => join(directory, name));
  } catch {
    return []; // The directory is searchable but not readable.
  }
}

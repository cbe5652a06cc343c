import { existsSync } from "node:fs";
import { lstat, readdir, readlink, realpath } from "node:fs/promises";
import { dirname, join, resolve, sep } from "node:path";
import { isWithin } from "@firefly/api/node";

/** Limits the search of the directories outside `cwd` to which its links lead. */
const MAX_EXTERNAL_DIRECTORIES = 100_000;
/** The number of directories that the search lists concurrently. */
const BATCH_SIZE = 64;

/** Returns a hidden path that `cwd` contains or links to, or a path for which the search cannot rule that out. */
export async function findReachablePath(
  cwd: string,
  hiddenPaths: readonly string[],
  signal: AbortSignal,
): Promise<string | undefined> {
  // /proc has the environment of Claude Code itself, which includes its token.
  const hidden = [...hiddenPaths, "/proc"].filter((path) => !isWithin(cwd, path) && existsSync(path));
  const findOverlap = (target: string): string | undefined =>
    hidden.find((path) => isWithin(path, target) || isWithin(target, path));
  const containedPath = findOverlap(cwd);
  if (containedPath) return containedPath;

  const directories = new Set([cwd]);
  const pendingDirectories = [cwd];
  const addDirectory = (path: string): void => {
    if (!directories.has(path)) pendingDirectories.push(path);
    directories.add(path);
  };
  let externalCount = 0;
  while (pendingDirectories.length > 0) {
    const batch = pendingDirectories.splice(-BATCH_SIZE);
    const externalDirectories = batch.filter((directory) => !isWithin(directory, cwd));
    externalCount += externalDirectories.length;
    if (signal.aborted) return cwd;
    if (externalCount > MAX_EXTERNAL_DIRECTORIES) return externalDirectories[0];
    const listings = batch.map((directory) => readdir(directory, { withFileTypes: true }).catch(() => []));
    const entries = (await Promise.all(listings)).flat();
    for (const entry of entries) if (entry.isDirectory()) addDirectory(join(entry.parentPath, entry.name));
    const links = entries
      .filter((entry) => entry.isSymbolicLink())
      .map(({ parentPath, name }) => join(parentPath, name))
      .map(async (path) => ({
        path,
        target: await realpath(path).catch(() => undefined),
        isRedirectable: await isRedirectableLink(path, cwd),
      }));
    for (const { path, target, isRedirectable } of await Promise.all(links)) {
      if (isRedirectable) return path;
      if (target === undefined || isWithin(target, cwd)) continue;
      const linkedPath = findOverlap(target);
      if (linkedPath) return linkedPath;
      addDirectory(target);
    }
  }
  return undefined;
}

/**
 * Returns whether `mkdir` or `rm` in `cwd` can change where `link` leads. That is so if its target has a `..` after a
 * path in `cwd` that is missing or is a link, as in `missing/../../.ssh`.
 */
async function isRedirectableLink(link: string, cwd: string): Promise<boolean> {
  const components = (await readlink(link).catch(() => "")).split(sep);
  for (const [index, component] of components.entries()) {
    if (component !== ".." || index === 0 || components[index - 1] === "..") continue;
    const prefix = resolve(dirname(link), `${components.slice(0, index).join(sep)}${sep}`);
    const resolvedPrefix = await realpath(prefix).catch(() => undefined);
    if (resolvedPrefix === undefined || (resolvedPrefix !== prefix && isWithin(prefix, cwd))) return true;
  }
  return false;
}

/** Returns `path` if it is a symbolic link, or else the first link below it. */
export async function findLink(path: string): Promise<string | undefined> {
  const stats = await lstat(path).catch(() => undefined);
  if (!stats?.isDirectory()) return stats?.isSymbolicLink() ? path : undefined;
  for (const entry of await readdir(path, { withFileTypes: true }).catch(() => [])) {
    const link = entry.isFile() ? undefined : await findLink(join(path, entry.name));
    if (link) return link;
  }
  return undefined;
}

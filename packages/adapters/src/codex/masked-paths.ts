import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { isWithin } from "@firefly/api/node";

/**
 * Converts `hiddenPaths` to real paths that exist and do not overlap. Codex fails on a denied path that crosses a
 * writable link, and creates a placeholder file for a missing one. It cannot grant a read below a denied directory
 * either, so a directory that contains one of `requiredPaths` is replaced with its other entries.
 */
export function listMaskedPaths(hiddenPaths: readonly string[], requiredPaths: readonly string[]): string[] {
  const requiredDirectories = resolveExistingPaths(requiredPaths).filter((path) =>
    statSync(path).isDirectory(),
  );
  const containsRequired = (path: string): boolean =>
    requiredDirectories.some((directory) => isWithin(directory, path));
  const paths = resolveExistingPaths(hiddenPaths).flatMap((path) => {
    if (!containsRequired(path)) return [path];
    return readdirSync(path, { withFileTypes: true })
      .filter((entry) => !entry.isSymbolicLink())
      .map(({ name }) => join(path, name))
      .filter((entryPath) => !containsRequired(entryPath));
  });
  return [...new Set(paths)].filter(
    (path) => !paths.some((other) => other !== path && isWithin(path, other)),
  );
}

export function resolveExistingPaths(paths: readonly string[]): string[] {
  return [...new Set(paths.filter((path) => existsSync(path)).map((path) => realpathSync.native(path)))];
}

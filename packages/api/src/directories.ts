import { existsSync, realpathSync, statSync } from "node:fs";
import { join, parse, resolve, sep } from "node:path";
import { formatCount } from "./format-count";
import { getErrorCode, getErrorMessage, Refusal } from "./refusal";

/** Paths are indexed, and PostgreSQL limits the size of an index entry. */
export const MAX_PATH_BYTES = 1024;

/** Returns the canonical path of an existing directory: absolute, with symlinks and letter case resolved. */
export function resolveRealDirectory(path: string): string {
  let realPath: string;
  try {
    realPath = realpathSync.native(path);
  } catch (error) {
    const reason =
      getErrorCode(error) === "ENOENT" ? "does not exist" : `cannot be opened (${getErrorMessage(error)})`;
    throw new Refusal("FOLDER_MISSING", `The directory ${path} ${reason}.`);
  }
  const pathBytes = Buffer.byteLength(JSON.stringify(realPath).slice(1, -1));
  if (pathBytes > MAX_PATH_BYTES)
    throw new Refusal(
      "INVALID_REQUEST",
      `The directory's path is ${formatCount(pathBytes)} bytes; the maximum is ${formatCount(MAX_PATH_BYTES)}. Move ${realPath} to a shorter path.`,
    );
  if (!statSync(realPath).isDirectory())
    throw new Refusal("FOLDER_MISSING", `${path} is a file, not a directory.`);
  return realPath;
}

/** Returns the real path that `path` has, or would have if it were created. */
export function resolveFutureRealPath(path: string): string {
  const absolutePath = resolve(path);
  if (existsSync(absolutePath)) return realpathSync.native(absolutePath);
  // Walks down from the root, so that the work is bounded by the directories that exist, not by the length of `path`.
  let existingPath = parse(absolutePath).root;
  const remainingSegments = absolutePath.slice(existingPath.length).split(sep);
  while (remainingSegments[0] && existsSync(join(existingPath, remainingSegments[0])))
    existingPath = join(existingPath, remainingSegments.shift() ?? "");
  return join(
    existsSync(existingPath) ? realpathSync.native(existingPath) : existingPath,
    remainingSegments.join(sep),
  );
}

/** Whether `path` is `directory` or is inside it. Both must be real paths. */
export function isWithin(path: string, directory: string): boolean {
  return path === directory || path.startsWith(directory.endsWith(sep) ? directory : directory + sep);
}

import { realpathSync } from "node:fs";

/** Returns `path`, followed by its real path if it exists. */
export function addRealPath(path: string): string[] {
  try {
    return [path, realpathSync.native(path)];
  } catch {
    return [path];
  }
}

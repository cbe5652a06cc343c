import { chmodSync, lstatSync, readdirSync, rmSync } from "node:fs";
import { rm } from "node:fs/promises";
import { sep } from "node:path";
import { encodePath } from "./path-encoding";

const RM_OPTIONS = { recursive: true, force: true };

/** Like `rm -rf`, but it also deletes the entries of read-only directories, such as those of Go's module cache. */
export async function removeTree(path: string): Promise<void> {
  const bytes = encodePath(path);
  await rm(bytes, RM_OPTIONS).catch(() => {
    makeDirectoriesWritable(bytes);
    return rm(bytes, RM_OPTIONS);
  });
}

/** The synchronous form of `removeTree`, for a signal handler or a disposer. */
export function removeTreeSync(path: string): void {
  const bytes = encodePath(path);
  makeDirectoriesWritable(bytes);
  rmSync(bytes, { ...RM_OPTIONS, maxRetries: 3 });
}

/** Sets mode 0700 on the directory `path` and on each directory below it. Follows no symbolic link. */
function makeDirectoriesWritable(path: Buffer): void {
  try {
    if (!lstatSync(path).isDirectory()) return;
    chmodSync(path, 0o700);
    for (const entry of readdirSync(path, { encoding: "buffer", withFileTypes: true }))
      if (entry.isDirectory()) makeDirectoriesWritable(Buffer.concat([path, Buffer.from(sep), entry.name]));
  } catch {
    // Either `path` is already deleted, or the removal that follows reports the error.
  }
}

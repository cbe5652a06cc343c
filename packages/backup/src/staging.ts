import { addAbortListener } from "node:events";
import { existsSync, lstatSync, mkdirSync, mkdtempSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Refusal } from "@firefly/api";
import { type Lock, tryLock } from "@firefly/store";
import { decodePath, encodePath, removeTreeSync } from "@firefly/system";

const LOCK_FILE = "firefly-staging.lock";
const CONTENT_DIRECTORY = "content";
const STAGING_NAME = /\.partial-[A-Za-z\d]{6}$/;

/**
 * A private directory for incomplete output. It is deleted on disposal, and synchronously when `signal` aborts.
 * After SIGKILL its lock is free, and the next one that is created in the same parent directory deletes it.
 */
export class StagingDirectory implements Disposable {
  /** An empty directory with mode 0700, which the caller may rename. */
  readonly path: string;
  private readonly cleanup: DisposableStack;

  /** Creates `${pathPrefix}.partial-XXXXXX`. */
  constructor(pathPrefix: string, signal?: AbortSignal) {
    removeStaleStaging(dirname(pathPrefix));
    using cleanup = new DisposableStack();
    const root = mkdtempSync(`${pathPrefix}.partial-`);
    cleanup.defer(() => removeTreeSync(root));
    const lock = tryLock(join(root, LOCK_FILE));
    if (!lock) throw new Refusal("LOCKED", `Another process locked ${root}. Try again.`);
    cleanup.defer(() => removeContent(root, lock));
    this.path = join(root, CONTENT_DIRECTORY);
    mkdirSync(this.path, { mode: 0o700 });
    if (signal) cleanup.use(addAbortListener(signal, () => this.cleanup.dispose()));
    this.cleanup = cleanup.move();
  }

  [Symbol.dispose](): void {
    this.cleanup.dispose();
  }
}

/** Whether `path` is the root of a staging directory, in use or stale. */
export function isStagingRoot(path: string): boolean {
  if (!STAGING_NAME.test(basename(path))) return false;
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return false;
  // A process that is killed before it creates the lock file leaves an empty directory.
  return existsSync(join(path, LOCK_FILE)) || listEntries(path)?.length === 0;
}

/** Returns the `path` of each staging directory in `parent`. */
export function findStagingPaths(parent: string): string[] {
  return (listEntries(parent) ?? [])
    .map((name) => join(parent, name))
    .filter(isStagingRoot)
    .map((root) => join(root, CONTENT_DIRECTORY));
}

function removeStaleStaging(parent: string): void {
  for (const root of findStagingPaths(parent).map(dirname)) {
    try {
      const lock = tryLock(join(root, LOCK_FILE));
      if (!lock) continue;
      removeContent(root, lock);
      removeTreeSync(root);
    } catch {
      // Another user's directory, or one that a concurrent process deleted, must not fail this operation.
    }
  }
}

/** The lock file is deleted after the content, so that a partly deleted directory is still recognized. */
function removeContent(root: string, lock: Lock): void {
  try {
    removeTreeSync(join(root, CONTENT_DIRECTORY));
  } finally {
    lock.release();
  }
}

/** Returns undefined if `directory` is missing or unreadable. */
function listEntries(directory: string): string[] | undefined {
  try {
    return readdirSync(encodePath(directory), "buffer").map(decodePath);
  } catch {
    return undefined;
  }
}

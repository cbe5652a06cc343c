import { chmodSync, existsSync, lstatSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "@firefly/api";
import { encodePath, removeTreeSync } from "@firefly/system";
import { getBackupLayout } from "./layout";
import { findStagingPaths } from "./staging";

const JOURNAL_FILE = "journal.json";

export interface Move {
  from: string;
  to: string;
}

/**
 * Records the destinations of `moves` in `stagingPath`, and performs them. Until the staged database has been moved
 * too, `rollBackRestore` can delete them, even after a crash.
 */
export function moveWithJournal(stagingPath: string, moves: readonly Move[]): void {
  const journal = join(stagingPath, JOURNAL_FILE);
  writeFileSync(`${journal}.new`, JSON.stringify(moves.map(({ to }) => to)), { flush: true });
  renameSync(`${journal}.new`, journal);
  for (const { from, to } of moves) {
    const stats = lstatSync(encodePath(from));
    // Moving a directory rewrites its `..` entry, which requires write permission.
    const isReadOnly = stats.isDirectory() && (stats.mode & 0o200) === 0;
    if (isReadOnly) chmodSync(encodePath(from), 0o700);
    renameSync(encodePath(from), encodePath(to));
    if (isReadOnly) chmodSync(encodePath(to), stats.mode);
  }
}

/** Returns the paths that uncommitted restores into `dataDir` have moved, or were about to move, into place. */
export function listUncommittedPaths(dataDir: string): string[] {
  return findStagingPaths(dataDir).flatMap((stagingPath) => {
    const journal = join(stagingPath, JOURNAL_FILE);
    const isUncommitted = existsSync(journal) && existsSync(getBackupLayout(stagingPath).database);
    return isUncommitted ? (JSON.parse(readFileSync(journal, "utf8")) as string[]) : [];
  });
}

/** Call this while holding the lock of `dataDir`. */
export function rollBackRestore(dataDir: string): void {
  for (const path of listUncommittedPaths(dataDir)) removeTreeSync(path);
}

/** A service would create an empty database, which would block the second attempt to restore. */
export function assertNoInterruptedRestore({ path, database }: { path: string; database: string }): void {
  if (existsSync(database) || findStagingPaths(path).length === 0) return;
  throw new Refusal(
    "STATE_CONFLICT",
    `A restore into ${path} is running or was interrupted. Wait for it, or repeat it.`,
    { suggestedActions: [{ code: "repeat_restore" }] },
  );
}

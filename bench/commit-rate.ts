import { join } from "node:path";
import Database from "better-sqlite3";
import { measureElapsedMs } from "./rounds";
import { withScratchDirectory } from "./scratch";

const COMMIT_COUNT = 4000;

export function syncEveryCommit(database: Database.Database): void {
  database.exec("pragma journal_mode = WAL");
  database.exec("pragma synchronous = FULL");
  // On macOS a plain fsync does not flush the drive's cache.
  database.exec("pragma fullfsync = ON");
}

/** Measures the disk's limit: sequential durable commits per second, each of a single page. */
export function measureCommitRate(): Promise<number> {
  return withScratchDirectory(async (directory) => {
    const database = new Database(join(directory, "commits.db"));
    syncEveryCommit(database);
    database.exec("create table counter (value integer); insert into counter values (0)");
    const increment = database.prepare("update counter set value = value + 1");
    const commitMany = () => {
      for (let commit = 0; commit < COMMIT_COUNT; commit++) increment.run();
    };
    // A warm-up grows the WAL to its full size first, because a sync that extends a file is slower.
    commitMany();
    const durationMs = await measureElapsedMs(commitMany);
    database.close();
    return (COMMIT_COUNT / durationMs) * 1000;
  });
}

import { readFileSync } from "node:fs";
import { isAbsolute } from "node:path";
import { Refusal, type RefusalOptions } from "@firefly/api";
import {
  type BackupSummary,
  backUp,
  type InstancePaths,
  migrateToPostgres,
  type RestoreSummary,
  restoreBackup,
} from "@firefly/backup";
import { isPostgresUrl } from "@firefly/store";
import { parse } from "jsonc-parser";
import { readConfig } from "./config";
import type { DataDir } from "./data-dir";
import { lockDataDir, resolveWorkspaceDir } from "./data-dir-state";
import { loadMachineName } from "./machine";
import { STOP_SIGNALS } from "./signals";

function toInstance(
  { path, database, config, ownerToken, loginBaseline }: DataDir,
  workspaceDir: string,
): InstancePaths {
  return { dataDir: path, database, config, ownerToken, loginBaseline, workspaceDir };
}

/**
 * Reads the config without validation, since an invalid config must not prevent a backup. The database records each
 * job's workspace anyway.
 */
function readConfigLeniently(dataDir: DataDir): { database?: unknown; workspaceDir: string } {
  try {
    const { database, workspaceDir = "" } = parse(readFileSync(dataDir.config, "utf8"));
    return {
      database,
      workspaceDir: resolveWorkspaceDir(dataDir, isAbsolute(workspaceDir) ? workspaceDir : undefined),
    };
  } catch {
    return { workspaceDir: resolveWorkspaceDir(dataDir, undefined) };
  }
}

function assertSqlite(database: unknown, advice: string, options?: RefusalOptions): void {
  if (database)
    throw new Refusal("STATE_CONFLICT", `This instance keeps its data in PostgreSQL. ${advice}`, options);
}

/** On a stop signal, aborts the signal of `operation`, which deletes its partial output, and then exits by that signal. */
async function runInterruptibly<Result>(
  operation: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const removeHandlers = () => {
    for (const name of STOP_SIGNALS) process.off(name, handleSignal);
  };
  const handleSignal = (name: NodeJS.Signals) => {
    controller.abort();
    removeHandlers();
    process.kill(process.pid, name);
  };
  for (const name of STOP_SIGNALS) process.on(name, handleSignal);
  return operation(controller.signal).finally(removeHandlers);
}

export async function backUpDataDir(dataDir: DataDir, directory: string): Promise<BackupSummary> {
  const { database, workspaceDir } = readConfigLeniently(dataDir);
  assertSqlite(database, "Back that up with: pg_dump --schema=firefly");
  return runInterruptibly((signal) => backUp(toInstance(dataDir, workspaceDir), directory, signal));
}

export async function migrateDataDir(
  dataDir: DataDir,
  url: string | undefined = readConfig(dataDir.config).database,
): Promise<{ machine: string; rows: Record<string, number> }> {
  if (url === undefined)
    throw new Refusal("INVALID_REQUEST", `Set "database" to a postgres:// URL in ${dataDir.config}.`, {
      suggestedActions: [{ code: "choose_database" }],
    });
  if (!isPostgresUrl(url))
    throw new Refusal("INVALID_REQUEST", "The target database must be a URL that starts with postgres://.", {
      suggestedActions: [{ code: "choose_database" }],
    });
  const lock = lockDataDir(
    dataDir,
    new Refusal("LOCKED", `The service on ${dataDir.path} is running. Stop it first.`, {
      suggestedActions: [{ code: "stop_service" }],
    }),
  );
  try {
    const machine = loadMachineName(dataDir);
    return {
      machine,
      rows: await runInterruptibly((signal) => migrateToPostgres(dataDir.database, url, machine, signal)),
    };
  } finally {
    lock.release();
  }
}

export async function restoreDataDir(directory: string, dataDir: DataDir): Promise<RestoreSummary> {
  assertSqlite(readConfigLeniently(dataDir).database, "Restore that with pg_restore.", {
    suggestedActions: [{ code: "choose_data_directory" }],
  });
  const { config, lock, pidFile, log, stopped, reserve } = dataDir;
  const target = toInstance(dataDir, resolveWorkspaceDir(dataDir, readConfig(config).workspaceDir));
  const leftovers = [lock, pidFile, log, `${log}.1`, stopped, reserve];
  return runInterruptibly((signal) =>
    restoreBackup(directory, { ...target, ignoredPaths: leftovers }, () => lockDataDir(dataDir), signal),
  );
}

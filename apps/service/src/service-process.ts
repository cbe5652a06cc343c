import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { getErrorCode, getErrorMessage, Refusal } from "@firefly/api/client";
import { processTable } from "@firefly/system";
import type { DataDir } from "./data-dir";

/**
 * The contents of `service.pid`. A pid alone is insufficient, since pids are reused and a copied data directory
 * includes the file.
 */
export interface ServiceProcess {
  pid: number;
  startTime: string | null;
  boot: string | undefined;
  lockInode: string;
}

/** SIGCONT lets a suspended service handle SIGTERM, and so pause its jobs. */
const SIGNAL_ESCALATION = [["SIGTERM", "SIGCONT"], ["SIGKILL"]] as const;
const EXIT_TIMEOUT_MS = 5000;
const POLL_INTERVAL_MS = 50;

function getLockInode(dataDir: DataDir): string {
  return String(statSync(dataDir.lock, { bigint: true }).ino);
}

/** Writes `service.pid`, and returns a function that deletes it. The caller must hold the data directory's lock. */
export async function recordServiceProcess(dataDir: DataDir): Promise<() => void> {
  const record: ServiceProcess = {
    pid: process.pid,
    // Without a start time the service still runs, and only `stop --force` cannot verify it.
    startTime: await processTable.getStartTime(process.pid).catch(() => null),
    boot: processTable.getBootId?.(),
    lockInode: getLockInode(dataDir),
  };
  writeFileSync(dataDir.pidFile, `${JSON.stringify(record)}\n`);
  return () => rmSync(dataDir.pidFile, { force: true });
}

/** Returns the recorded process, only if that same process is alive and was started on `dataDir`. */
export async function findServiceProcess(dataDir: DataDir): Promise<ServiceProcess | undefined> {
  try {
    const record: ServiceProcess = JSON.parse(readFileSync(dataDir.pidFile, "utf8"));
    return record.lockInode === getLockInode(dataDir) && (await isAlive(record)) ? record : undefined;
  } catch {
    return undefined; // The record is missing or incomplete.
  }
}

async function isAlive({ pid, startTime, boot }: ServiceProcess): Promise<boolean> {
  if (startTime === null || boot !== processTable.getBootId?.()) return false;
  return (await processTable.getStartTime(pid)) === startTime;
}

/** Resolves once the process has exited. Its reaper then terminates its jobs' processes, as after a crash. */
export async function terminateServiceProcess(service: ServiceProcess): Promise<void> {
  for (const signals of SIGNAL_ESCALATION) {
    for (const signal of signals) if (await isAlive(service)) sendSignal(service.pid, signal);
    const deadline = performance.now() + EXIT_TIMEOUT_MS;
    while (performance.now() < deadline) {
      if (!(await isAlive(service))) return;
      await sleep(POLL_INTERVAL_MS);
    }
  }
  throw new Refusal("UNAVAILABLE", `The service (pid ${service.pid}) is still running after SIGKILL.`);
}

function sendSignal(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch (error) {
    // ESRCH: the process has just exited. Windows has no SIGCONT.
    if (getErrorCode(error) === "ESRCH" || signal === "SIGCONT") return;
    throw new Refusal(
      "FORBIDDEN",
      `Cannot send ${signal} to the service (pid ${pid}): ${getErrorMessage(error)}`,
    );
  }
}

import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

// Reads /proc directly, and not through the product's process table, so that tests can detect that table's errors.

export const HAS_PROC: boolean = process.platform === "linux";

export interface LiveProcess {
  pid: number;
  parent: number;
  startTime: string;
  cwd: string;
  command: string;
}

const POLL_INTERVAL_MS = 20;

function readProcess(pid: number): LiveProcess | undefined {
  try {
    const cwd = readlinkSync(`/proc/${pid}/cwd`);
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    const command = readFileSync(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ").trim();
    return { pid, parent: Number(fields[1]), startTime: fields[19] ?? "", cwd, command };
  } catch {
    return undefined; // The process has exited, is a zombie, or belongs to another user.
  }
}

function listProcesses(): LiveProcess[] {
  const pids = readdirSync("/proc").map(Number).filter(Boolean);
  return pids.flatMap((pid) => readProcess(pid) ?? []);
}

/**
 * Lists the processes whose working directory is in `directory`. A job's processes keep that directory even after they
 * detach.
 */
export function listProcessesIn(directory: string): LiveProcess[] {
  return listProcesses().filter(({ cwd }) => `${cwd}/`.startsWith(`${directory}/`));
}

export function listGuards(servicePid: number): LiveProcess[] {
  return listProcesses().filter(
    ({ parent, command }) => parent === servicePid && command.includes("firefly-guard"),
  );
}

export function filterAlive(processes: readonly LiveProcess[]): LiveProcess[] {
  return processes.filter(({ pid, startTime }) => readProcess(pid)?.startTime === startTime);
}

export function signalAll(processes: readonly LiveProcess[], signal: NodeJS.Signals): void {
  for (const { pid } of filterAlive(processes)) {
    try {
      process.kill(pid, signal);
    } catch {
      // The process exited after it was listed.
    }
  }
}

/**
 * Waits up to `timeoutMs` for `processes` to exit, and returns those still alive. Polls, since only a parent is
 * notified of an exit.
 */
export async function waitForExit(
  processes: readonly LiveProcess[],
  timeoutMs = 10_000,
): Promise<LiveProcess[]> {
  const deadline = performance.now() + timeoutMs;
  while (filterAlive(processes).length > 0 && performance.now() < deadline) await sleep(POLL_INTERVAL_MS);
  return filterAlive(processes);
}

export function readPeakMemoryMib(pid: number): number {
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
}

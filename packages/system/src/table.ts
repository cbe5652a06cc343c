import { execFile } from "node:child_process";
import { closeSync, openSync, readdirSync, readFileSync, readSync } from "node:fs";
import { promisify } from "node:util";
import { MARKER_VARIABLE } from "@firefly/api";
import { buildHelperEnvironment } from "./environment";

/** A live process. Zombies are omitted, since they run no code and no signal can remove them. */
export interface ProcessEntry {
  pid: number;
  parentPid: number;
  groupId: number | null;
  startTime: string;
  /** Returns undefined if the process's environment cannot be read completely, such as during an exec. */
  hasMarker(marker: string): boolean | undefined;
}

export interface ProcessListing {
  entries: ProcessEntry[];
  /** Returns false if no process has started since the listing began. */
  mayBeStale(): boolean;
}

export interface ProcessTable {
  /** Returns the boot id, on platforms where start times are relative to boot. */
  getBootId?(): string;
  /** Lists the live processes. Those that started before the start time `since` may be omitted. */
  list(since?: string | null): Promise<ProcessListing>;
  getStartTime(pid: number): Promise<string | null>;
}

const readCommandOutput = async (program: string, ...args: string[]) =>
  (
    await promisify(execFile)(program, args, {
      env: buildHelperEnvironment(),
      maxBuffer: 256 * 1024 * 1024,
      windowsHide: true,
    })
  ).stdout;

const statBuffer = Buffer.alloc(1024);

function readStat(pid: number): ProcessEntry | undefined {
  try {
    const file = openSync(`/proc/${pid}/stat`, "r");
    try {
      return parseStat(pid, statBuffer.toString("latin1", 0, readSync(file, statBuffer)));
    } finally {
      closeSync(file);
    }
  } catch {
    return undefined; // The process exited while the table was being read.
  }
}

function parseStat(pid: number, stat: string): ProcessEntry | undefined {
  // The command name before these fields can contain spaces and parentheses.
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  if (fields[0] === "Z" || fields[0] === "X") return undefined;
  const hasMarker = (marker: string) => {
    try {
      const environment = readFileSync(`/proc/${pid}/environ`, "latin1");
      if (environment.includes(`${MARKER_VARIABLE}=${marker}\0`)) return true;
      return environment.endsWith("\0") ? false : undefined;
    } catch {
      return false; // The process belongs to another user or has exited.
    }
  };
  return {
    pid,
    parentPid: Number(fields[1]),
    groupId: Number(fields[2]),
    startTime: fields[19] ?? "",
    hasMarker,
  };
}

const listProcPids = () => readdirSync("/proc").map(Number).filter(Boolean);

const linuxTable: ProcessTable = {
  getBootId: () => readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim(),
  async list(since) {
    const pids = new Set(listProcPids());
    const entries = [...pids]
      .flatMap((pid) => readStat(pid) ?? [])
      .filter(({ startTime }) => Number(startTime) >= Number(since ?? 0));
    return { entries, mayBeStale: () => listProcPids().some((pid) => !pids.has(pid)) };
  },
  getStartTime: async (pid) => readStat(pid)?.startTime ?? null,
};

function fromListing(list: () => Promise<ProcessEntry[]>, mayBeStale = () => true): ProcessTable {
  return {
    list: async () => ({ entries: await list(), mayBeStale }),
    getStartTime: async (pid) => (await list()).find((entry) => entry.pid === pid)?.startTime ?? null,
  };
}

/**
 * Parses the output of `ps -o pid=,ppid=,pgid=,state=,lstart=,command=`, in which each command is followed by its
 * environment.
 */
export function parsePs(listing: string): ProcessEntry[] {
  const rows = listing.matchAll(
    /^ *(\d+) +(\d+) +(\d+) +([^Z\s]\S*) +(\w{3} \w{3} +\d+ [\d:]+ \d{4}) (.*)$/gm,
  );
  return [...rows].map(([, pid, parentPid, groupId, , startTime = "", command = ""]) => ({
    pid: Number(pid),
    parentPid: Number(parentPid),
    groupId: Number(groupId),
    startTime,
    hasMarker: (marker) => `${command} `.includes(` ${MARKER_VARIABLE}=${marker} `),
  }));
}

const macOsTable = fromListing(async () =>
  parsePs(
    await readCommandOutput(
      "/usr/bin/env",
      "LC_ALL=C",
      "TZ=UTC",
      "ps",
      "-axwwE",
      "-o",
      "pid=,ppid=,pgid=,state=,lstart=,command=",
    ),
  ),
);

/** Parses lines of "pid parent creation-time". Windows exposes no environments and has no process groups. */
export function parseWindowsListing(listing: string): ProcessEntry[] {
  const entries = [...listing.matchAll(/^(\d+) (\d+) (\d+)\r?$/gm)].map(
    ([, pid, parentPid, startTime = ""]) => ({
      pid: Number(pid),
      parentPid: Number(parentPid),
      groupId: null,
      startTime,
      hasMarker: () => false,
    }),
  );
  // An orphan keeps its parent's pid, which a newer process may have reused.
  const startTimesByPid = new Map(entries.map(({ pid, startTime }) => [pid, BigInt(startTime)]));
  return entries.map((entry) =>
    (startTimesByPid.get(entry.parentPid) ?? 0n) > BigInt(entry.startTime)
      ? { ...entry, parentPid: 0 }
      : entry,
  );
}

const WINDOWS_LIST_SCRIPT =
  "Get-CimInstance Win32_Process | Where-Object CreationDate | ForEach-Object " +
  "{ '{0} {1} {2}' -f $_.ProcessId, $_.ParentProcessId, $_.CreationDate.ToFileTimeUtc() }";

// Never reported as stale: another listing would take about a second, and could not attribute a process whose parent
// has exited.
const windowsTable = fromListing(
  async () =>
    parseWindowsListing(
      await readCommandOutput(
        "powershell.exe",
        "-NoProfile",
        "-NonInteractive",
        "-Command",
        WINDOWS_LIST_SCRIPT,
      ),
    ),
  () => false,
);

const TABLES: Partial<Record<NodeJS.Platform, ProcessTable>> = { linux: linuxTable, win32: windowsTable };

export const processTable: ProcessTable = TABLES[process.platform] ?? macOsTable;

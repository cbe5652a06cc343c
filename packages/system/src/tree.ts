import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { ProcessIdentity } from "@firefly/api";
import { removePlaceholders } from "./placeholders";
import { type ProcessEntry, type ProcessTable, processTable } from "./table";

/** The signals to send in order, each with the time in milliseconds to wait for the processes to exit. */
const SIGNAL_ESCALATION = [
  ["SIGTERM", 1500],
  ["SIGKILL", 5000],
] as const;

const POLL_INTERVAL_MS = 15;

/** Creates the identity of a process that has not started yet. */
export function createProcessIdentity(): ProcessIdentity {
  return { marker: randomUUID(), startTime: null, boot: processTable.getBootId?.() };
}

/**
 * The processes that one attempt started, matched by identity, ancestry, process group or marker, and never by name.
 */
export class ProcessTree {
  /** Keeps a descendant in the tree after the parent that linked it has exited. */
  private readonly startTimesByPid = new Map<number, string | null>();

  /**
   * `isGroupOwned`: the root process is this process's child or has only just exited, so its group id cannot have been
   * reused.
   */
  constructor(
    private readonly identity: ProcessIdentity,
    private readonly isGroupOwned: boolean,
    private readonly table: ProcessTable = processTable,
  ) {
    if (identity.pid !== undefined) this.startTimesByPid.set(identity.pid, identity.startTime);
  }

  /**
   * Returns the pids in the tree. A listing can miss a process during a fork or an exec, so an inconclusive empty
   * result is retried once.
   */
  async listMembers(): Promise<number[]> {
    const listing = await this.table.list(this.identity.startTime);
    const { pids, isComplete } = this.selectMembers(listing.entries);
    if (pids.length > 0 || (isComplete && !listing.mayBeStale())) return pids;

    await sleep(POLL_INTERVAL_MS);
    return this.selectMembers((await this.table.list(this.identity.startTime)).entries).pids;
  }

  /** Terminates every process in the tree, and returns the pids that survived SIGKILL. */
  async end(): Promise<number[]> {
    let members = await this.listMembers();
    for (const [signal, timeoutMs] of SIGNAL_ESCALATION) {
      const signalled = new Set<number>();
      const deadline = performance.now() + timeoutMs;
      while (members.length > 0 && performance.now() < deadline) {
        const unsignalled = members.filter((member) => !signalled.has(member));
        for (const pid of unsignalled) {
          signalled.add(pid);
          sendSignal(pid, signal);
        }
        // A stopped process handles a pending signal only after SIGCONT.
        for (const pid of unsignalled) sendSignal(pid, "SIGCONT");
        // Polls, because the operating system reports only the exits of direct children.
        await sleep(POLL_INTERVAL_MS);
        members = await this.listMembers();
      }
    }
    return members;
  }

  private selectMembers(allEntries: readonly ProcessEntry[]): { pids: number[]; isComplete: boolean } {
    const { pid: rootPid, marker } = this.identity;
    const entries = allEntries.filter(({ pid }) => pid !== process.pid);
    const memberFlags = entries.map((entry) => this.isKnown(entry) || entry.hasMarker(marker));
    const members = entries.filter((_, index) => memberFlags[index]);
    const ownsGroup = this.isGroupOwned || members.some(({ groupId }) => groupId === rootPid);

    const treeEntries = new Set(members);
    for (const entry of entries) {
      if (ownsGroup && entry.groupId === rootPid) treeEntries.add(entry);
    }
    for (const member of treeEntries) {
      this.startTimesByPid.set(member.pid, member.startTime);
      for (const child of entries.filter(({ parentPid }) => parentPid === member.pid)) treeEntries.add(child);
    }
    return { pids: [...treeEntries].map(({ pid }) => pid), isComplete: !memberFlags.includes(undefined) };
  }

  private isKnown({ pid, startTime }: ProcessEntry): boolean {
    return this.startTimesByPid.get(pid) === startTime;
  }
}

/** Signals a single pid, because macOS rejects a signal to a group with EPERM when only zombies remain in it. */
function sendSignal(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // The process has exited or belongs to another user. The next listing shows which.
  }
}

/**
 * Terminates the remaining processes of an attempt that another process started, and returns the pids that could not be
 * killed.
 */
export async function terminateOrphans(identity: ProcessIdentity): Promise<number[]> {
  const orphanPids =
    identity.boot === processTable.getBootId?.() ? await new ProcessTree(identity, false).end() : [];
  // The sandbox of a remaining process may still depend on the placeholders to block access to those paths.
  if (orphanPids.length === 0) await removePlaceholders(identity.placeholders);
  return orphanPids;
}

import { type ChildProcess, spawnSync } from "node:child_process";
import { sleepUnlessAborted } from "../backoff";

/** Windows has no process groups, and `detached` would open a console there. */
export const HAS_PROCESS_GROUPS: boolean = process.platform !== "win32";

const GRACE_PERIOD_MS = 5000;
const POLL_INTERVAL_MS = 20;

/** Sends `signal` to the child's process group. Returns whether any process in the group may still be running. */
export function signalGroup({ pid }: ChildProcess, signal: NodeJS.Signals | 0): boolean {
  if (pid === undefined) return false;
  if (!HAS_PROCESS_GROUPS) {
    spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { stdio: "ignore" });
    return false;
  }
  try {
    return process.kill(-pid, signal);
  } catch {
    return false; // The process group no longer exists.
  }
}

/**
 * Sends SIGTERM to the group, then SIGKILL after `GRACE_PERIOD_MS`. It polls, since only a parent process is notified
 * of an exit.
 */
export async function terminateGroup(leader: ChildProcess): Promise<void> {
  const deadline = performance.now() + GRACE_PERIOD_MS;
  for (let isAlive = signalGroup(leader, "SIGTERM"); isAlive; isAlive = signalGroup(leader, 0)) {
    if (performance.now() > deadline) return void signalGroup(leader, "SIGKILL");
    await sleepUnlessAborted(POLL_INTERVAL_MS);
  }
}

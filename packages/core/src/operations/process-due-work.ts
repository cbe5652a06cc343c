import type { Queries, Tx } from "@firefly/store";
import { enterState, isPastDeadline, updateScheduling } from "../rules/state-transition";
import { openGate } from "./gates";
import { isolateJob, saveJob } from "./save-job";

/** Processes every deadline, start time and gate reset that is due at or before `now`. */
export async function processDueWork(tx: Tx, now: number): Promise<void> {
  for (const job of await tx.jobs.listDue(now)) {
    await isolateJob(tx, job, now, () => {
      const nextJob = isPastDeadline(job, now)
        ? enterState(job, "paused", now, "deadline")
        : updateScheduling({ ...job, updatedAt: now }, now);
      return saveJob(tx, job, nextJob);
    });
  }
  for (const gate of await tx.gates.list()) {
    if (gate.reopensAt !== null && gate.reopensAt <= now) await openGate(tx, gate, now);
  }
}

/** Returns the earliest due time of any job or gate, or Infinity if there is none. */
export async function getNextDueAt(db: Queries): Promise<number> {
  const times = [await db.jobs.findNextDueAt(), ...(await db.gates.list()).map((gate) => gate.reopensAt)];
  return Math.min(...times.filter((time) => time !== null));
}

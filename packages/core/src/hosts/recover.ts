import type { ProcessIdentity } from "@firefly/api";
import type { AttemptSummary, JobRow, Queries, Store } from "@firefly/store";
import type { QueueContext } from "../context";
import { copyJson } from "../copy-json";
import { listAttempts, listLiveJobs } from "../operations/find-job";
import { isOrphan } from "../rules/attempt";

/** Terminates the processes of `identity`, and returns the pids of any that it could not terminate. */
export type EndProcesses = (identity: ProcessIdentity) => Promise<number[]>;

/** The maximum number of attempts that one service can run concurrently. */
const MAX_LOST_ATTEMPTS = 256;

const isRunningOrInterrupted = ({ state }: AttemptSummary) => state === "running" || state === "interrupted";

/**
 * Interrupts the attempts whose instance has exited, after terminating the processes that they left running on this
 * machine.
 */
export async function recoverAttempts(
  { store, leases, peers }: QueueContext,
  endProcesses: EndProcesses,
): Promise<void> {
  const jobs = await listLiveJobs(store.read);
  const liveInstanceIds = await listLiveInstanceIds(store.read);
  const isOnThisMachine = ({ machine }: JobRow) => machine === (peers?.origin.machine ?? "");
  const lostJobs = jobs.filter((job) => isOrphan(job, liveInstanceIds) && isOnThisMachine(job));
  const interruptedByPeers = peers ? await listPossiblyInterruptedJobs(store, isOnThisMachine) : [];

  // Processes are terminated before the write, so that after a crash in between, the next recovery finds them again.
  const orphanPids = await Promise.all(
    [...lostJobs, ...interruptedByPeers].map(async (job) => {
      const [attempt] = await listAttempts(store.read, job, job.attemptCount - 1, 1);
      return [
        job.number,
        attempt?.process && isRunningOrInterrupted(attempt)
          ? await endProcesses(copyJson(attempt.process))
          : [],
      ] as const;
    }),
  );
  await store.write(async (tx) => leases.sweep(tx, await listLiveInstanceIds(tx), new Map(orphanPids)));
}

async function listLiveInstanceIds(db: Queries): Promise<string[]> {
  return (await db.instances.list()).map(({ id }) => id);
}

/**
 * Lists this machine's jobs that a peer may have interrupted, and that may have been resumed since. The limit applies
 * to the latest jobs of each state, so that no state displaces another.
 */
async function listPossiblyInterruptedJobs(
  { read }: Store,
  isOnThisMachine: (job: JobRow) => boolean,
): Promise<JobRow[]> {
  const byState = await Promise.all(
    (["interrupted", "queued", "paused"] as const).map(read.jobs.listByState),
  );
  return byState.flatMap((jobs) =>
    jobs
      .filter((job) => job.attemptCount > 0 && isOnThisMachine(job))
      .sort((a, b) => b.updatedAt - a.updatedAt)
      .slice(0, MAX_LOST_ATTEMPTS),
  );
}

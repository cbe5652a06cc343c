import {
  JOB_STATES,
  type JobState,
  LIVE_STATES,
  type PlanUsage,
  type QueueStatus,
  toIsoTime,
} from "@firefly/api";
import type { LoginRow, Queries } from "@firefly/store";
import type { HostRegistry } from "../hosts/host-registry";
import { listLiveJobs } from "../operations/find-job";
import { getNextDueAt } from "../operations/process-due-work";

export async function readQueueStatus(
  db: Queries,
  hostRegistry: HostRegistry,
  unsaved: string[],
): Promise<QueueStatus> {
  const counts = new Map((await db.jobs.countByState()).map(({ state, count }) => [state, count]));
  const states = JOB_STATES.filter((state) => state !== "succeeded");
  return {
    jobs: Object.fromEntries(states.map((state) => [state, counts.get(state) ?? 0])) as QueueStatus["jobs"],
    gates: (await db.gates.list()).map((gate) => ({
      ...gate,
      closedAt: toIsoTime(gate.closedAt),
      reopensAt: toIsoTime(gate.reopensAt),
    })),
    usage: (await db.logins.list()).flatMap(toPlanUsage),
    hosts: hostRegistry.list(await listLiveJobs(db), await db.instances.list()),
    unsaved,
  };
}

function toPlanUsage({ name, windows, reportedAt }: LoginRow): PlanUsage[] {
  if (!windows || reportedAt === null) return [];
  const formattedWindows = windows.map((window) => ({
    ...window,
    resetsAt: toIsoTime(window.resetsAt ?? null),
  }));
  return [{ login: name, reportedAt: toIsoTime(reportedAt), windows: formattedWindows }];
}

export interface Workload {
  /** Whether an attempt is running or will start at a known time. */
  runningOrDue: boolean;
  /** The earliest start time: 0 while an attempt is running, and Infinity if no start is scheduled. */
  dueAt: number;
  queued: boolean;
}

export async function readWorkload(db: Queries): Promise<Workload> {
  const hasJobInState = async (state: JobState) =>
    (await db.jobs.list({ state, before: Number.MAX_SAFE_INTEGER, limit: 1 })).length > 0;
  const hasQueued = await hasJobInState("queued");
  const isRunning = (await Promise.all(LIVE_STATES.map(hasJobInState))).includes(true);
  const dueAt = isRunning ? 0 : await readNextStartTime(db, hasQueued);
  return { queued: hasQueued, dueAt, runningOrDue: Number.isFinite(dueAt) };
}

/**
 * Returns the next due time, or Infinity. A gate's reset time counts only if a job is queued or set to resume
 * automatically.
 */
async function readNextStartTime(db: Queries, hasQueued: boolean): Promise<number> {
  const dueAt = await getNextDueAt(db);
  const hasWaitingJob = async () =>
    hasQueued || (await db.jobs.listByState("paused")).some((job) => job.autoResume);
  return Number.isFinite(dueAt) && (await hasWaitingJob()) ? dueAt : Number.POSITIVE_INFINITY;
}

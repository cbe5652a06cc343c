import {
  type BlockingGate,
  CHANNEL,
  isTerminal,
  LIMITS,
  type LockHolder,
  toIsoTime,
  type WaitReason,
} from "@firefly/api";
import type { DependencyRow, GateRow, JobRow, Queries } from "@firefly/store";
import { listPendingApprovals } from "../rules/approvals";
import { findBlockingGate } from "../rules/gates";
import { hasMachineAffinity, isMovable } from "../rules/machines";
import { findLockHolder, getDirectoryToLock } from "../rules/partitions";
import { isPastDeadline } from "../rules/state-transition";
import { isVisibleTo } from "../rules/visibility";
import type { DeviceUnavailability, Viewer } from "./viewer";

interface Dependency {
  isMet: boolean;
  /** Undefined once the dependency is archived. */
  job: JobRow | undefined;
}

/** The queue state, outside a job itself, that can block the job. */
export interface WaitContext {
  gates: readonly GateRow[];
  holders: readonly JobRow[];
  /** Dependencies, keyed by the number of the dependent job. */
  dependenciesByJob: ReadonlyMap<number, Dependency[]>;
  /** The addresses of devices that jobs are waiting for and that have no access. */
  unavailableDevices: ReadonlyMap<string, DeviceUnavailability>;
  viewer: Viewer;
}

export interface WaitStatus {
  waitReason: WaitReason | null;
  /** The time at which the job continues automatically, if known. */
  until: number | null;
}

const NO_WAIT: WaitStatus = { waitReason: null, until: null };

export async function readWaitContext(
  db: Queries,
  jobs: readonly JobRow[],
  viewer: Viewer,
): Promise<WaitContext> {
  const waitingJobs = jobs.filter((job) => job.state === "queued" || job.autoResume);
  return {
    gates: waitingJobs.length > 0 ? await db.gates.list() : [],
    holders: waitingJobs.some(getDirectoryToLock) ? await db.jobs.listDirectoryHolders() : [],
    dependenciesByJob: await readDependencies(db, jobs),
    unavailableDevices: await findUnavailableDevices(db, waitingJobs, viewer),
    viewer,
  };
}

async function findUnavailableDevices(
  db: Queries,
  jobs: readonly JobRow[],
  { findDeviceUnavailability }: Viewer,
): Promise<Map<string, DeviceUnavailability>> {
  const unavailableDevices = new Map<string, DeviceUnavailability>();
  for (const on of new Set(jobs.map((job) => job.on))) {
    if (on === null || on === CHANNEL) continue;
    const unavailability = await findDeviceUnavailability?.(db, on);
    if (unavailability) unavailableDevices.set(on, unavailability);
  }
  return unavailableDevices;
}

async function readDependencies(db: Queries, jobs: readonly JobRow[]): Promise<Map<number, Dependency[]>> {
  const jobsByNumber = new Map(jobs.map((job) => [job.number, job]));
  const dependenciesByJob = new Map<number, Dependency[]>();
  for (const { number } of jobs.filter(({ progress }) => progress?.blockers !== undefined)) {
    const edges = await db.dependencies.listDependencies(number, LIMITS.dependencies);
    const loadDependency = async ({ isMet, needs: dependencyNumber }: DependencyRow) => ({
      isMet,
      job: jobsByNumber.get(dependencyNumber) ?? (await db.jobs.find(dependencyNumber)),
    });
    dependenciesByJob.set(number, await Promise.all(edges.map(loadDependency)));
  }
  return dependenciesByJob;
}

export function getWaitStatus(job: JobRow, waitContext: WaitContext): WaitStatus {
  return job.state === "queued"
    ? getQueuedWaitStatus(job, waitContext)
    : getPausedWaitStatus(job, waitContext);
}

type TimedWaitReason = Extract<WaitReason, { endsAfterDeadline: boolean }>;

/** A wait whose `until` is after the job's deadline has no end, since the job cannot start then. */
function createTimedStatus(job: JobRow, waitReason: TimedWaitReason, until: number | null): WaitStatus {
  return until !== null && isPastDeadline(job, until)
    ? createUntimedStatus({ ...waitReason, endsAfterDeadline: true })
    : { waitReason, until };
}

function createUntimedStatus(waitReason: WaitReason): WaitStatus {
  return { waitReason, until: null };
}

function toBlockingGate({ name, reason, detail, reopensAt }: GateRow): BlockingGate {
  return { name, reason, detail, reopensAt: toIsoTime(reopensAt) };
}

function getPausedWaitStatus(job: JobRow, { gates }: WaitContext): WaitStatus {
  const [approval] = listPendingApprovals(job);
  if (approval)
    return createUntimedStatus({ code: "approval_pending", tool: approval.tool, summary: approval.summary });
  const { state, reason, on, autoResume } = job;
  if (state !== "paused" || !reason) return NO_WAIT;

  const gate = autoResume ? findBlockingGate(job.login, gates) : undefined;
  const isOtherCause = gate && (gate.name !== job.login || gate.reason !== reason);
  const sharedFields = { gate: isOtherCause ? toBlockingGate(gate) : null, endsAfterDeadline: false };
  const waitReason: TimedWaitReason =
    reason === "shutdown" && on !== null
      ? { code: "host_stopped", on, ...sharedFields }
      : { code: "paused", reason, detail: job.pauseDetail, ...sharedFields };
  if (!autoResume) return createUntimedStatus(waitReason);
  return createTimedStatus(job, waitReason, gate ? gate.reopensAt : job.updatedAt);
}

function getQueuedWaitStatus(job: JobRow, waitContext: WaitContext): WaitStatus {
  const { gates, dependenciesByJob, unavailableDevices } = waitContext;
  const unavailability = job.on && unavailableDevices.get(job.on);
  if (job.on && unavailability)
    return createUntimedStatus({
      code: unavailability,
      on: job.on,
    });
  if (job.progress?.isHeld) return createUntimedStatus({ code: "run_paused" });
  if (job.progress?.blockers)
    return createUntimedStatus(getDependencyWaitReason(dependenciesByJob.get(job.number) ?? []));

  const gate = findBlockingGate(job.login, gates);
  const startsAt = job.partition === null ? job.runAt : null;
  if (gate && (gate.reopensAt ?? Number.POSITIVE_INFINITY) > (startsAt ?? 0))
    return createTimedStatus(
      job,
      { code: "gate_closed", gate: toBlockingGate(gate), endsAfterDeadline: false },
      gate.reopensAt,
    );
  if (startsAt !== null)
    return createTimedStatus(job, { code: "scheduled", endsAfterDeadline: false }, startsAt);
  return createUntimedStatus(findLockWaitReason(job, waitContext) ?? getHostWaitReason(job));
}

function findLockWaitReason(job: JobRow, { holders, viewer }: WaitContext): WaitReason | undefined {
  const directory = getDirectoryToLock(job);
  const holder = directory === null ? undefined : findLockHolder(directory, job.machine, holders);
  if (!holder) return undefined;
  return {
    code: "directory_locked",
    holder: isVisibleTo(viewer.application, holder) ? toLockHolder(holder) : null,
  };
}

function toLockHolder(holder: JobRow): LockHolder {
  const { id, name, state } = holder;
  if (listPendingApprovals(holder).length > 0) return { id, name, state, needs: "approval" };
  return { id, name, state, needs: state === "paused" && !holder.autoResume ? "resume" : null };
}

function getHostWaitReason(job: JobRow): WaitReason {
  const { on, machine } = job;
  if (on === null)
    return { code: "no_free_slot", machine: hasMachineAffinity(job) && !isMovable(job) ? machine : null };
  return on === CHANNEL ? { code: "chat_pending" } : { code: "device_pending", on };
}

/** Returns the wait for a dependency, preferring a dependency that requires operator action. */
function getDependencyWaitReason(dependencies: readonly Dependency[]): WaitReason {
  const unmet = dependencies.filter(({ isMet }) => !isMet);
  const terminalDependency = unmet.find(({ job }) => !job || isTerminal(job.state));
  const pausedDependency = unmet.find(({ job }) => job?.state === "paused" && !job.autoResume);
  const job = (terminalDependency ?? pausedDependency ?? unmet[0])?.job;
  if (!job) return { code: "dependency_archived" };

  const dependency = { id: job.id, name: job.name, state: job.state };
  if (terminalDependency) return { code: "dependency_ended", dependency };
  return { code: pausedDependency ? "dependency_paused" : "dependency_pending", dependency };
}

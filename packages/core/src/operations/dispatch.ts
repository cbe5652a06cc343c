import { validate, Claim as WireClaim } from "@firefly/api";
import { compareByRankThenAge, type JobRow, type Queries, type Tx } from "@firefly/store";
import type { Claim, Claimant } from "../hosts/protocol";
import { findBlockingGate } from "../rules/gates";
import { moveToMachine } from "../rules/machines";
import {
  findHostLogin,
  findLockHolder,
  getDirectoryToLock,
  NEW_WORKSPACE,
  parsePartition,
} from "../rules/partitions";
import { startAttempt } from "./attempts";
import { buildClaim } from "./claim";
import { listLiveJobs } from "./find-job";
import { isolateJob } from "./save-job";

export interface Slot {
  host: Claimant;
  key?: string;
  /** An attempt may already have been started for `key`. */
  mayRepeat?: boolean;
  /** The caller has aborted the claim. This can become true at any point in a dispatch. */
  isAborted?: boolean;
}

interface StartedJob {
  job: JobRow;
  /** The job before the attempt started. Absent when an earlier dispatch started it. */
  queued?: JobRow;
}

export interface Assignment extends StartedJob {
  claim: Claim;
}

interface Candidate {
  job: JobRow;
  /** The hosts that could start `job` now. */
  eligibleHosts: readonly Claimant[];
}

const getProfileCount = ({ host }: Slot) => host.profiles?.length ?? Number.MAX_SAFE_INTEGER;

const isSameClaim = (slot: Slot, hostId: string, key: string | undefined) =>
  slot.key === key && slot.host.id === hostId;

/** Assigns to each free slot the highest-ranked job that can start on it. */
export async function dispatchJobs<S extends Slot>(
  tx: Tx,
  slots: readonly S[],
  now: number,
): Promise<Map<S, Assignment>> {
  const repeats = slots.filter(({ mayRepeat, isAborted }) => mayRepeat && !isAborted);
  const startedBySlot = await findStartedAttempts(tx, repeats);
  // Slots with the fewest profiles go first, which leaves the other slots for jobs that only they can run.
  const freeSlots = new Set(
    slots.filter((slot) => !startedBySlot.has(slot)).sort((a, b) => getProfileCount(a) - getProfileCount(b)),
  );
  const { candidates, holders } = await listStartableJobs(tx, [...freeSlots]);

  for (const { job: queued, eligibleHosts } of candidates.sort((a, b) =>
    compareByRankThenAge(a.job, b.job),
  )) {
    const slot = findFirstSlot(eligibleHosts, freeSlots);
    if (!slot) continue;
    const job = moveToHostMachine(slot.host, queued);
    const directory = getDirectoryToLock(job);
    if (directory !== null && findLockHolder(directory, job.machine, holders)) continue;
    if (job !== queued) await tx.jobs.amend(job);
    const startedJob = await isolateJob(tx, job, now, () => startAttempt(tx, job, slot, now));
    // A call whose connection was lost may still be waiting alongside its repeat.
    for (const matchingSlot of [
      slot,
      ...repeats.filter((other) => isSameClaim(other, slot.host.id, slot.key)),
    ]) {
      freeSlots.delete(matchingSlot);
      startedBySlot.set(matchingSlot, { job: startedJob, queued });
    }
    if (directory !== null) holders.push(job);
  }
  return buildAssignments(tx, startedBySlot, now);
}

async function buildAssignments<S extends Slot>(
  tx: Tx,
  startedBySlot: ReadonlyMap<S, StartedJob>,
  now: number,
): Promise<Map<S, Assignment>> {
  const assignments = new Map<S, Assignment>();
  // Concurrently, so that their reads share a round trip. None may be in flight when the command rolls back.
  const results = await Promise.allSettled(
    [...startedBySlot].map(([slot, { job, queued }]) =>
      isolateJob(tx, job, now, async () => {
        const claim = await buildClaim(tx, job);
        // The transport would reject an invalid claim only after the commit, and again on each repeat with the same
        // key.
        if (slot.host.on !== undefined) validate(WireClaim, claim);
        assignments.set(slot, { claim, job, queued });
      }),
    ),
  );
  for (const result of results) if (result.status === "rejected") throw result.reason;
  return assignments;
}

/** Returns the ids of up to `limit` jobs that `host` could claim now. */
export async function listClaimableJobIds(db: Queries, host: Claimant, limit: number): Promise<string[]> {
  return (await listStartableJobs(db, [{ host }], limit)).candidates.slice(0, limit).map(({ job }) => job.id);
}

function findFirstSlot<S extends Slot>(hosts: readonly Claimant[], slots: Iterable<S>): S | undefined {
  for (const slot of slots) if (!slot.isAborted && hosts.includes(slot.host)) return slot;
  return undefined;
}

function moveToHostMachine({ machine = "", getTransferTarget }: Claimant, job: JobRow): JobRow {
  return job.on !== null || job.machine === machine
    ? job
    : moveToMachine(job, machine, getTransferTarget?.(job.profile));
}

/** Finds the attempts that were already started for the claims in `repeats`, whose responses must have been lost. */
async function findStartedAttempts<S extends Slot>(
  tx: Tx,
  repeats: readonly S[],
): Promise<Map<S, StartedJob>> {
  const jobs = new Map<S, StartedJob>();
  for (const job of repeats.length > 0 ? await listLiveJobs(tx) : []) {
    const matches = repeats.filter((slot) => isSameClaim(slot, job.live.hostId, job.live.claimKey));
    for (const slot of matches) jobs.set(slot, { job });
    if (matches.length > 0 && !job.live.isRedelivered)
      await tx.jobs.update({ ...job, live: { ...job.live, isRedelivered: true } });
  }
  return jobs;
}

async function listStartableJobs(
  db: Queries,
  slots: readonly Slot[],
  maxPerPartition: number = slots.length,
): Promise<{ candidates: Candidate[]; holders: JobRow[] }> {
  const candidates = [];
  let holders: JobRow[] | undefined;
  let partitionKey = await db.jobs.findNextPartition("");
  const gates = partitionKey === undefined ? [] : await db.gates.list();
  const hosts = [...new Set(slots.map(({ host }) => host))];

  for (; partitionKey !== undefined; partitionKey = await db.jobs.findNextPartition(partitionKey)) {
    const partition = parsePartition(partitionKey);
    const { directory, machine } = partition;
    const eligibleHosts = hosts.filter((host) => {
      const login = findHostLogin(host, partition);
      return login !== undefined && !findBlockingGate(login, gates);
    });
    if (eligibleHosts.length === 0) continue;
    if (directory !== null) {
      holders ??= [...(await db.jobs.listDirectoryHolders())];
      if (directory !== NEW_WORKSPACE && findLockHolder(directory, machine, holders)) continue;
    }
    const isSingleDirectory = directory !== null && directory !== NEW_WORKSPACE;
    for (const job of await db.jobs.listPartitionHead(partitionKey, isSingleDirectory ? 1 : maxPerPartition))
      candidates.push({ job, eligibleHosts });
  }
  return { candidates, holders: holders ?? [] };
}

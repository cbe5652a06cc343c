import type { Queries } from "../queries";
import type { JobRow } from "../rows";
import { applyAmend, applyUpdate } from "./apply-job-write";

/** Above these sizes the cache is invalidated, and reads go to the database. */
const MAX_CACHED_ROWS = 4096;
const MAX_CACHED_READY_JOBS = 256;
/**
 * A probe reads up to `MAX_PROBED_JOBS` ready jobs, to cache them if there are no more. While there are more, it runs
 * once per `SCANS_PER_PROBE` partition scans.
 */
const MAX_PROBED_JOBS = 72;
const SCANS_PER_PROBE = 50;

/**
 * Caches the next job number, the jobs that hold a directory, ready and running jobs, and the complete set of ready
 * jobs while it is small.
 */
export class JobCache {
  private nextNumber: number | undefined;
  private readonly rows = new Map<number, JobRow>();
  private allReadyJobs: Map<number, JobRow> | undefined;
  private directoryHolders: readonly JobRow[] | undefined;
  private scansUntilProbe = 0;

  constructor(private readonly storedQueries: Queries["jobs"]) {}

  invalidate(): void {
    this.nextNumber = undefined;
    this.rows.clear();
    this.directoryHolders = undefined;
    this.allReadyJobs = undefined;
  }

  get queries(): Queries["jobs"] {
    const { storedQueries, rows } = this;
    return {
      ...storedQueries,
      getNextNumber: async () => (this.nextNumber ??= await storedQueries.getNextNumber()),
      find: async (number) => rows.get(number) ?? this.cacheJob(await storedQueries.find(number)),
      listDirectoryHolders: async () =>
        (this.directoryHolders ??= await storedQueries.listDirectoryHolders()),
      findNextPartition: (partition) => this.findNextPartition(partition),
      listPartitionHead: (partition, limit) => this.listPartitionHead(partition, limit),
      insert: (job) => {
        this.nextNumber &&= Math.max(this.nextNumber, job.number + 1);
        this.cacheJob(job);
        return storedQueries.insert(job);
      },
      update: (job) => {
        if (job.lockDirectory !== null) this.directoryHolders = undefined;
        const cachedJob = rows.get(job.number);
        if (cachedJob) this.cacheJob(applyUpdate(cachedJob, job));
        else if (job.partition !== null) this.allReadyJobs = undefined;
        return storedQueries.update(job);
      },
      amend: (job) => {
        this.directoryHolders = undefined;
        const cachedJob = rows.get(job.number);
        if (cachedJob) this.cacheJob(applyAmend(cachedJob, job));
        return storedQueries.amend(job);
      },
      remove: (numbers) => {
        this.invalidate();
        return storedQueries.remove(numbers);
      },
    };
  }

  private cacheJob(job: JobRow | undefined): JobRow | undefined {
    if (!job) return undefined;
    if (this.rows.size >= MAX_CACHED_ROWS || this.allReadyJobs?.size === MAX_CACHED_READY_JOBS)
      this.invalidate();
    if (job.partition === null && job.live === null) this.rows.delete(job.number);
    else this.rows.set(job.number, job);
    if (job.partition === null) this.allReadyJobs?.delete(job.number);
    else this.allReadyJobs?.set(job.number, job);
    return job;
  }

  private async findNextPartition(afterPartition: string): Promise<string | undefined> {
    if (afterPartition === "" && !this.allReadyJobs) await this.probeReadyJobs();
    if (!this.allReadyJobs) return this.storedQueries.findNextPartition(afterPartition);
    let next: string | undefined;
    for (const { partition } of this.allReadyJobs.values()) {
      if (partition !== null && partition > afterPartition && (next === undefined || partition < next))
        next = partition;
    }
    return next;
  }

  private async probeReadyJobs(): Promise<void> {
    if (this.scansUntilProbe-- > 0) return;
    const readyJobs = await this.storedQueries.listReady(MAX_PROBED_JOBS);
    this.scansUntilProbe = readyJobs.length === MAX_PROBED_JOBS ? SCANS_PER_PROBE : 0;
    if (readyJobs.length === MAX_PROBED_JOBS) return;
    this.allReadyJobs = new Map();
    for (const job of readyJobs) this.cacheJob(job);
  }

  private async listPartitionHead(partition: string, limit: number): Promise<JobRow[]> {
    if (this.allReadyJobs) {
      const partitionJobs = [...this.allReadyJobs.values()].filter((job) => job.partition === partition);
      return partitionJobs.sort(compareByRankThenAge).slice(0, limit);
    }
    const headJobs = await this.storedQueries.listPartitionHead(partition, limit);
    for (const job of headJobs) this.cacheJob(job);
    return headJobs;
  }
}

export function compareByRankThenAge(a: JobRow, b: JobRow): number {
  return b.rank - a.rank || a.number - b.number;
}

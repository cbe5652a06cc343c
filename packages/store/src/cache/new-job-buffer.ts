import type { Queries, Query } from "../queries";
import type { JobRow } from "../rows";
import { applyUpdate } from "./apply-job-write";

/**
 * Buffers a commit's new jobs until the table is read, so that a job that also starts in that commit is written only
 * once.
 */
export class NewJobBuffer {
  private readonly bufferedJobs = new Map<number, JobRow>();
  /** The previous values of the `bufferedJobs` entries that the current command changed. */
  private undoLog: [number, JobRow | undefined][] = [];

  constructor(private readonly storedQueries: Queries) {}

  get queries(): Pick<Queries, "jobs" | "runs"> {
    const { bufferedJobs } = this;
    const { jobs, runs } = this.storedQueries;
    return {
      runs: this.withFlush(runs),
      jobs: {
        ...this.withFlush(jobs),
        find: async (number) => bufferedJobs.get(number) ?? jobs.find(number),
        insert: async (job) => this.setWithUndo(job.number, job),
        update: (job) => {
          const bufferedJob = bufferedJobs.get(job.number);
          return bufferedJob
            ? Promise.resolve(this.setWithUndo(job.number, applyUpdate(bufferedJob, job)))
            : jobs.update(job);
        },
      },
    };
  }

  beginCommand(): void {
    if (this.undoLog.length > 0) this.undoLog = [];
  }

  undoCommand(): void {
    for (const [number, job] of this.undoLog.splice(0).reverse()) this.setEntry(number, job);
  }

  discard(): void {
    this.bufferedJobs.clear();
  }

  async flush(): Promise<void> {
    const jobs = [...this.bufferedJobs.values()];
    for (const { number } of jobs) this.setWithUndo(number, undefined);
    await Promise.all(jobs.map((job) => this.storedQueries.jobs.insert(job)));
  }

  private setWithUndo(number: number, job: JobRow | undefined): void {
    this.undoLog.push([number, this.bufferedJobs.get(number)]);
    this.setEntry(number, job);
  }

  private setEntry(number: number, job: JobRow | undefined): void {
    if (job) this.bufferedJobs.set(number, job);
    else this.bufferedJobs.delete(number);
  }

  private withFlush<Group extends object>(group: Group): Group {
    const wrapQuery =
      (query: Query): Query =>
      (...args) =>
        this.bufferedJobs.size > 0 ? this.flush().then(() => query(...args)) : query(...args);
    return Object.fromEntries(
      Object.entries(group).map(([name, query]) => [name, wrapQuery(query)]),
    ) as Group;
  }
}

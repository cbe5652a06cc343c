import { and, desc, gte, lt } from "drizzle-orm";
import { type Dialect, placeholder } from "../dialect";
import type { JobRow } from "../rows";
import { LONG_LIVED, SHORT_LIFE_MS } from "../sqlite/tables";

/**
 * Lists the jobs that changed at or after `since`, latest first. If more than `limit` match, an omitted job may be more
 * recent than a returned one.
 */
export type ListChangedSince = (since: number, limit: number) => Promise<JobRow[]>;

const PAGE_SIZE = 200;

/** Indexing every job by `updatedAt` would add a page write to each commit, so only long-lived jobs are indexed. */
export function createChangedSinceQuery({ db, tables: { jobs }, prepareAll }: Dialect): ListChangedSince {
  const selectJobs = () => db.select().from(jobs);
  const listLongLived = prepareAll(
    selectJobs()
      .where(and(gte(jobs.updatedAt, placeholder("since")), LONG_LIVED))
      .orderBy(desc(jobs.updatedAt))
      .limit(placeholder("limit")),
  );
  const listNewest = prepareAll(
    selectJobs()
      .where(lt(jobs.number, placeholder("before")))
      .orderBy(desc(jobs.number))
      .limit(PAGE_SIZE),
  );

  return async (since, limit) => {
    const jobsByNumber = new Map((await listLongLived({ since, limit })).map((job) => [job.number, job]));
    for (let before = Number.MAX_SAFE_INTEGER; jobsByNumber.size < limit;) {
      const page = await listNewest({ before });
      for (const job of page) if (job.updatedAt >= since) jobsByNumber.set(job.number, job);
      const lastJob = page.at(-1);
      if (!lastJob || lastJob.createdAt < since - SHORT_LIFE_MS) break;
      before = lastJob.number;
    }
    return [...jobsByNumber.values()].sort((a, b) => b.updatedAt - a.updatedAt).slice(0, limit);
  };
}

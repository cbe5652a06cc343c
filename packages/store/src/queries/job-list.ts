import { setImmediate as nextTick } from "node:timers/promises";
import type { JobState } from "@firefly/api";
import { and, between, desc, eq, gte, inArray, isNotNull, lt, max, sql } from "drizzle-orm";
import { type Dialect, placeholder } from "../dialect";
import type { JobRow } from "../rows";
import { buildChildKey } from "./child-key";
import { NOT_SUCCEEDED } from "./jobs";

export interface JobFilter {
  /** Matches only jobs with a lower number. */
  before: number;
  limit: number;
  application?: string;
  state?: JobState;
  search?: string;
}

/**
 * A search reads the history in batches whose size is between these job counts, and yields to other calls between
 * batches.
 */
const MIN_BATCH_SIZE = 16;
const MAX_BATCH_SIZE = 20_000;

/**
 * Returns a query that lists jobs, newest first. Each combination of filters has a separate statement, so that each can
 * use its index.
 */
export function createJobListQuery({
  db,
  tables: { jobs, messages },
  prepareAll,
  prepareFirst,
  contains,
  batchDurationMs,
}: Dialect): (filter: JobFilter) => Promise<JobRow[]> {
  const statements = new Map<string, (values: object) => Promise<JobRow[]>>();
  const findLastNumber = prepareFirst(db.select({ number: max(jobs.number) }).from(jobs));

  const [from, before, searchText] = [placeholder("from"), placeholder("before"), placeholder("search")];
  const isMessageInBatch = between(messages.key, buildChildKey(from, sql`0`), buildChildKey(before, sql`0`));
  const messageMatches = db
    .select({ number: messages.job })
    .from(messages)
    .where(and(isMessageInBatch, contains(messages.text, searchText)));
  const matchesName = and(isNotNull(jobs.name), contains(jobs.name, searchText));
  const isJobInBatch = and(gte(jobs.number, from), lt(jobs.number, before));
  const nameMatches = db.select({ number: jobs.number }).from(jobs).where(and(isJobInBatch, matchesName));
  // Without these bounds on the outer query too, PostgreSQL would scan every job for each batch.
  const matchesSearch = and(
    isJobInBatch,
    inArray(jobs.number, sql`(select * from ${messageMatches} as a union select * from ${nameMatches} as b)`),
  );

  function prepareStatement({ application, state, search }: JobFilter) {
    const conditions = and(
      search ? matchesSearch : lt(jobs.number, before),
      application !== undefined ? eq(jobs.application, placeholder("application")) : undefined,
      state ? eq(jobs.state, placeholder("state")) : undefined,
      state && state !== "succeeded" ? NOT_SUCCEEDED : undefined,
    );
    return prepareAll(
      db.select().from(jobs).where(conditions).orderBy(desc(jobs.number)).limit(placeholder("limit")),
    );
  }

  async function searchInBatches(
    statement: (values: object) => Promise<JobRow[]>,
    filter: JobFilter,
  ): Promise<JobRow[]> {
    const matchingJobs: JobRow[] = [];
    let before = Math.min(filter.before, ((await findLastNumber())?.number ?? 0) + 1);
    for (let batchSize = MIN_BATCH_SIZE; before > 1 && matchingJobs.length < filter.limit; await nextTick()) {
      const [from, startedAt] = [before - batchSize, performance.now()];
      matchingJobs.push(
        ...(await statement({ ...filter, from, before, limit: filter.limit - matchingJobs.length })),
      );
      const isWithinTargetDuration = performance.now() - startedAt < batchDurationMs;
      batchSize = isWithinTargetDuration
        ? Math.min(2 * batchSize, MAX_BATCH_SIZE)
        : Math.max(Math.floor(batchSize * 0.7), MIN_BATCH_SIZE);
      before = from;
    }
    return matchingJobs;
  }

  return (filter) => {
    const variant = `${filter.application === undefined} ${filter.state} ${Boolean(filter.search)}`;
    const statement = statements.getOrInsertComputed(variant, () => prepareStatement(filter));
    return filter.search ? searchInBatches(statement, filter) : statement(filter);
  };
}

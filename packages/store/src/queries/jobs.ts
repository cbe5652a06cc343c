import type { JobState } from "@firefly/api";
import { and, asc, desc, eq, gt, isNotNull, isNull, lte, max, min, type SQL, sql } from "drizzle-orm";
import { type Dialect, placeholder } from "../dialect";
import type { JobRow } from "../rows";
import { AMENDABLE_JOB_FIELDS, FIXED_JOB_FIELDS } from "../sqlite/tables";
import { createKeyedQueries } from "./keyed-queries";

export interface JobQueries {
  getNextNumber(): Promise<number>;
  insert(job: JobRow): Promise<void>;
  /** Writes every field except `FIXED_JOB_FIELDS` and `AMENDABLE_JOB_FIELDS`. */
  update(job: JobRow): Promise<void>;
  find(number: number): Promise<JobRow | undefined>;
  /**
   * Returns the newest job with `name` that belongs to `application`. Null means the owner, and undefined means any
   * submitter.
   */
  findByName(name: string, application?: string | null): Promise<JobRow | undefined>;
  /** Oldest first. Does not support `succeeded`, whose job count is unbounded. */
  listByState(state: JobState): Promise<JobRow[]>;
  findNextDueAt(): Promise<number | null>;
  listDue(now: number): Promise<JobRow[]>;
  /** Writes only `AMENDABLE_JOB_FIELDS`. */
  amend(job: JobRow): Promise<void>;
  listDirectoryHolders(): Promise<readonly JobRow[]>;
  /** Ordered by partition. */
  listReady(limit: number): Promise<JobRow[]>;
  /** Returns the first partition after `partition`, in sort order, that has a ready job. */
  findNextPartition(partition: string): Promise<string | undefined>;
  /** Returns the first `limit` ready jobs of `partition`, ordered by rank, then age. */
  listPartitionHead(partition: string, limit: number): Promise<JobRow[]>;
}

/** A partial index is used only by a query that repeats the index's condition verbatim. */
export const NOT_SUCCEEDED: SQL = sql`state <> 'succeeded'`;

export function createJobQueries(dialect: Dialect): JobQueries {
  const { db, prepareAll, prepareFirst } = dialect;
  const { jobs, archiveMarks } = dialect.tables;
  const { insert, find, prepareUpdate, prepareUpdateExcept } = createKeyedQueries(dialect, jobs, "number");
  const selectJobs = () => db.select().from(jobs);

  const prepareFindByName = (scope?: SQL) =>
    prepareFirst(
      selectJobs()
        .where(and(eq(jobs.name, placeholder("name")), scope))
        .orderBy(desc(jobs.number))
        .limit(1),
    );

  const lastArchived = sql<number | null>`(select max(${archiveMarks.number}) from ${archiveMarks})`;
  const findLastNumbers = prepareFirst(
    db.select({ kept: max(jobs.number), archived: lastArchived }).from(jobs),
  );
  const findNextDue = prepareFirst(
    db
      .select({ at: min(jobs.dueAt) })
      .from(jobs)
      .where(isNotNull(jobs.dueAt)),
  );
  const listDue = prepareAll(selectJobs().where(lte(jobs.dueAt, placeholder("now"))));
  const findByName = prepareFindByName();
  const findByNameForOwner = prepareFindByName(isNull(jobs.application));
  const findByNameForApplication = prepareFindByName(eq(jobs.application, placeholder("application")));
  const listByState = prepareAll(
    selectJobs()
      .where(and(eq(jobs.state, placeholder("state")), NOT_SUCCEEDED))
      .orderBy(asc(jobs.number)),
  );
  const listReady = prepareAll(
    selectJobs().where(isNotNull(jobs.partition)).orderBy(asc(jobs.partition)).limit(placeholder("limit")),
  );
  const findNextPartition = prepareFirst(
    db
      .select({ partition: jobs.partition })
      .from(jobs)
      .where(gt(jobs.partition, placeholder("partition")))
      .orderBy(asc(jobs.partition))
      .limit(1),
  );
  const listPartitionHead = prepareAll(
    selectJobs()
      .where(eq(jobs.partition, placeholder("partition")))
      .orderBy(desc(jobs.rank), asc(jobs.number))
      .limit(placeholder("limit")),
  );

  return {
    async getNextNumber() {
      const lastNumbers = await findLastNumbers();
      return Math.max(lastNumbers?.kept ?? 0, lastNumbers?.archived ?? 0) + 1;
    },
    findNextDueAt: async () => (await findNextDue())?.at ?? null,
    listDue: (now) => listDue({ now }),
    amend: prepareUpdate(...AMENDABLE_JOB_FIELDS),
    insert,
    update: prepareUpdateExcept(...FIXED_JOB_FIELDS, ...AMENDABLE_JOB_FIELDS),
    find: (number) => find({ number }),
    findByName(name, application) {
      if (application === undefined) return findByName({ name });
      return application === null
        ? findByNameForOwner({ name })
        : findByNameForApplication({ name, application });
    },
    listByState: (state) => listByState({ state }),
    listDirectoryHolders: prepareAll(selectJobs().where(sql`holds_folder`)),
    listReady: (limit) => listReady({ limit }),
    findNextPartition: async (partition) => (await findNextPartition({ partition }))?.partition ?? undefined,
    listPartitionHead: (partition, limit) => listPartitionHead({ partition, limit }),
  };
}

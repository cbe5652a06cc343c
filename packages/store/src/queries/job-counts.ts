import { isTerminal, JOB_STATES, type JobState } from "@firefly/api";
import { and, count, inArray, sql } from "drizzle-orm";
import { bindColumns, type Dialect } from "../dialect";
import { NOT_SUCCEEDED } from "./jobs";

export interface JobCountQueries {
  /** Counts the jobs in every state except `succeeded`. */
  countByState(): Promise<{ state: JobState; count: number }[]>;
  /** Call with a `delta` of 1 or -1 when a job enters or leaves a state for which `hasStoredCounter` is true. */
  adjustCounter(state: JobState, delta: number): Promise<void>;
}

export function hasStoredCounter(state: JobState): boolean {
  return state !== "succeeded" && isTerminal(state);
}

export function createJobCountQueries({
  db,
  tables: { jobs, jobCounters },
  prepareAll,
  prepareRun,
}: Dialect): JobCountQueries {
  const isUnfinished = inArray(
    jobs.state,
    JOB_STATES.filter((state) => !isTerminal(state)),
  );
  const countUnfinished = prepareAll(
    db
      .select({ state: jobs.state, count: count() })
      .from(jobs)
      .where(and(isUnfinished, NOT_SUCCEEDED))
      .groupBy(jobs.state),
  );
  const listCounters = prepareAll(db.select().from(jobCounters));
  const row = bindColumns(jobCounters);
  const addToCounter = prepareRun(
    db
      .insert(jobCounters)
      .values(row)
      .onConflictDoUpdate({
        target: jobCounters.state,
        set: { count: sql`${jobCounters.count} + ${row.count}` },
      }),
  );
  return {
    countByState: async () => (await Promise.all([countUnfinished(), listCounters()])).flat(),
    adjustCounter: (state, delta) => addToCounter({ state, count: delta }),
  };
}

import { and, asc, desc, eq, getTableColumns, isNotNull, type SQL, sql } from "drizzle-orm";
import { bindColumns, type Dialect, placeholder } from "../dialect";
import type { AttemptRow } from "../rows";
import { buildChildKey, matchChildrenAfter } from "./child-key";

export type AttemptSummary = Omit<AttemptRow, "result">;

export interface AttemptQueries {
  insert(attempt: AttemptRow): Promise<void>;
  list(job: number, after: number, limit: number): Promise<AttemptSummary[]>;
  findResult(job: number, number: number): Promise<string | null>;
  findLastResult(job: number): Promise<string | null>;
  /** Returns the latest result of a turn that ended with message number `message`. */
  findAnswer(job: number, message: number): Promise<string | null>;
}

export function createAttemptQueries({
  db,
  tables: { attempts },
  prepareAll,
  prepareFirst,
  prepareRun,
}: Dialect): AttemptQueries {
  const { key, result, ...summaryColumns } = getTableColumns(attempts);
  const list = prepareAll(
    db
      .select(summaryColumns)
      .from(attempts)
      .where(matchChildrenAfter(key))
      .orderBy(asc(key))
      .limit(placeholder("limit")),
  );
  const findResult = prepareFirst(db.select({ result }).from(attempts).where(eq(key, buildChildKey())));
  const prepareLatestResult = (condition?: SQL) =>
    prepareFirst(
      db
        .select({ result })
        .from(attempts)
        .where(and(matchChildrenAfter(key, placeholder("job"), sql`0`), condition, isNotNull(result)))
        .orderBy(desc(key))
        .limit(1),
    );
  const findLastResult = prepareLatestResult();
  const findAnswer = prepareLatestResult(eq(attempts.turnEnd, placeholder("message")));

  return {
    insert: prepareRun(db.insert(attempts).values({ ...bindColumns(attempts), key: buildChildKey() })),
    list: (job, after, limit) => list({ job, after, limit }),
    findResult: async (job, number) => (await findResult({ job, number }))?.result ?? null,
    findLastResult: async (job) => (await findLastResult({ job }))?.result ?? null,
    findAnswer: async (job, message) => (await findAnswer({ job, message }))?.result ?? null,
  };
}

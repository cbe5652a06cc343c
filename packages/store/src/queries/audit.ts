import type { AuditQuery } from "@firefly/api";
import { LIMITS } from "@firefly/api";
import { and, asc, desc, eq, gt, lt, max, sql } from "drizzle-orm";
import { bindColumns, type Dialect, placeholder } from "../dialect";
import type { AuditRow } from "../rows";
import { AUDIT_KINDS } from "../sqlite/tables";

interface AuditPageOptions extends Pick<AuditQuery, "kind" | "order"> {
  /** The page ends once it contains this many characters. */
  maxChars?: number;
}

export interface AuditQueries {
  /** Returns the record's number. */
  append(record: Omit<AuditRow, "number">): Promise<number>;
  count(job: number): Promise<number>;
  /**
   * Returns at most `limit` records that follow record number `from` in `options.order`, and fewer if they are large.
   */
  readPage(
    job: number,
    from: number,
    limit: number,
    options?: AuditPageOptions,
  ): Promise<{ records: AuditRow[]; hasMore: boolean }>;
}

export function createAuditQueries({
  db,
  tables: { audit },
  prepareAll,
  prepareFirst,
  prepareRun,
}: Dialect): AuditQueries {
  const { chars, job, number, attempt, at, entry } = audit;
  const matchesJob = eq(job, placeholder("job"));
  const findLastNumber = prepareFirst(
    db
      .select({ number: max(number) })
      .from(audit)
      .where(matchesJob),
  );
  // The entry is bound as text, because it was already serialized to measure its size.
  const insert = prepareRun(
    db.insert(audit).values({ ...bindColumns(audit), entry: sql`${placeholder("json")}` }),
  );
  const countRecords = async (jobNumber: number) => (await findLastNumber({ job: jobNumber }))?.number ?? 0;

  function prepareStatements({ kind, order }: AuditPageOptions) {
    const [comesAfter, sortDirection] = order === "desc" ? [lt, desc] : [gt, asc];
    const condition = and(matchesJob, comesAfter(number, placeholder("from")), kind && AUDIT_KINDS[kind]);
    return {
      listSizes: prepareAll(
        db
          .select({ chars })
          .from(audit)
          .where(condition)
          .orderBy(sortDirection(number))
          .limit(placeholder("limit")),
      ),
      listRecords: prepareAll(
        db
          .select({ job, number, attempt, at, entry })
          .from(audit)
          .where(condition)
          .orderBy(sortDirection(number))
          .limit(placeholder("limit")),
      ),
    };
  }
  const statementCache = new Map<string, ReturnType<typeof prepareStatements>>();

  return {
    count: countRecords,
    async append(row) {
      const { entry: auditEntry } = row;
      const json = JSON.stringify(auditEntry);
      const nextNumber = (await countRecords(row.job)) + 1;
      const namesFiles = auditEntry.type === "tool_call" && auditEntry.files.length > 0;
      await insert({
        ...row,
        number: nextNumber,
        type: auditEntry.type,
        namesFiles,
        json,
        chars: json.length,
      });
      return nextNumber;
    },
    async readPage(jobNumber, from, limit, options = {}) {
      const key = `${options.kind} ${options.order}`;
      const { listSizes, listRecords } = statementCache.getOrInsertComputed(key, () =>
        prepareStatements(options),
      );
      const candidateSizes = await listSizes({ job: jobNumber, from, limit: limit + 1 });
      let recordCount = 0;
      let totalChars = 0;
      for (const size of candidateSizes) {
        if (recordCount === limit || totalChars >= (options.maxChars ?? LIMITS.pageChars)) break;
        recordCount += 1;
        totalChars += size.chars;
      }
      return {
        records: await listRecords({ job: jobNumber, from, limit: recordCount }),
        hasMore: candidateSizes.length > recordCount,
      };
    },
  };
}

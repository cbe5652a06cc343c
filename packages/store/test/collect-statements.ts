import { JOB_STATES } from "@firefly/api";
import type { Dialect, Statement } from "../src/dialect";
import { createNamedQueries } from "../src/queries";
import { AUDIT_KINDS } from "../src/sqlite/tables";

/** Tables whose size is bounded by configuration or in-progress work, regardless of the length of the history. */
const SMALL_TABLES = [
  "gates",
  "logins",
  "tallies",
  "workflows",
  "tokens",
  "owner_tokens",
  "agents",
  "chat_agents",
  "instances",
  "seats",
];
const EXPIRING_TABLES = ["nonces", "challenges", "notifications"];
/** Partial indexes that cover only in-progress work. */
const LIVE_WORK_INDEXES = ["jobs_ready", "jobs_one_holder"];

export function isScanAllowed(table: string, index = ""): boolean {
  return [...SMALL_TABLES, ...EXPIRING_TABLES].includes(table) || LIVE_WORK_INDEXES.includes(index);
}

export async function collectStatements(dialect: Dialect): Promise<{ sql: string; params: unknown[] }[]> {
  const statements: Statement[] = [];
  function withRecording<Source extends Statement, Prepared>(prepare: (statement: Source) => Prepared) {
    return (statement: Source) => {
      statements.push(statement);
      return prepare(statement);
    };
  }
  const { prepareAll, prepareFirst, prepareRun } = dialect;
  const queries = createNamedQueries({
    ...dialect,
    prepareAll: withRecording(prepareAll),
    prepareFirst: withRecording(prepareFirst),
    prepareRun: withRecording(prepareRun),
  });
  // The job list and audit page statements are compiled on first use.
  for (const state of [undefined, ...JOB_STATES])
    for (const application of [undefined, "app"])
      for (const search of [undefined, "text"])
        await queries.jobs.list({ before: 9, limit: 1, state, application, search });
  for (const kind of [undefined, ...(Object.keys(AUDIT_KINDS) as (keyof typeof AUDIT_KINDS)[])])
    for (const order of ["asc", "desc"] as const) await queries.audit.readPage(1, 0, 1, { kind, order });
  return statements.map((statement) => statement.toSQL());
}

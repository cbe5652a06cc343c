import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/pg-proxy";
import { compileStatement, createLazyGetter, createRowDecoder } from "../compile";
import type { Dialect, Statement } from "../dialect";
import type { RawRow, Step } from "./round-trip";
import { buildSearchCondition } from "./search";
import * as tables from "./tables";
import { escapeText } from "./text";

export interface Executor {
  read(step: Step): Promise<RawRow[]>;
  write(step: Step): Promise<void>;
}

function toParameter(value: unknown): string | null {
  if (value === null || value === undefined) return null;
  return typeof value === "string" ? escapeText(value) : String(value);
}

function createStepBuilder(source: Statement): (values?: object) => Step {
  const getCompiled = createLazyGetter(() => compileStatement(source, toParameter));
  return (values) => ({ sql: getCompiled().sql, parameters: getCompiled().bind(values) });
}

export function createPostgresDialect(executor: Executor): Dialect {
  const prepareAll: Dialect["prepareAll"] = (query) => {
    const [buildStep, decode] = [createStepBuilder(query), createRowDecoder(query, Number)];
    return async (values) => (await executor.read(buildStep(values))).map(decode);
  };
  // drizzle's SQLite and PostgreSQL builders have the same methods but unrelated types. This builder only generates
  // SQL, and never runs it.
  const builder = { db: drizzle(async () => ({ rows: [] })), tables } as unknown as Pick<
    Dialect,
    "db" | "tables"
  >;
  return {
    ...builder,
    // A read blocks nothing else here, and each batch must be large enough to justify a round trip.
    batchDurationMs: 250,
    contains: buildSearchCondition,
    isInArray: (column, numbers) =>
      sql`${column} = any(${sql.param(numbers, { mapToDriverValue: (list) => `{${list}}` })})`,
    prepareAll,
    prepareFirst(query) {
      const fetchRows = prepareAll(query);
      return async (values) => (await fetchRows(values))[0];
    },
    prepareRun(source) {
      const buildStep = createStepBuilder(source);
      return async (values) => executor.write(buildStep(values));
    },
  };
}

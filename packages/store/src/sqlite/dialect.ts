import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/sqlite-proxy";
import { compileStatement, createLazyGetter, createRowDecoder } from "../compile";
import type { Dialect, Statement } from "../dialect";
import type { Connection } from "./connection";
import { createTextSearch } from "./search";
import * as tables from "./tables";

/**
 * SQLite's query plan depends on the value of a bare `limit ?`, so without the cast it would recompile the statement on
 * every call.
 */
function withOpaqueLimit(text: string): string {
  return text.replaceAll(" limit ?", " limit cast(? as integer)");
}

const identity = (value: unknown) => value;

export function createSqliteDialect(connection: Connection): Dialect {
  const prepareLazily = (source: Statement) =>
    createLazyGetter(() => {
      const { sql: text, bind } = compileStatement(source, identity);
      const statement = connection.prepare<unknown[], unknown[]>(withOpaqueLimit(text));
      return { statement: statement.reader ? statement.raw() : statement, bind };
    });

  return {
    // This builder only generates SQL, and never runs it.
    db: drizzle(async () => ({ rows: [] })),
    tables,
    // A read blocks the whole process.
    batchDurationMs: 2,
    contains: createTextSearch(connection),
    isInArray: (column, numbers) =>
      sql`${column} in (select value from json_each(${sql.param(numbers, { mapToDriverValue: JSON.stringify })}))`,
    prepareAll(query) {
      const [getPrepared, decode] = [prepareLazily(query), createRowDecoder(query, identity)];
      return async (values) => {
        const { statement, bind } = getPrepared();
        return statement.all(...bind(values)).map(decode);
      };
    },
    prepareFirst(query) {
      const [getPrepared, decode] = [prepareLazily(query), createRowDecoder(query, identity)];
      return async (values) => {
        const { statement, bind } = getPrepared();
        const raw = statement.get(...bind(values));
        return raw && decode(raw);
      };
    },
    prepareRun(source) {
      const getPrepared = prepareLazily(source);
      return async (values) => {
        const { statement, bind } = getPrepared();
        statement.run(...bind(values));
      };
    },
  };
}

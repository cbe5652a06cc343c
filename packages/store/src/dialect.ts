import {
  type AnyColumn,
  getTableColumns,
  type Placeholder,
  type Query,
  type SQL,
  sql,
  type Table,
} from "drizzle-orm";
import type { BaseSQLiteDatabase } from "drizzle-orm/sqlite-core";
import type * as tables from "./sqlite/tables";

export interface Statement {
  toSQL(): Query;
}

export interface Selection<Row> extends Statement {
  _: { result: Row[]; selectedFields: object };
}

/** The database interface that the named queries use. Each statement is compiled once, on first use. */
export interface Dialect {
  db: BaseSQLiteDatabase<"async", unknown>;
  tables: typeof tables;
  /** The target duration of one batch of a long read. */
  batchDurationMs: number;
  /** A condition that the text in `column` contains `searchText`, ignoring case. */
  contains(column: AnyColumn, searchText: Placeholder): SQL;
  /** A condition that the number in `column` is in the array `numbers`. */
  isInArray(column: AnyColumn, numbers: Placeholder): SQL;
  prepareAll<Row>(query: Selection<Row>): (values?: object) => Promise<Row[]>;
  prepareFirst<Row>(query: Selection<Row>): (values?: object) => Promise<Row | undefined>;
  prepareRun(statement: Statement): (values?: object) => Promise<void>;
}

export const placeholder = sql.placeholder;

type ColumnName<TableType extends Table> = keyof TableType["_"]["columns"] & string;

/** Binds each column in `names` to the placeholder with the same name. */
export function bindColumns<
  TableType extends Table,
  Name extends ColumnName<TableType> = ColumnName<TableType>,
>(
  table: TableType,
  names: readonly Name[] = Object.keys(getTableColumns(table)) as Name[],
): Record<Name, SQL> {
  const columns = getTableColumns(table);
  const bindColumn = (name: Name) => [name, sql`${sql.param(placeholder(name), columns[name])}`];
  return Object.fromEntries(names.map(bindColumn));
}

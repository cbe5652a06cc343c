import { and, eq, getTableColumns } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import { bindColumns, type Dialect, placeholder } from "../dialect";
import type { TableRow } from "../rows";

/** The basic queries on a table, which identify a row by its key. */
export interface KeyedQueries<Row, Key extends keyof Row> {
  find(key: Pick<Row, Key>): Promise<Row | undefined>;
  insert(row: Row): Promise<void>;
  /** Inserts `row`, or replaces the row that has the same key. */
  save(row: Row): Promise<void>;
  remove(key: Pick<Row, Key>): Promise<void>;
  /** Returns a query that updates only `fields`. */
  prepareUpdate<Field extends keyof Row>(...fields: Field[]): (row: Pick<Row, Key | Field>) => Promise<void>;
  /** Returns a query that updates every column except `omittedFields`, so that a new column is saved by default. */
  prepareUpdateExcept(...omittedFields: (keyof Row)[]): (row: Row) => Promise<void>;
}

export function createKeyedQueries<
  TableType extends SQLiteTable,
  Key extends keyof TableRow<TableType> & string,
>(
  { db, prepareFirst, prepareRun }: Dialect,
  typedTable: TableType,
  ...key: Key[]
): KeyedQueries<TableRow<TableType>, Key> {
  // drizzle's builders do not accept a generic table, so the row type is restored by a cast at the end.
  const table: SQLiteTable = typedTable;
  const columns = getTableColumns(table);
  const getColumn = (field: Key) => columns[field] as SQLiteColumn;
  const matchesKey = and(...key.map((field) => eq(getColumn(field), placeholder(field))));
  const row = bindColumns(table);
  const buildInsert = () => db.insert(table).values(row);
  const prepareUpdate = (...fields: string[]) =>
    prepareRun(db.update(table).set(bindColumns(table, fields)).where(matchesKey));
  const queries = {
    find: prepareFirst(db.select().from(table).where(matchesKey)),
    insert: prepareRun(buildInsert()),
    save: prepareRun(buildInsert().onConflictDoUpdate({ target: key.map(getColumn), set: row })),
    remove: prepareRun(db.delete(table).where(matchesKey)),
    prepareUpdate,
    prepareUpdateExcept: (...omittedFields: string[]) =>
      prepareUpdate(...Object.keys(columns).filter((field) => !omittedFields.includes(field))),
  };
  return queries as KeyedQueries<TableRow<TableType>, Key>;
}

/** Queries for a table that holds only configuration or in-progress work, and so is small enough to read in full. */
export interface SmallTableQueries<Row, Key extends keyof Row>
  extends Pick<KeyedQueries<Row, Key>, "find" | "save" | "remove"> {
  list(): Promise<Row[]>;
}

export function createSmallTableQueries<
  TableType extends SQLiteTable,
  Key extends keyof TableRow<TableType> & string,
>(dialect: Dialect, table: TableType, ...key: Key[]): SmallTableQueries<TableRow<TableType>, Key> {
  const { find, save, remove } = createKeyedQueries(dialect, table, ...key);
  const list = dialect.prepareAll(dialect.db.select().from(table as SQLiteTable));
  return { find, save, remove, list: list as () => Promise<TableRow<TableType>[]> };
}

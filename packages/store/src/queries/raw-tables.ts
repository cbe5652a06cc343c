import { getTableColumns, getTableName, is, sql } from "drizzle-orm";
import { getTableConfig, SQLiteTable } from "drizzle-orm/sqlite-core";
import { bindColumns, type Dialect, placeholder } from "../dialect";
import * as definitions from "../sqlite/tables";

/** One table as plain rows, for copying a database. */
export interface RawTable {
  name: string;
  /** Returns up to `limit` rows that follow the row `after`, in key order. */
  readPage(after: object | undefined, limit: number): Promise<object[]>;
  insert(row: object): Promise<void>;
}

/** Returns the fields of the table's primary key, or its first field if it has no primary key. */
function getKeyFields(table: SQLiteTable): string[] {
  const { columns, primaryKeys } = getTableConfig(table);
  const key = primaryKeys[0]?.columns ?? [columns.find(({ primary }) => primary) ?? columns[0]];
  const fields = Object.entries(getTableColumns(table));
  return key.flatMap((part) => fields.find(([, column]) => column.name === part?.name)?.[0] ?? []);
}

export function listRawTables({ db, tables, prepareAll, prepareRun }: Dialect): RawTable[] {
  return Object.entries(definitions).flatMap(([name, definition]) => {
    if (!is(definition, SQLiteTable)) return [];
    const table = tables[name as keyof typeof tables] as SQLiteTable;
    const fields = getKeyFields(definition);
    const key = fields.flatMap((field) => getTableColumns(table)[field] ?? []);
    const isAfterKey = sql`${key} > ${Object.values(bindColumns(table, fields))}`;
    const selectPage = () =>
      db
        .select()
        .from(table)
        .orderBy(...key)
        .limit(placeholder("limit"));
    const [readFirstPage, readNextPage] = [
      prepareAll(selectPage()),
      prepareAll(selectPage().where(isAfterKey)),
    ];
    return {
      name: getTableName(table),
      readPage: (after, limit) => (after ? readNextPage : readFirstPage)({ ...after, limit }),
      insert: prepareRun(db.insert(table).values(bindColumns(table))),
    };
  });
}

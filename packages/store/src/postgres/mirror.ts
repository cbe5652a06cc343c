import { type Column, getTableColumns, is, SQL } from "drizzle-orm";
import {
  customType,
  type ExtraConfigColumn,
  index,
  type PgColumnBuilderBase,
  type PgTable,
  pgSchema,
  primaryKey,
  uniqueIndex,
} from "drizzle-orm/pg-core";
import { getTableConfig, type IndexColumn, type SQLiteTable } from "drizzle-orm/sqlite-core";
import { unescapeText } from "./text";

/** All tables are in a dedicated schema, so Firefly can share a database with another program. */
export const schema: ReturnType<typeof pgSchema<"firefly">> = pgSchema("firefly");

/** The "C" collation compares byte by byte, as SQLite does, regardless of the server's locale. */
const TEXT = 'text COLLATE "C"';

/** `fromDriver` receives values in the wire protocol's text format. */
const defineColumnType = (
  type: string,
  fromDriver: (storedValue: string) => unknown,
  toDriver?: (value: unknown) => string,
) => customType<{ data: unknown; driverData: string }>({ dataType: () => type, fromDriver, toDriver });

const textColumn = defineColumnType(TEXT, unescapeText);
const COLUMN_TYPES: Record<string, typeof textColumn> = {
  number: defineColumnType("bigint", Number),
  boolean: defineColumnType("boolean", (storedValue) => storedValue === "t"),
  // Not `jsonb`, which rejects NUL and lone surrogates.
  json: defineColumnType("text", JSON.parse, JSON.stringify),
};

export const isJsonColumn = (column: Pick<Column, "getSQLType">): boolean => column.getSQLType() === "text";

function mirrorColumn({ name, dataType, notNull, primary, isUnique }: Column): PgColumnBuilderBase {
  const column = (COLUMN_TYPES[dataType] ?? textColumn)(name);
  if (notNull) column.notNull();
  if (primary) column.primaryKey();
  return isUnique ? column.unique() : column;
}

/**
 * Returns the PostgreSQL equivalent of `table`, with the same columns, keys and indexes. `extraIndexColumn` adds an
 * index on that column.
 */
export function mirrorTable(table: SQLiteTable, extraIndexColumn?: string): PgTable {
  const { name, indexes, primaryKeys } = getTableConfig(table);
  const columns = Object.entries(getTableColumns(table)).map(([field, column]) => [
    field,
    mirrorColumn(column),
  ]);

  return schema.table(
    name,
    Object.fromEntries(columns),
    (mirroredColumns: Record<string, ExtraConfigColumn>) => {
      type Parts = [ExtraConfigColumn, ...ExtraConfigColumn[]];
      const findColumn = (columnName: string) =>
        Object.values(mirroredColumns).find((column) => column.name === columnName);
      const toIndexParts = (parts: readonly IndexColumn[]) =>
        parts.map((part) => (is(part, SQL) ? part : findColumn(part.name))) as Parts;
      return [
        ...primaryKeys.map((key) => primaryKey({ columns: toIndexParts(key.columns) })),
        ...indexes.map(({ config }) => {
          const fullIndex = (config.unique ? uniqueIndex : index)(config.name).on(
            ...toIndexParts(config.columns),
          );
          return config.where ? fullIndex.where(config.where) : fullIndex;
        }),
        ...(extraIndexColumn
          ? [index(`${name}_by_${extraIndexColumn}`).on(...([findColumn(extraIndexColumn)] as Parts))]
          : []),
      ];
    },
  );
}

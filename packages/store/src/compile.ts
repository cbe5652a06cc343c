import { Column, getTableName, is, Param, Placeholder } from "drizzle-orm";
import type { Selection, Statement } from "./dialect";

type Values = Record<string, unknown>;

// drizzle generates the SQL and defines each column's encoding. Its executor inspects every parameter and column on
// every call, which is slower than the query, so this module inspects them once.

/** Every numeric column is an integer column. SQLite would store a fraction as it is, and NaN as NULL. */
function requireSafeInteger(value: unknown, target: string): unknown {
  if (typeof value !== "number" || Number.isSafeInteger(value)) return value;
  throw new RangeError(`Cannot bind ${value} to ${target}: it must be a safe integer.`);
}

function createParameterReader(parameter: unknown): (values: Values) => unknown {
  if (is(parameter, Placeholder)) {
    const target = `the query parameter ${parameter.name}`;
    return (values) => requireSafeInteger(values[parameter.name], target);
  }
  if (!is(parameter, Param) || !is(parameter.value, Placeholder)) return () => parameter;

  const { encoder } = parameter;
  const { name } = parameter.value;
  const target = is(encoder, Column)
    ? `the column ${getTableName(encoder.table)}.${encoder.name}`
    : `the query parameter ${name}`;
  return (values) => {
    const value = values[name];
    return value === null ? null : requireSafeInteger(encoder.mapToDriverValue(value), target);
  };
}

/**
 * Returns a function that decodes a raw row of `query`. `decodeComputed` decodes a field that is not a column, such as
 * a count.
 */
export function createRowDecoder<Row>(
  query: Selection<Row>,
  decodeComputed: (storedValue: unknown) => unknown,
): (raw: unknown[]) => Row {
  const fields = Object.entries(query._.selectedFields).map(([name, field]) => ({
    name,
    column: is(field, Column) ? field : undefined,
  }));
  // Copying a parsed object gives every row the same fast hidden class, which adding many keys one by one would not.
  const emptyRow: Values = JSON.parse(
    JSON.stringify(Object.fromEntries(fields.map(({ name }) => [name, null]))),
  );
  return (raw) => {
    const row = { ...emptyRow };
    fields.forEach(({ name, column }, index) => {
      const storedValue = raw[index];
      if (storedValue !== null)
        row[name] = column ? column.mapFromDriverValue(storedValue) : decodeComputed(storedValue);
    });
    return row as Row;
  };
}

export interface CompiledStatement<Parameter> {
  sql: string;
  bind(values?: object): Parameter[];
}

export function compileStatement<Parameter>(
  source: Statement,
  encode: (value: unknown) => Parameter,
): CompiledStatement<Parameter> {
  const { sql, params } = source.toSQL();
  const readers = params.map(createParameterReader);
  return { sql, bind: (values = {}) => readers.map((read) => encode(read(values as Values))) };
}

export function createLazyGetter<Value>(createValue: () => Value): () => Value {
  let cachedValue: Value | undefined;
  return () => (cachedValue ??= createValue());
}

import { integer, text } from "drizzle-orm/sqlite-core";

export const jsonColumn = <Value>(name: string) => text(name, { mode: "json" }).$type<Value>();

/**
 * A column for text from a user or a model. It is stored as JSON, which preserves NUL and lone surrogates, unlike SQL
 * text.
 */
export const freeTextColumn = (name: string) => jsonColumn<string>(name);

export const booleanColumn = (name: string) => integer(name, { mode: "boolean" }).notNull();

export function listFields<Field extends string>(columns: Record<Field, unknown>): readonly Field[] {
  return Object.keys(columns) as Field[];
}

import { sql } from "drizzle-orm";
import type { Dialect } from "../dialect";
import type { Connection } from "./connection";

/**
 * Registers a search function, because SQLite's LIKE folds only ASCII letters and stops at a NUL, and free text is
 * stored as JSON.
 */
export function createTextSearch(connection: Connection): Dialect["contains"] {
  connection.function("contains_text", { deterministic: true }, containsText);
  return (column, searchText) => {
    const isJson = column.dataType === "json";
    const prefilter = sql.param(searchText, {
      mapToDriverValue: (text) => buildPrefilterPattern(String(text)),
    });
    const matchesText = sql`contains_text(${column}, ${sql.raw(isJson ? "1" : "0")}, ${searchText})`;
    return isJson ? sql`(${column} like ${prefilter} and ${matchesText})` : matchesText;
  };
}

function containsText(storedValue: string | null, isJson: number, searchText: string): number {
  const text: string | null = isJson && storedValue ? JSON.parse(storedValue) : storedValue;
  return Number(text?.toLowerCase().includes(searchText.toLowerCase()) ?? false);
}

/** Returns a LIKE pattern that every match satisfies, so that most rows need no call into JavaScript. */
function buildPrefilterPattern(searchText: string): string {
  // LIKE folds only ASCII case, and matches against the JSON-escaped text.
  const needsWildcard = (character: string) =>
    JSON.stringify(character) !== `"${character}"` ||
    (character > "~" && character.toLowerCase() !== character.toUpperCase());
  return `%${[...searchText].map((character) => (needsWildcard(character) ? "%" : character)).join("")}%`;
}

import { sql } from "drizzle-orm";
import type { Dialect } from "../dialect";
import { isJsonColumn } from "./mirror";

/**
 * Matches any number of complete characters at the start of a JSON string, so that a match cannot start inside an
 * escape sequence.
 */
const JSON_START = String.raw`^"(?:[^\\]|\\u....|\\[^u])*`;

/** Sigma is the only letter whose lower case depends on its position in the word. */
const SIGMAS = ["Σ", "σ", "ς"];

const escapeRegExp = (text: string) => text.replace(/[\\^$.|?*+()[\]{}]/g, "\\$&");

/**
 * The server folds case by its locale, which may support only ASCII, so the pattern lists every case of each letter.
 */
function buildSearchPattern(searchText: string, encode: (character: string) => string): string {
  const buildCharacterPattern = (character: string) => {
    const lower = character.toLowerCase();
    const upper = lower.toUpperCase();
    const cases = new Set(
      upper === "Σ" ? SIGMAS : [character, lower, upper.length === lower.length ? upper : lower],
    );
    return cases.size > 1 ? `(?:${[...cases].join("|")})` : escapeRegExp(encode(character));
  };
  return [...searchText].map(buildCharacterPattern).join("");
}

const buildJsonPattern = (searchText: string) =>
  JSON_START + buildSearchPattern(searchText, (character) => JSON.stringify(character).slice(1, -1));
const buildTextPattern = (searchText: string) => buildSearchPattern(searchText, (character) => character);

export const buildSearchCondition: Dialect["contains"] = (column, searchText) => {
  const toPattern = isJsonColumn(column) ? buildJsonPattern : buildTextPattern;
  return sql`${column} ~ ${sql.param(searchText, { mapToDriverValue: (text) => toPattern(String(text)) })}`;
};

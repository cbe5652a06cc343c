import { readFileSync } from "node:fs";
import { getErrorCode, getErrorMessage, Refusal } from "@firefly/api";
import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { decodeText } from "./text";

const SYNTAX_ERROR_MESSAGES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: "a key or a string needs straight double quotes",
  InvalidCommentToken: "JSON does not allow comments",
  PropertyNameExpected: "a key is missing, or there is an extra comma",
  ValueExpected: "a value is missing, or there is an extra comma",
  CommaExpected: "a comma is missing before this",
  ColonExpected: "a colon is missing",
  CloseBraceExpected: "a } is missing",
  CloseBracketExpected: "a ] is missing",
  UnexpectedEndOfString: "a closing quote is missing",
  InvalidEscapeCharacter: "a backslash must be escaped as \\\\",
};

/** Errors give the line and column but never quote `text`, which can contain a profile's secrets. */
function parseJson(text: string): unknown {
  const errors: ParseError[] = [];
  const value = parse(text, errors, { disallowComments: true });
  const [firstError] = errors;
  if (!firstError) return value;
  const lines = text.slice(0, firstError.offset).split("\n");
  const column = (lines.at(-1)?.length ?? 0) + 1;
  const code = printParseErrorCode(firstError.error);
  throw new Error(
    `not valid JSON at line ${lines.length}, column ${column} (${SYNTAX_ERROR_MESSAGES[code] ?? code})`,
  );
}

/** Returns `{}` for a missing or empty file. */
export function readJson(path: string): unknown {
  try {
    const text = decodeText(readFileSync(path), "it");
    return text.trim() === "" ? {} : parseJson(text);
  } catch (error) {
    if (getErrorCode(error) === "ENOENT") return {};
    throw new Refusal("INVALID_CONFIG", `${path}: ${getErrorMessage(error)}`);
  }
}

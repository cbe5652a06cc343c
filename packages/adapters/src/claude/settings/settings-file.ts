import { readFileSync, statSync } from "node:fs";
import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { z } from "zod";

/** The restrictions of one settings file, in its order, which matters for a negated rule. */
export interface RuleSet {
  deny: string[];
  ask: string[];
}

const MAX_FILE_BYTES = 16 * 1024 * 1024;

// Claude Code skips an entry that is not a string, and keeps the others.
const Rules = z
  .array(z.unknown())
  .nullish()
  .transform((entries) => entries?.filter((entry) => typeof entry === "string") ?? [])
  // Bytes that are not UTF-8 decode to U+FFFD, so the rule would never match.
  .refine((rules) => !rules.some((rule) => rule.includes("\ufffd")), "a rule is not UTF-8 text");
const Settings = z.object({ permissions: z.object({ deny: Rules, ask: Rules }).prefault({}) }).prefault({});

/** Returns the deny and ask rules in `path`, or none if it does not exist. Throws if it cannot be read or parsed. */
export function readRuleSet(path: string): RuleSet {
  const text = readText(path);
  const errors: ParseError[] = [];
  // Claude Code also applies the restrictions of a file that has comments or trailing commas.
  const json: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  // The message never quotes the file, which may be a link to a secret.
  if (errors[0]) {
    const lineNumber = text.slice(0, errors[0].offset).split("\n").length;
    throw new Error(`line ${lineNumber} is not valid JSON (${printParseErrorCode(errors[0].error)})`);
  }
  const { data, error } = Settings.safeParse(json);
  if (data) return data.permissions;
  throw new Error(
    error.issues.map((issue) => `${issue.path.join(".") || "top level"}: ${issue.message}`).join("; "),
  );
}

function readText(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return "";
  if (!stats.isFile()) throw new Error("it is not a regular file");
  if (stats.size > MAX_FILE_BYTES)
    throw new Error(`it is ${stats.size} bytes; the maximum is ${MAX_FILE_BYTES}`);
  const bytes = readFileSync(path);
  // TextDecoder removes a byte order mark. Windows PowerShell saves UTF-16.
  return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8").decode(bytes);
}

/** Returns a string that changes whenever `path` is saved, created or deleted. */
export function getFileVersion(path: string): string {
  try {
    const { ino, mtimeNs, size } = statSync(path, { bigint: true });
    return `${ino}:${mtimeNs}:${size}`;
  } catch {
    return "missing";
  }
}

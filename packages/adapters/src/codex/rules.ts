import { isUtf8 } from "node:buffer";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const STRING_OR_COMMENT = /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#.*/g;
const RESTRICTIVE_DECISION = /^["'](prompt|forbidden)["']$/;
/** Matches after each string literal has been replaced with "R" (a restrictive decision) or "". */
const NON_ALLOWING_CALL =
  /^((?:host_executable|network_rule)\([^()]*\)|prefix_rule\((?:[^()]*,)?decision="R"(?:,[^()]*)?\))/;
/** Matches after each string literal has been replaced with its quoted index. */
const LITERAL_CALL = /^\w+\((?:\w+=|"\d+"|[[\],])*\)$/;
/** A `network_rule` uses "deny" instead of "forbidden". */
const RESTRICTIVE_LITERAL = /["'](prompt|forbidden|deny)["']/;

export interface RuleFile {
  path: string;
  source: string;
}

/**
 * Rules are Starlark programs, and a rule's default decision is "allow". So this returns false only for a
 * `source` that consists of plain calls with a literal `decision` of "prompt" or "forbidden".
 */
export function mayAllowCommands(source: string): boolean {
  const calls = source
    .replace(STRING_OR_COMMENT, (token) => {
      if (token.startsWith("#")) return "";
      return RESTRICTIVE_DECISION.test(token) ? '"R"' : '""';
    })
    .replace(/\s/g, "")
    .split(/(?<=\))/);
  return calls.some((call) => call !== "" && !NON_ALLOWING_CALL.test(call));
}

/**
 * Returns the rules in `source` that may forbid a command or prompt for it, without comments and formatting.
 * A `source` that is more than plain calls with literal arguments cannot be split, and counts as one rule.
 */
export function listRestrictiveRules(source: string): string[] {
  const literals: string[] = [];
  const program = source
    .replace(STRING_OR_COMMENT, (token) =>
      token.startsWith("#") ? "" : `"${literals.push(token.replace(/^'([^'"]*)'$/, '"$1"')) - 1}"`,
    )
    .replace(/\s/g, "")
    .replace(/,(?=[)\]])/g, "");
  const calls = program.split(/(?<=\))/);
  return (calls.every((call) => LITERAL_CALL.test(call)) ? calls : [program])
    .map((rule) => rule.replace(/"(\d+)"/g, (_, index) => literals[Number(index)] ?? ""))
    .filter((rule) => RESTRICTIVE_LITERAL.test(rule));
}

/** Whether any file that Codex loads from `rules/` in one of `configDirectories` may hold an allow rule. */
export function hasAllowRules(configDirectories: readonly string[]): boolean {
  try {
    return configDirectories.flatMap(readRuleFiles).some(({ source }) => mayAllowCommands(source));
  } catch {
    return true; // An unreadable file may hold any rule.
  }
}

export function readRuleFiles(configDirectory: string): RuleFile[] {
  const directory = join(configDirectory, "rules");
  if (!existsSync(directory)) return [];
  return readdirSync(directory)
    .filter((name) => name.endsWith(".rules"))
    .map((name) => join(directory, name))
    .map((path) => {
      const bytes = readFileSync(path);
      if (!isUtf8(bytes)) throw new Error(`${path} is not UTF-8 text`);
      return { path, source: bytes.toString() };
    });
}

import { resolve } from "node:path";
import { CHANNEL, DURATION_HINT, parseDuration } from "@firefly/api/client";
import { InvalidArgumentError, Option } from "commander";
import { stripTextMarker } from "./prompt";

export function parseDurationArgument(text: string): string {
  if (parseDuration(text) === null) throw new InvalidArgumentError(`It ${DURATION_HINT}.`);
  return text;
}

export function createIntegerParser(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^[+-]?\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be an integer from ${min} to ${max}.`);
  };
}

export function createListParser(
  parse: (text: string) => string = parseNonEmpty,
): (text: string, previous?: string[]) => string[] {
  return (text, previous = []) => [...previous, parse(text)];
}

export function parseNonEmpty(text: string): string {
  // An unset shell variable must not silently select the default.
  if (text.trim() === "") throw new InvalidArgumentError("It must not be empty.");
  return text;
}

export function createKeyOption(): Option {
  return new Option(
    "--key <key>",
    "an idempotency key: repeating the command with it changes nothing",
  ).argParser((key) => {
    if (/^[!-~]+( [!-~]+)*$/.test(key)) return key;
    throw new InvalidArgumentError("It must be printable ASCII.");
  });
}

export function formatExamples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;
}

export function parseReference(text: string): string {
  // In a URL path, `.` and `..` would be resolved as relative segments, and no name consists only of dots.
  if (/^\.+$/.test(parseNonEmpty(text))) throw new InvalidArgumentError("It is not an id or a name.");
  return text;
}

export const JOB_ARGUMENT = ["<job>", "an id, a short id or a name", parseReference] as const;

export const AGENT_ARGUMENT = ["<agent>", "its name, PROJECT/NAME, or its id", parseReference] as const;

/** Parses the NAME=VALUE argument `pair` and adds it to `previous`. */
export function collectNamedValues(
  pair: string,
  previous: Record<string, string> = {},
): Record<string, string> {
  const [, name, value = ""] = /^([^=]+)=(.*)$/s.exec(stripTextMarker(pair)) ?? [];
  if (!name) throw new InvalidArgumentError("It must have the form NAME=VALUE.");
  return { ...previous, [name]: value };
}

/**
 * Returns a job's `cwd`: an absolute local path, or unchanged for a device, where it is a directory name that the
 * device defined.
 */
export function resolveJobCwd(on: string | undefined, cwd: string | undefined): string | undefined {
  return cwd === undefined || isDevice(on) ? cwd : resolve(cwd);
}

export function isDevice(on: string | undefined): boolean {
  return on !== undefined && on !== CHANNEL;
}

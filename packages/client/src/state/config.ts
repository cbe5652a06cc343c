import { accessSync, constants, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { ClientError, getErrorMessage } from "../errors";
import { parseObject } from "../json";
import { readIfExists, writeJson } from "./files";

/** The contents of a CONFIG file. It contains no secrets. */
export interface AgentConfig {
  origin: string;
  agentId: string;
}

export function isUuid(value: unknown): value is string {
  return typeof value === "string" && /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(value);
}

/** Returns the canonical form of an HTTP or HTTPS origin, or undefined if `text` is not exactly an origin. */
export function parseOrigin(text: string): string | undefined {
  try {
    const { origin, href } = new URL(text);
    return /^https?:/.test(origin) && href === `${origin}/` ? origin : undefined;
  } catch {
    return undefined;
  }
}

/** Windows editors add a byte-order mark, and PowerShell's `>` writes UTF-16. */
function readTextFile(path: string): string {
  const bytes = readFileSync(path);
  return bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf16le" : "utf8").trim();
}

function parseConfig(text: string): AgentConfig {
  const { origin: rawOrigin, agentId } = parseObject(text) ?? {};
  const origin = parseOrigin(String(rawOrigin));
  if (origin && isUuid(agentId)) return { origin, agentId };
  throw new Error('it is not JSON with an "origin" and an "agentId"');
}

function withConfigErrors<Result>(path: string, advice: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    throw new ClientError(
      "BAD_CONFIG",
      `Cannot use ${path} as CONFIG (${getErrorMessage(error)}). ${advice}`,
    );
  }
}

export function readConfig(path: string): AgentConfig {
  return withConfigErrors(path, "Give the path of the file that join wrote.", () =>
    parseConfig(readTextFile(path)),
  );
}

const JOIN_ADVICE = "Join again with the path of a new file, in a directory that you can write to.";

/**
 * Returns the config that a join would overwrite, if any. Throws if `path` is not writable or contains anything other
 * than a CONFIG.
 */
export function readReplaceableConfig(path: string): AgentConfig | undefined {
  return withConfigErrors(path, JOIN_ADVICE, () => {
    accessSync(dirname(path), constants.W_OK);
    const existing = readIfExists(() => readTextFile(path));
    return existing ? parseConfig(existing) : undefined;
  });
}

export function writeConfig(path: string, config: AgentConfig): void {
  withConfigErrors(path, JOIN_ADVICE, () => writeJson(path, config));
}

import { chmodSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { getErrorCode, Refusal } from "@firefly/api";
import { generateSecret } from "./secrets";

const TOKEN_PATTERN = /^[\w-]{32,}$/;

/** Reads the owner's token, creating it on first use. Call it while holding the data directory's lock. */
export function loadOwnerToken(path: string): string {
  if (!existsSync(path)) return writeOwnerToken(path);
  chmodSync(path, 0o600);
  const token = readOwnerToken(path);
  if (token) return token;
  throw new Refusal(
    "INVALID_CONFIG",
    `${path} does not contain a token. Delete the file, and Firefly creates a new token.`,
  );
}

/** Returns undefined if the file at `path` is missing or malformed. */
export function readOwnerToken(path: string): string | undefined {
  const token = existsSync(path) ? readFileSync(path, "utf8").trim() : "";
  return TOKEN_PATTERN.test(token) ? token : undefined;
}

export function writeOwnerToken(path: string): string {
  const token = generateSecret("ffo_");
  const temporaryPath = `${path}.new`;
  try {
    writeFileSync(temporaryPath, `${token}\n`, { mode: 0o600, flush: true });
    renameSync(temporaryPath, path);
    return token;
  } catch (cause) {
    rmSync(temporaryPath, { force: true });
    if (getErrorCode(cause) !== "ENOSPC") throw cause;
    const message = `No token was created: the disk that holds ${path} is full. Free some space and try again.`;
    throw new Refusal("STORAGE_FULL", message, { cause });
  }
}

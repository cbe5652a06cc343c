import { randomUUID } from "node:crypto";
import { closeSync, fsyncSync, linkSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { hasCode } from "../errors";

function syncAndClose(descriptor: number, write?: () => void): void {
  try {
    write?.();
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Writes `value` to `path` atomically and durably, readable only by the current user. */
function writeAtomically(
  path: string,
  value: object,
  move: (temporaryPath: string, path: string) => void,
): void {
  const temporaryPath = `${path}.${randomUUID()}.tmp`;
  try {
    const descriptor = openSync(temporaryPath, "wx", 0o600);
    syncAndClose(descriptor, () => writeFileSync(descriptor, `${JSON.stringify(value, null, 2)}\n`));
    move(temporaryPath, path);
    // Windows cannot open a directory to sync it.
    if (process.platform !== "win32") syncAndClose(openSync(dirname(path), "r"));
  } finally {
    rmSync(temporaryPath, { force: true });
  }
}

export function writeJson(path: string, value: object): void {
  writeAtomically(path, value, renameSync);
}

/**
 * Writes `value` only if `path` does not exist, so the first of several processes wins. Returns whether this call wrote
 * the file.
 */
export function writeJsonOnce(path: string, value: object): boolean {
  try {
    writeAtomically(path, value, linkSync);
    return true;
  } catch (error) {
    if (hasCode(error, "EEXIST")) return false;
    throw error;
  }
}

export function readIfExists<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (hasCode(error, "ENOENT")) return undefined;
    throw error;
  }
}

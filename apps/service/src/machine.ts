import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { isRefusal, Refusal } from "@firefly/api";
import type { DataDir } from "./data-dir";
import { decodeText } from "./text";

const MACHINE_NAME_PATTERN = /^[\w.-]{1,64}$/;

/**
 * The name is stored in a file, since the hostname can change and jobs are bound to this name. The caller must hold the
 * data directory's lock.
 */
export function loadMachineName({ machineName: path }: DataDir): string {
  if (!existsSync(path)) {
    const host = /^[\w-]{1,40}/.exec(hostname())?.[0] ?? "machine";
    writeFileSync(path, `${host}-${randomBytes(2).toString("hex")}\n`, { flush: true });
  }
  const name = decodeText(readFileSync(path), path).trim();
  if (MACHINE_NAME_PATTERN.test(name)) return name;
  throw new Refusal(
    "INVALID_CONFIG",
    `${path} must contain a name of up to 64 letters, digits, dots, dashes or underscores.`,
  );
}

/**
 * Returns an identifier that is the same for each start on this data directory, and different for a copy of the
 * directory.
 */
export function getDataDirIdentity({ path }: DataDir): string {
  return JSON.stringify([hostname(), realpathSync(path), statSync(path).ino]);
}

export function explainDuplicateMachineName(error: unknown, { machineName }: DataDir): unknown {
  if (!isRefusal(error, "NAME_TAKEN")) return error;
  const advice = `If this data directory is a copy, delete ${machineName}. If that service has just crashed, try again when its lease has expired.`;
  return new Refusal("INVALID_CONFIG", `${error.message} ${advice}`);
}

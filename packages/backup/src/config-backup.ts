import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { getErrorCode, Refusal } from "@firefly/api";
import { isJsonObject, redactConfig, unredactConfig } from "./config-redaction";
import type { Omission } from "./copy-tree";

/**
 * Returns undefined if the file does not hold a JSON object. The parser's error is discarded, since it could quote a
 * credential.
 */
async function readConfigObject(path: string): Promise<Record<string, unknown> | undefined> {
  const text = new TextDecoder().decode(await readFile(path)).trim();
  try {
    const config: unknown = JSON.parse(text || "{}");
    return isJsonObject(config) ? config : undefined;
  } catch {
    return undefined;
  }
}

function writeConfig(path: string, config: unknown): Promise<void> {
  return writeFile(path, `${JSON.stringify(config, null, 2)}\n`, { mode: 0o600, flush: true });
}

/** Copies the config file `from` without its credentials. */
export async function backUpConfig(from: string, to: string): Promise<Omission[]> {
  let original: unknown;
  try {
    original = await readConfigObject(from);
  } catch (error) {
    return getErrorCode(error) === "ENOENT"
      ? []
      : [{ path: from, reason: `it cannot be read (${getErrorCode(error)})` }];
  }
  if (!original)
    return [
      { path: from, reason: "it is not valid JSON, so its credentials could not be removed from a copy" },
    ];
  const { config, redactedKeys } = redactConfig(original);
  await writeConfig(to, config);
  return redactedKeys.map((key) => ({ path: from, configKey: key, reason: `${key} may be a credential` }));
}

export interface ConfigPaths {
  backup: string;
  /** The original instance's config, which may no longer exist. */
  original: string | undefined;
  staged: string;
  /** The final path to which `staged` is moved. */
  target: string;
}

/**
 * Writes `paths.staged` from the backup's config and the original's credentials, and returns the credentials that it
 * lacks. It drops `workspaceDir`, which names the original's workspaces.
 */
export async function restoreConfig(paths: ConfigPaths): Promise<Omission[]> {
  if (!existsSync(paths.backup)) return [];
  const stored = await readConfigObject(paths.backup);
  if (!stored) {
    throw new Refusal(
      "INVALID_CONFIG",
      `${paths.backup} is not valid JSON. Write a corrected copy, without workspaceDir, to ${paths.target} and restore again.`,
    );
  }
  const original = paths.original ? await readConfigObject(paths.original).catch(() => undefined) : undefined;
  const { config, redactedKeys } = unredactConfig({ ...stored, workspaceDir: undefined }, original);
  await writeConfig(paths.staged, config);
  return redactedKeys.map((key) => ({
    path: paths.target,
    configKey: key,
    reason: `${key} must be set again`,
  }));
}

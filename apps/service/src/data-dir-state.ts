import { chmodSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { getErrorMessage, Refusal } from "@firefly/api";
import { isWithin, resolveFutureRealPath } from "@firefly/api/node";
import { type Lock, tryLock } from "@firefly/store";
import type { DataDir, ServiceAddress } from "./data-dir";

/** Creates the data directory if necessary, makes it private, and locks it for this process. */
export function lockDataDir(
  dataDir: DataDir,
  lockedRefusal: Refusal = new Refusal("LOCKED", `A Firefly service is already running on ${dataDir.path}.`, {
    suggestedActions: [{ code: "show_status" }],
  }),
): Lock {
  let lock: Lock | null;
  try {
    mkdirSync(dataDir.path, { recursive: true, mode: 0o700 });
    chmodSync(dataDir.path, 0o700);
    lock = tryLock(dataDir.lock);
  } catch (error) {
    throw new Refusal(
      "INVALID_CONFIG",
      `Cannot use ${dataDir.path} as the data directory: ${getErrorMessage(error)}`,
    );
  }
  if (lock) return lock;
  throw lockedRefusal;
}

/**
 * Resolves the workspace directory, by default a sibling of the data directory. It is never inside the data directory,
 * so that no job runs next to the owner's token.
 */
export function resolveWorkspaceDir(dataDir: DataDir, configuredPath: string | undefined): string {
  const realDataDir = resolveFutureRealPath(dataDir.path);
  const directory = resolveFutureRealPath(configuredPath ?? `${realDataDir}-workspaces`);
  if (!isWithin(directory, realDataDir)) return directory;
  throw new Refusal("INVALID_CONFIG", `${dataDir.config}: workspaceDir: must be outside the data directory`);
}

export function publishAddress(dataDir: DataDir, address: ServiceAddress): void {
  rmSync(dataDir.stopped, { force: true });
  // Written by an atomic rename, so that no reader sees a partial file.
  writeFileSync(`${dataDir.address}.new`, `${JSON.stringify(address)}\n`);
  renameSync(`${dataDir.address}.new`, dataDir.address);
}

export function removeAddress(dataDir: DataDir): void {
  rmSync(dataDir.address, { force: true });
}

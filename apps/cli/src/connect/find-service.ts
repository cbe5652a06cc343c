import { readFileSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { FireflyClient, getErrorCode, getErrorMessage, Refusal } from "@firefly/api/client";
import { nodeTransport } from "@firefly/api/node";
import type { DataDir, ServiceAddress } from "@firefly/service/data-dir";

export interface RunningService extends ServiceAddress {
  version: string;
  /** A client that is authenticated as the owner. */
  client: FireflyClient;
}

/** A process holds the data directory's lock, and no service responds. */
export class UnresponsiveService extends Refusal {
  constructor(message: string, { canForceStop = true } = {}) {
    super("UNAVAILABLE", message, { suggestedActions: canForceStop ? [{ code: "force_stop_service" }] : [] });
  }
}

const HEALTH_TIMEOUT_MS = 5000;
/** How long a command that needs the service waits for one that is starting, stopping or busy. */
export const START_TIMEOUT_MS = 30_000;
const POLL_INTERVAL_MS = 50;

/**
 * Returns the service that owns `dataDir`, or null if none runs. The lock decides that, since a missing response proves
 * nothing. Throws `UnresponsiveService` if the lock is still held after `timeoutMs` without a response.
 */
export async function findService(
  dataDir: DataDir,
  timeoutMs: number = HEALTH_TIMEOUT_MS,
): Promise<RunningService | null> {
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    const service = await findRespondingService(dataDir);
    if (service) return service;
    if (!(await isLockHeld(dataDir))) return null;
    if (performance.now() >= deadline) throw await createLockHeldError(dataDir);
    await sleep(POLL_INTERVAL_MS);
  }
}

/** Returns null both when no service runs and when one does not respond. */
export async function findRespondingService(dataDir: DataDir): Promise<RunningService | null> {
  const address = await checkHealth(dataDir);
  return address && connectAsOwner(dataDir, address);
}

/**
 * Returns the address in `service.json` if the instance that wrote it responds there. After a crash the file may name a
 * port that another program has taken, which must not get the token.
 */
async function checkHealth(dataDir: DataDir): Promise<Omit<RunningService, "client"> | null> {
  try {
    const address: ServiceAddress = JSON.parse(readFileSync(dataDir.address, "utf8"));
    const { instanceId, version } = await new FireflyClient({
      url: address.url,
      transport: nodeTransport,
    }).liveness({
      signal: AbortSignal.timeout(HEALTH_TIMEOUT_MS),
    });
    return instanceId && instanceId === address.instanceId ? { ...address, version } : null;
  } catch {
    return null;
  }
}

function connectAsOwner(dataDir: DataDir, service: Omit<RunningService, "client">): RunningService {
  try {
    const token = readFileSync(dataDir.ownerToken, "utf8").trim();
    return { ...service, client: new FireflyClient({ url: service.url, transport: nodeTransport, token }) };
  } catch (error) {
    throw new UnresponsiveService(
      `The service (pid ${service.pid}) is running, but its owner token cannot be read: ${getErrorMessage(error)}.`,
    );
  }
}

export async function isLockHeld(dataDir: DataDir): Promise<boolean> {
  try {
    // `tryLock` would create a missing file.
    statSync(dataDir.lock);
    const lock = (await import("@firefly/store")).tryLock(dataDir.lock);
    lock?.release();
    return lock === null;
  } catch (error) {
    if (getErrorCode(error) === "ENOENT" || getErrorCode(error) === "ENOTDIR") return false;
    throw new Refusal(
      "INVALID_CONFIG",
      `Cannot use ${dataDir.path} as the data directory: ${getErrorMessage(error)}`,
    );
  }
}

async function createLockHeldError(dataDir: DataDir): Promise<UnresponsiveService> {
  const { findServiceProcess } = await import("@firefly/service/service-process");
  const service = await findServiceProcess(dataDir);
  return service
    ? new UnresponsiveService(
        `The service (pid ${service.pid}) is running but does not respond. See ${dataDir.log}.`,
      )
    : new UnresponsiveService(
        `No service responds, and a process that Firefly cannot identify holds the lock ${dataDir.lock}. ` +
          "Wait if that process is a restore or a migration. Otherwise terminate it yourself.",
        { canForceStop: false },
      );
}

import { rmSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { StopRequest } from "@firefly/api";
import { isRefusal } from "@firefly/api/client";
import type { DataDir } from "@firefly/service/data-dir";
import { findService, isLockHeld, type RunningService, UnresponsiveService } from "./find-service";

const STOP_TIMEOUT_MS = 60_000;
const POLL_INTERVAL_MS = 20;

/** Stops the service, and returns false if none was running. With `force`, an unresponsive service is terminated. */
export async function stopIfRunning(dataDir: DataDir, force: boolean | undefined): Promise<boolean> {
  try {
    const service = await findService(dataDir);
    if (service) await stopService(dataDir, service, { force });
    else markStopped(dataDir);
    return service !== null;
  } catch (error) {
    if (!force || !(error instanceof UnresponsiveService)) throw error;
    const { findServiceProcess, terminateServiceProcess } = await import("@firefly/service/service-process");
    const serviceProcess = await findServiceProcess(dataDir);
    if (!serviceProcess) throw error;
    markStopped(dataDir);
    await terminateServiceProcess(serviceProcess);
    // A service that was still starting has deleted the first marker.
    markStopped(dataDir);
    return true;
  }
}

/** Resolves once the service's processes have exited and the data directory's lock is released. */
export async function stopService(
  dataDir: DataDir,
  service: RunningService,
  request: StopRequest,
): Promise<void> {
  if (!request.restart) markStopped(dataDir);
  const signal = AbortSignal.timeout(STOP_TIMEOUT_MS);
  await service.client.stop(request, { signal }).catch((error) => {
    // If its database is unavailable, the service cannot return a status but still stops. A timeout is also
    // UNAVAILABLE, and the loop below reports it.
    if (isRefusal(error, "UNAVAILABLE")) return;
    if (isRefusal(error, "STORAGE_FULL")) rmSync(dataDir.stopped, { force: true });
    throw error;
  });

  while ((await isLockHeld(dataDir)) && isRunning(service.pid)) {
    if (signal.aborted)
      throw new UnresponsiveService(
        `The service (pid ${service.pid}) has not stopped after ${STOP_TIMEOUT_MS / 1000} s. See ${dataDir.log}.`,
      );
    await sleep(POLL_INTERVAL_MS);
  }
}

function markStopped(dataDir: DataDir): void {
  try {
    writeFileSync(dataDir.stopped, "");
  } catch {
    // Without a data directory no marker is needed, and a full disk must not prevent a stop.
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

import type { Status } from "@firefly/api";
import { Refusal } from "@firefly/api/client";
import type { DataDir } from "@firefly/service/data-dir";
import { findService, START_TIMEOUT_MS } from "./find-service";
import { startManagedService } from "./start-managed-service";
import { stopService } from "./stop-service";

/** Returns the flags that start a new service with the same settings as the old service, but in the background. */
function getRestartFlags({ managed, listen: { host, port } }: Status): string[] {
  return [
    `--host=${host}`,
    ...(port === undefined ? [] : [`--port=${port}`]),
    ...(managed ? ["--managed"] : []),
  ];
}

export async function restartService(dataDir: DataDir): Promise<Status> {
  const oldService = await findService(dataDir, START_TIMEOUT_MS);
  const oldStatus = await oldService?.client.status();
  // With an invalid config, the service would stop and then fail to start again.
  if (oldStatus?.configError)
    throw new Refusal("INVALID_CONFIG", `Nothing was restarted. ${oldStatus.configError}`);
  if (oldService) await stopService(dataDir, oldService, { restart: true });
  const { client } = await startManagedService(dataDir, oldStatus && getRestartFlags(oldStatus));
  return client.status();
}

import { join } from "node:path";
import { Agents, Devices, Residents } from "@firefly/agents";
import { openQueue, type Queue } from "@firefly/core";
import type { Clock } from "@firefly/core/internal";
import { TargetResolver } from "@firefly/placement";
import { AgentApi } from "@firefly/relay";
import type { Store } from "@firefly/store";
import { type History, LEASE_MS } from "../history";
import { PROFILES } from "./simulation-environment";

export const MACHINE = "here";

/** The real components, wired as in the service but without the HTTP server and the runner. */
export interface Service {
  store: Store;
  queue: Queue;
  targetResolver: TargetResolver;
  residents: Residents;
  agents: Agents;
  agentApi: AgentApi;
  devices: Devices;
  close(): Promise<void>;
}

export async function startService(
  store: Store,
  clock: Clock,
  directory: string,
  quotaGate: History["quotaGate"],
): Promise<Service> {
  const machine = store.isShared ? MACHINE : undefined;
  const targetResolver = new TargetResolver({
    store,
    getProfiles: () => ({ profiles: PROFILES }),
    workspaceDir: join(directory, "workspaces"),
    dataDir: join(directory, "data"),
    machine,
  });
  const residents = new Residents(store, clock, targetResolver);
  const queue = await openQueue({ database: store, clock, quotaGate, instance: { machine } });
  await residents.resume();
  const agentApi = await AgentApi.open(store, clock, { streams: 10, requestsPerMinute: 10_000 });
  return {
    store,
    queue,
    targetResolver,
    residents,
    agentApi,
    agents: new Agents(store, clock, { origin: "http://127.0.0.1", clientSource: "" }),
    devices: new Devices(store, clock, LEASE_MS),
    close() {
      agentApi.close();
      residents.close();
      return queue.close();
    },
  };
}

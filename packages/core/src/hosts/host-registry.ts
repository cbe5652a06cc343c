import { CHANNEL, type HostStatus } from "@firefly/api";
import type { InstanceRow } from "@firefly/store";
import { copyJson } from "../copy-json";
import type { RunningJob } from "../rules/attempt";
import type { Clock } from "../time/clock";
import { Countdown } from "../time/countdown";
import type { HostOptions } from "./protocol";

type HostIdentity = Pick<HostOptions, "id" | "name" | "kind"> & { on?: string | null };

function createHostStatus({ id, name = id, on, kind }: HostIdentity): HostStatus {
  const remoteKind = on === CHANNEL ? "chat" : "device";
  return { name, kind: kind ?? (on ? remoteKind : "local"), jobs: [], running: 0 };
}

/** The currently connected hosts. They are kept in memory, so a host with no claim renews without a write. */
export class HostRegistry {
  private readonly connectedHosts = new Map<string, { host: HostOptions; lease: Countdown | undefined }>();
  private isClosed = false;

  constructor(private readonly clock: Clock) {}

  register(host: HostOptions): void {
    if (this.isClosed) return;
    const { id, leaseMs } = host;
    this.connectedHosts.get(id)?.lease?.cancel();
    const lease = leaseMs
      ? new Countdown(this.clock, leaseMs, () => this.connectedHosts.delete(id))
      : undefined;
    this.connectedHosts.set(id, { host, lease });
  }

  /** The statuses of the hosts connected to this instance, by host id. */
  get localHosts(): Record<string, HostStatus> {
    return Object.fromEntries([...this.connectedHosts].map(([id, { host }]) => [id, createHostStatus(host)]));
  }

  /** Lists the hosts of all instances, including any that holds an attempt but has not reconnected since a restart. */
  list(runningJobs: readonly RunningJob[], instances: readonly InstanceRow[]): HostStatus[] {
    const hosts = new Map(
      [this.localHosts, ...instances.map((instance) => copyJson(instance.hosts))].flatMap(
        Object.entries<HostStatus>,
      ),
    );
    for (const {
      id: jobId,
      on,
      live: { hostId: id, hostName: name },
    } of runningJobs) {
      const status = hosts.getOrInsert(id, createHostStatus({ id, name, on }));
      status.running = status.jobs.push(jobId);
    }
    return [...hosts.values()];
  }

  close(): void {
    this.isClosed = true;
    for (const { lease } of this.connectedHosts.values()) lease?.cancel();
  }
}

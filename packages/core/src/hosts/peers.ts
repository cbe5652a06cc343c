import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { Refusal } from "@firefly/api";
import type { Store, Tx } from "@firefly/store";
import type { CancelTimer, Clock } from "../time/clock";
import type { HostRegistry } from "./host-registry";
import type { Leases } from "./leases";

/** Options that apply only on a shared database. */
export interface InstanceOptions {
  /**
   * Jobs that have a directory or a session run only on instances with this machine name. The default is the hostname.
   */
  machine?: string;
  /**
   * How long other instances wait for a heartbeat before they interrupt this instance's attempts. The default is 30
   * seconds.
   */
  leaseMs?: number;
  /**
   * Proves that this is the machine's only instance: any earlier instance with the same `home` is known to have exited.
   */
  home?: string;
}

const DEFAULT_LEASE_MS = 30_000;
const HEARTBEATS_PER_LEASE = 6;

/**
 * This instance's membership in a shared database. Each instance renews its own lease, and removes the instances whose
 * lease has expired.
 */
export class Peers {
  readonly origin: { machine: string; instanceId: string };
  /** Called when another instance has been removed, so that this instance can take over its work. */
  onInstanceLost: () => void = () => {};
  private readonly leaseMs: number;
  private readonly home: string | null;
  private knownInstanceIds: string[] = [];
  private renewedAt = Number.NEGATIVE_INFINITY;
  /** The time since which this instance has renewed its lease without a gap. */
  private connectedSince = 0;
  private cancelHeartbeat: CancelTimer = () => {};
  private isMember = false;

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly dependencies: { leases: Leases; hostRegistry: HostRegistry },
    { machine = hostname(), leaseMs = DEFAULT_LEASE_MS, home }: InstanceOptions,
  ) {
    this.origin = { machine, instanceId: randomUUID() };
    // The lease expiry is stored in an integer column.
    this.leaseMs = Math.ceil(leaseMs);
    this.home = home ?? null;
    // Other instances may have removed this one after its lease expired, and would treat an attempt that it starts now
    // as lost.
    store.react(async (tx) => {
      if (this.isMember && clock.now() >= this.renewedAt + this.leaseMs) await this.renew(tx);
    });
  }

  async join(): Promise<void> {
    const { machine } = this.origin;
    this.recordRenewal(
      await this.store.write(async (tx) => {
        for (const other of this.home === null ? [] : await tx.instances.list()) {
          if (other.machine !== machine || other.home === null) continue;
          if (other.home !== this.home && other.aliveUntil > this.clock.now())
            throw new Refusal(
              "NAME_TAKEN",
              `Another service on this database is running as the machine "${machine}".`,
            );
          await tx.instances.remove(other);
        }
        return this.renew(tx);
      }),
    );
    this.isMember = true;
    this.scheduleHeartbeat();
  }

  /** If the write fails, the lease expires instead. */
  async leave(): Promise<void> {
    this.isMember = false;
    this.cancelHeartbeat();
    await this.store.write((tx) => tx.instances.remove({ id: this.origin.instanceId })).catch(() => {});
  }

  private scheduleHeartbeat(): void {
    if (!this.isMember) return;
    this.cancelHeartbeat = this.clock.after(this.leaseMs / HEARTBEATS_PER_LEASE, async () => {
      // While the database is unavailable, no host can renew its lease.
      await this.sendHeartbeat().catch(() => this.dependencies.leases.restartAll());
      this.scheduleHeartbeat();
    });
  }

  private async sendHeartbeat(): Promise<void> {
    const { now, liveInstanceIds } = await this.store.write(async (tx) => {
      const now = await this.renew(tx);
      const liveInstanceIds = await this.removeExpiredInstances(tx, now);
      await this.dependencies.leases.sweep(tx, liveInstanceIds);
      return { now, liveInstanceIds };
    });
    this.recordRenewal(now);
    if (this.isMember && this.knownInstanceIds.some((id) => !liveInstanceIds.includes(id)))
      this.onInstanceLost();
    this.knownInstanceIds = liveInstanceIds;
  }

  /**
   * Removes expired instances, and returns the ids of the rest. After an outage every lease has expired, so other
   * instances first get a full lease in which to reconnect.
   */
  private async removeExpiredInstances(tx: Tx, now: number): Promise<string[]> {
    const canRemoveInstances = !this.isAfterGap(now) && now >= this.connectedSince + this.leaseMs;
    const liveInstanceIds = [];
    for (const instance of await tx.instances.list()) {
      if (canRemoveInstances && instance.aliveUntil < now) await tx.instances.remove(instance);
      else liveInstanceIds.push(instance.id);
    }
    return liveInstanceIds;
  }

  private async renew(tx: Tx): Promise<number> {
    const now = this.clock.now();
    const { instanceId: id, machine } = this.origin;
    await tx.instances.save({
      id,
      machine,
      home: this.home,
      aliveUntil: now + this.leaseMs,
      hosts: this.dependencies.hostRegistry.localHosts,
    });
    return now;
  }

  private recordRenewal(now: number): void {
    if (this.isAfterGap(now)) this.connectedSince = now;
    this.renewedAt = now;
  }

  private isAfterGap(now: number): boolean {
    return now - this.renewedAt > this.leaseMs / 2;
  }
}

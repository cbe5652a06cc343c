import { randomUUID } from "node:crypto";
import type { Ending, Ticket } from "@firefly/api";
import { Claimed, Directives, isRefusal, WIRE_LIMITS } from "@firefly/api";
import type { Claim, Host, Observation, TimeoutOptions } from "@firefly/core";
import { type Clock, getLockDirectory, sleep } from "@firefly/core/internal";
import { SleepInhibitor } from "@firefly/system";
import { createFencedRefusal, type HostLink } from "./host-link";
import { Lease } from "./lease";

const RETRY_DELAY_MS = 1000;
/** Each call is signed and writes a nonce to disk, so streamed text is batched for this interval. */
const TEXT_BATCH_INTERVAL_MS = 100;

const getLeaseKey = ({ jobId, fence }: Ticket) => `${jobId}/${fence}`;
const toTicket = ({ jobId, fence }: Ticket): Ticket => ({ jobId, fence });

/** Implements `Host` for the queue of a service on another machine. */
export class RemoteHost implements Host {
  private readonly leases = new Map<string, Lease>();
  private readonly inhibitor = new SleepInhibitor();

  constructor(
    private readonly link: HostLink,
    private readonly clock: Clock,
  ) {}

  /**
   * Waits until a job is claimed or `signal` aborts. Every retry uses the same `key`, so a lost response does not lose
   * an attempt.
   */
  async claim({ signal }: TimeoutOptions = {}, key: string = randomUUID()): Promise<Claim | null> {
    while (!signal?.aborted) {
      const retryDelay = sleep(this.clock, RETRY_DELAY_MS, signal);
      const response = await this.link
        .call("claim", { key, waitSeconds: WIRE_LIMITS.waitSeconds }, signal)
        .catch((error) => {
          if (!isRefusal(error, "UNAVAILABLE", "STALE_FENCE")) throw error;
        });
      const { claim, leaseSeconds = 0 } = response ? Claimed.parse(response) : {};
      if (claim) {
        await this.acquireLease(claim, leaseSeconds * 1000, signal);
        return claim;
      }
      await retryDelay;
    }
    return null;
  }

  async renew(
    ticket: Ticket,
    { signal }: TimeoutOptions = {},
    knownRequestIds: readonly string[] = [],
  ): ReturnType<Host["renew"]> {
    const lease = this.leases.get(getLeaseKey(ticket));
    if (!lease) throw createFencedRefusal();
    return lease.waitForDirectives(knownRequestIds, signal);
  }

  async observe(ticket: Ticket, batch: number, allObservations: readonly Observation[]): Promise<void> {
    // A local process identity is meaningless to the service.
    const observations = allObservations.filter((observation) => observation.type !== "process");
    if (observations.length === 0) return;
    assertNotFenced(await this.link.call("observe", { ticket: toTicket(ticket), batch, observations }));
    if (observations.every(({ type }) => type === "delta")) await sleep(this.clock, TEXT_BATCH_INTERVAL_MS);
  }

  async finish(ticket: Ticket, ending: Ending): Promise<void> {
    try {
      await this.link.call("finish", { ticket: toTicket(ticket), ending });
    } catch (error) {
      // A worker treats `STALE_FENCE` from any host as the end of the attempt, so release the lease.
      if (isRefusal(error, "STALE_FENCE")) this.release(getLeaseKey(ticket));
      throw error;
    }
    this.release(getLeaseKey(ticket));
  }

  close(): void {
    for (const key of this.leases.keys()) this.release(key);
  }

  /**
   * Starts a lease for `claim`, and evicts any local attempt in the same workspace, since the service grants a
   * workspace to one attempt at a time. After system sleep, that attempt may not know yet that it has ended, and its
   * processes must exit first.
   */
  private async acquireLease(claim: Claim, leaseMs: number, signal: AbortSignal | undefined): Promise<void> {
    const directory = getLockDirectory(claim, undefined);
    const staleLeases = [...this.leases.values()].filter((lease) => lease.directory === directory);
    this.leases.set(
      getLeaseKey(claim),
      new Lease(this.link, this.clock, toTicket(claim), leaseMs, directory),
    );
    this.inhibitor.setInhibited(true);
    await Promise.all(staleLeases.map((lease) => lease.evict(signal)));
  }

  private release(key: string): void {
    this.leases.get(key)?.end();
    this.leases.delete(key);
    this.inhibitor.setInhibited(this.leases.size > 0);
  }
}

function assertNotFenced(response: unknown): void {
  if (Directives.parse(response).stop === "fenced") throw createFencedRefusal();
}

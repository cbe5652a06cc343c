import type { Ticket } from "@firefly/api";
import type { Store, Tx } from "@firefly/store";
import { abandonAttempt } from "../operations/attempts";
import { getJobById, listLiveJobs, loadFencedJob } from "../operations/find-job";
import {
  createHostLostOutcome,
  createTimeoutOutcome,
  DEFAULT_TIMEOUT_MS,
  getHostKind,
  isCurrentAttempt,
  isOrphan,
  type RunningJob,
} from "../rules/attempt";
import type { Clock } from "../time/clock";
import { Countdown } from "../time/countdown";
import type { HostOptions } from "./protocol";

/** A stored renewal is extended by this much, so that a burst of calls needs only one write. */
const RENEWAL_MARGIN_MS = 1000;

interface LeaseEntry {
  lease: Countdown;
  timeout: Countdown | undefined;
  /** The expiry time of the last renewal that this instance stored. */
  storedUntil?: number;
}

const getLeaseKey = ({ jobId, fence }: Ticket) => `${jobId}/${fence}`;
const getTicket = ({ id, attemptCount }: RunningJob): Ticket => ({ jobId: id, fence: attemptCount });

/**
 * Interrupts the attempts whose host was lost. A lease is an in-memory timer that excludes system sleep. A renewal is
 * written only on a shared database, where the host's next call may reach another instance.
 */
export class Leases {
  private readonly entries = new Map<string, LeaseEntry>();
  private isClosed = false;

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {}

  /**
   * Interrupts the attempts of instances that are not in `liveInstanceIds`. A remote host may still be alive, so it
   * gets a full lease in which to renew. `orphanPids` maps a job's number to the pids that could not be terminated.
   */
  async sweep(
    tx: Tx,
    liveInstanceIds: readonly string[],
    orphanPids?: ReadonlyMap<number, number[]>,
  ): Promise<void> {
    for (const job of await listLiveJobs(tx)) {
      const { live, options, number } = job;
      if (isOrphan(job, liveInstanceIds))
        await abandonAttempt(
          tx,
          job,
          createHostLostOutcome(getHostKind(job), orphanPids?.get(number)),
          this.clock.now(),
        );
      else if (!this.entries.has(getLeaseKey(getTicket(job))))
        this.grant(getTicket(job), { ...live, id: live.hostId }, options?.timeoutMs);
    }
  }

  /**
   * Starts the lease for `ticket`. An interactive host also gets `timeoutMs`, since it enforces no timeout itself and
   * could otherwise hold a job and its directory indefinitely.
   */
  grant(ticket: Ticket, host: HostOptions, timeoutMs: number = DEFAULT_TIMEOUT_MS): void {
    if (!host.leaseMs || this.isClosed) return;
    this.release(ticket);
    const scheduleEnd = (delayMs: number, onExpiry: (tx: Tx, job: RunningJob) => Promise<number>) => {
      const countdown: Countdown = new Countdown(this.clock, delayMs, async () => {
        const remainingMs = await this.store
          .write(async (tx) => {
            const job = await getJobById(tx, ticket.jobId);
            return isCurrentAttempt(job, ticket, host.id) ? onExpiry(tx, job) : 0;
          })
          .catch(() => delayMs);
        if (remainingMs > 0 && this.entries.has(getLeaseKey(ticket))) countdown.restart(remainingMs);
        else this.release(ticket);
      });
      return countdown;
    };
    const onTimeout = (tx: Tx, job: RunningJob) =>
      abandonAttempt(tx, job, createTimeoutOutcome(timeoutMs), this.clock.now()).then(() => 0);
    this.entries.set(getLeaseKey(ticket), {
      lease: scheduleEnd(host.leaseMs, (tx, job) => this.expire(tx, job)),
      timeout: host.isInteractive ? scheduleEnd(timeoutMs, onTimeout) : undefined,
    });
  }

  async renew(job: RunningJob): Promise<void> {
    const { leaseMs, leasedUntil = 0, hostId } = job.live;
    if (!leaseMs) return;
    const ticket = getTicket(job);
    const entry = this.entries.get(getLeaseKey(ticket));
    entry?.lease.restart();
    const expiresAt = this.clock.now() + leaseMs;
    if (!this.store.isShared || leasedUntil >= expiresAt) return;
    await this.store.write(async (tx) => {
      const currentJob = await loadFencedJob(tx, ticket, hostId);
      const storedUntil = Math.max(expiresAt + RENEWAL_MARGIN_MS, currentJob.live.leasedUntil ?? 0);
      await tx.jobs.update({ ...currentJob, live: { ...currentJob.live, leasedUntil: storedUntil } });
    });
    if (entry) entry.storedUntil = expiresAt + RENEWAL_MARGIN_MS;
  }

  /** Keeps `job`'s lease from expiring until `work` settles. Its host is waiting for the queue meanwhile. */
  async renewDuring<Result>(job: RunningJob, work: Promise<Result>): Promise<Result> {
    const { leaseMs } = job.live;
    if (!leaseMs) return work;
    let cancelTimer = () => {};
    const renewPeriodically = () => {
      // The write that follows `work` reports a stale fence or an outage.
      this.renew(job).catch(() => {});
      cancelTimer = this.clock.after(leaseMs / 2, renewPeriodically);
    };
    renewPeriodically();
    return work.finally(() => cancelTimer());
  }

  restartAll(): void {
    for (const { lease } of this.entries.values()) lease.restart();
  }

  release(ticket: Ticket): void {
    this.removeEntry(getLeaseKey(ticket));
  }

  close(): void {
    this.isClosed = true;
    for (const key of this.entries.keys()) this.removeEntry(key);
  }

  private removeEntry(key: string): void {
    const entry = this.entries.get(key);
    entry?.lease.cancel();
    entry?.timeout?.cancel();
    this.entries.delete(key);
  }

  /**
   * Returns the time remaining on a renewal that another instance stored. Otherwise interrupts the attempt and returns
   * 0.
   */
  private async expire(tx: Tx, job: RunningJob): Promise<number> {
    const now = this.clock.now();
    const { leasedUntil = 0 } = job.live;
    const isOwnRenewal = leasedUntil === this.entries.get(getLeaseKey(getTicket(job)))?.storedUntil;
    if (leasedUntil > now && !isOwnRenewal) return leasedUntil - now;
    await abandonAttempt(tx, job, createHostLostOutcome(getHostKind(job)), now);
    return 0;
  }
}

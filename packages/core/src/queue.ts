import {
  Application,
  type Approval,
  getErrorMessage,
  type Job,
  type QueueStatus,
  Refusal,
  shortId,
  validate,
} from "@firefly/api";
import { createClosedRefusal } from "@firefly/store";
import type { QueueContext } from "./context";
import { connectHost } from "./hosts/connect";
import { type Handler, runHandler } from "./hosts/handler";
import type { Host, HostOptions } from "./hosts/protocol";
import { startWorker, type Worker } from "./hosts/worker";
import { Jobs } from "./jobs";
import { decideApproval, listApprovals } from "./operations/approvals";
import { removeUnchanged } from "./operations/archive";
import { listClaimableJobIds } from "./operations/dispatch";
import { findJob } from "./operations/find-job";
import { pauseDispatch, resumeDispatch } from "./operations/gates";
import { listRecentJobs } from "./views/records";
import { type BranchJob, listJobsOnBranch } from "./views/related-jobs";
import { readQueueStatus, readWorkload, type Workload } from "./views/status";

export interface WorkOptions extends Pick<HostOptions, "profiles"> {
  /** How many attempts run at once. The default is 1. */
  concurrency?: number;
  /** Called with the error when a queue call fails. The default emits a process warning. */
  onError?(error: unknown): void;
}

const MAX_CLAIMABLE_JOBS = 20;

const emitWarning = (error: unknown) => process.emitWarning(getErrorMessage(error), "FireflyWarning");

/** The owner's view of all jobs, plus the queue-wide operations on hosts and gates. */
export class Queue extends Jobs {
  private readonly workers: Worker[] = [];
  private closing: Promise<void> | undefined;

  constructor(context: QueueContext) {
    super(context, null);
  }

  /** Returns the `Jobs` API restricted to the jobs that `application` submitted. */
  forApplication(application: string): Jobs {
    return new Jobs(this.context, validate(Application, { application }).application);
  }

  /** Starts a worker that runs jobs with `handler` in this process. */
  work(handler: Handler, { concurrency = 1, profiles, onError = emitWarning }: WorkOptions = {}): Worker {
    const { clock, peers } = this.context;
    const host = this.connect({ id: peers ? `library on ${peers.origin.machine}` : "library", profiles });
    const worker = startWorker(
      host,
      (claim, stopSignal) => runHandler(handler, host, claim, clock, stopSignal),
      {
        concurrency,
        clock,
        onError,
      },
    );
    this.workers.push(worker);
    return worker;
  }

  /** Returns a `Host` that implements the host protocol, for custom job runners. */
  connect(options: HostOptions): Host {
    if (this.closing) throw createClosedRefusal();

    return connectHost(this.context, options);
  }

  /** Returns the ids of up to `MAX_CLAIMABLE_JOBS` jobs that `host` could claim now, without claiming them. */
  listClaimable(host: HostOptions): Promise<string[]> {
    return listClaimableJobIds(this.context.store.read, host, MAX_CLAIMABLE_JOBS);
  }

  /** Closes the operator's gate: nothing starts, and running jobs are asked to pause. */
  pauseDispatch(): Promise<void> {
    return this.context.store.write((tx) => pauseDispatch(tx, this.context.clock.now()));
  }

  /** Opens the operator's gate and every login gate that has no future reset time. Paused jobs stay paused. */
  resumeDispatch(): Promise<void> {
    return this.context.store.write((tx) => resumeDispatch(tx, this.context.clock.now()));
  }

  /** Returns the pending approval requests, oldest first. */
  approvals(): Promise<Approval[]> {
    return listApprovals(this.context.store.read);
  }

  /** `approval` is an approval id, or a reference to a job that has exactly one pending request. */
  approve(approval: string): Promise<Approval> {
    return this.context.store.write((tx) =>
      decideApproval(tx, approval, { allowed: true }, this.viewer, this.context.clock.now()),
    );
  }

  deny(approval: string, why?: string): Promise<Approval> {
    return this.context.store.write((tx) =>
      decideApproval(tx, approval, { allowed: false, why }, this.viewer, this.context.clock.now()),
    );
  }

  /** Returns at most `limit` jobs updated since `since`, most recent first, in their list representation. */
  listChangedSince(since: Date, limit: number): Promise<Job[]> {
    return listRecentJobs(this.context.store.read, since.getTime(), limit, this.viewer);
  }

  /** Returns the jobs that share the worktree of `job`, including `job`, with the most recently updated last. */
  async listJobsOnBranch(job: string): Promise<BranchJob[]> {
    const { read } = this.context.store;
    return listJobsOnBranch(read, await findJob(read, job, null));
  }

  status(): Promise<QueueStatus> {
    return readQueueStatus(this.context.store.read, this.context.hostRegistry, [
      ...this.context.unsavedJobIds,
    ]);
  }

  /** The number of jobs with unsaved work. Available even while the database is unreachable. */
  get unsavedCount(): number {
    return this.context.unsavedJobIds.size;
  }

  /** Throws `STORAGE_FULL` if stopping now would lose work that is not yet written to the database. */
  assertSaved(): void {
    const jobs = [...this.context.unsavedJobIds].map(shortId).join(", ");
    if (!jobs) return;
    const [cause, remedy] = this.context.store.isShared
      ? ["The database is unavailable or full", "Make it available"]
      : ["The disk is full or failing", "Free some space"];
    throw new Refusal(
      "STORAGE_FULL",
      `${cause}, and a stop would lose the unsaved work of: ${jobs}. ` +
        `${remedy} and try again, or force a stop, which discards that work.`,
      { suggestedActions: [{ code: "force_stop_service" }] },
    );
  }

  /** Registers `listener`, which is called when another instance is lost. */
  onPeerLoss(listener: () => void): void {
    if (this.context.peers) this.context.peers.onInstanceLost = listener;
  }

  /** Returns the current workload. The cost does not depend on the total number of jobs. */
  getWorkload(): Promise<Workload> {
    return readWorkload(this.context.store.read);
  }

  /**
   * Deletes the terminal `jobs` and all their records, skipping any job whose `updatedAt` has changed. Returns the
   * number deleted.
   */
  remove(jobs: readonly Pick<Job, "id" | "updatedAt">[]): Promise<number> {
    const versions = jobs.map(({ id, updatedAt }) => ({ id, updatedAt }));
    return this.context.store.write((tx) => removeUnchanged(tx, versions));
  }

  /** Lets running handlers finish, then closes the database. */
  close(): Promise<void> {
    this.closing ??= this.shutDown();
    return this.closing;
  }

  private async shutDown(): Promise<void> {
    const { store, feed, dispatcher, leases, hostRegistry, scheduler, peers, pendingFinishes } = this.context;
    await Promise.all(this.workers.map((worker) => worker.stop()));
    await dispatcher.close();
    await Promise.allSettled(pendingFinishes);
    leases.close();
    hostRegistry.close();
    scheduler.close();
    feed.close();
    await peers?.leave();
    await store.close();
  }
}

import { randomUUID } from "node:crypto";
import type { JobRow, NewEvent, Store } from "@firefly/store";
import { type Assignment, dispatch, type Slot } from "../operations/dispatch";
import { passTime } from "../operations/pass-time";
import { revertAttempt } from "../operations/revert-attempt";
import type { Alarm } from "../time/alarm";
import type { Clock } from "../time/clock";
import { onImpatience } from "../time/patience";
import { persist } from "./persist";
import type { Claim, Patience } from "./protocol";

interface Waiter extends Slot {
  /** It leaves empty-handed unless the round that is under way has a job for it. */
  leaving: boolean;
  isAborted: boolean;
  /** Its key is the dispatcher's own. */
  isKeyless: boolean;
  resolve(claim: Claim | null): void;
  reject(error: unknown): void;
}

const canFreeWork = ({ body }: NewEvent) => "state" in body || "gate" in body;

/**
 * Holds the claims that wait for work. A round of dispatch joins every commit that could have made
 * work startable, so a job is submitted and claimed under one fsync, and nothing polls.
 */
export class Dispatcher {
  private waiting: Waiter[] = [];
  private hasNewWaiter = false;
  private currentRound: Promise<void> | undefined;
  private readonly closing = new AbortController();
  /** By host, the keys of claims whose commit failed. A shared database may have kept it, so the next claims repeat them. */
  private readonly keysInDoubt = new Map<string, string[]>();

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly alarm: Alarm,
  ) {
    store.beforeCommit((events) => {
      const isDue = this.hasNewWaiter || events.some(canFreeWork);
      this.hasNewWaiter = false;
      if (isDue && this.waiting.length > 0) this.currentRound = this.round();
    });
    store.afterPeerCommit((events, isAfterGap) => {
      if (this.waiting.length > 0 && (isAfterGap || events.some(canFreeWork))) void this.lookForWork();
    });
  }

  claim({ host, key: given }: Slot, patience: Patience): Promise<Claim | null> {
    if (this.closing.signal.aborted || patience.signal?.aborted) return Promise.resolve(null);
    let stopWatching = () => {};
    const repeated = given ?? this.keysInDoubt.get(host.id)?.pop();
    const key = repeated ?? (this.store.isShared ? randomUUID() : undefined);
    const [mayRepeat, isKeyless] = [repeated !== undefined, given === undefined];
    const claimed = new Promise<Claim | null>((resolve, reject) => {
      const waiter: Waiter = {
        host,
        key,
        mayRepeat,
        isKeyless,
        leaving: !patience.waitMs,
        isAborted: false,
        resolve,
        reject,
      };
      // One that does not wait leaves after its round, and its host's access can end even before that.
      const watched = { ...patience, waitMs: patience.waitMs || Number.POSITIVE_INFINITY };
      stopWatching = onImpatience(this.clock, watched, () =>
        this.dismiss(waiter, patience.signal?.aborted === true),
      );
      this.waiting.push(waiter);
    });
    this.requestRound();
    return claimed.finally(stopWatching);
  }

  /** Resolves once the store has accepted every write that the dispatcher needs. */
  async close(): Promise<void> {
    this.closing.abort();
    for (const waiter of [...this.waiting]) this.dismiss(waiter, true);
    await this.currentRound;
  }

  /** A round takes the writer's turn from every other instance, so a read comes first. */
  private async lookForWork(): Promise<void> {
    const lane = await this.store.read.jobs.laneAfter("").catch(() => "unknown");
    if (lane !== undefined && !this.closing.signal.aborted) this.requestRound();
  }

  private requestRound(): void {
    if (this.hasNewWaiter) return;
    this.hasNewWaiter = true;
    // An empty command opens a batch for the round to join. With nothing to claim, it writes nothing.
    this.store.write(async () => {}).catch((error) => this.hasNewWaiter && this.failWaiters(error));
  }

  /** The caller of a claim that only timed out still awaits it, and receives what the current round assigns. */
  private dismiss(waiter: Waiter, isAborted: boolean): void {
    waiter.leaving = true;
    waiter.isAborted ||= isAborted;
    if (this.currentRound) return;
    this.waiting = this.waiting.filter((other) => other !== waiter);
    waiter.resolve(null);
  }

  private failWaiters(error: unknown): void {
    this.hasNewWaiter = false;
    for (const { host, key, isKeyless, reject } of this.waiting.splice(0)) {
      if (key && isKeyless) this.keysInDoubt.getOrInsert(host.id, []).push(key);
      reject(error);
    }
  }

  private async round(): Promise<void> {
    const served = new Set(this.waiting);
    try {
      const assignments = await this.store.write(async (tx) => {
        const now = this.clock.now();
        // Just after a sleep the alarm has yet to ring, and a job must not slip past its deadline.
        if (this.alarm.isDue(now)) await passTime(tx, now);
        return dispatch(tx, [...served], now);
      });
      this.waiting = this.waiting.filter((waiter) => {
        const isDone = assignments.has(waiter) || waiter.isAborted || (waiter.leaving && served.has(waiter));
        if (isDone) this.settleWaiter(waiter, assignments);
        return !isDone;
      });
    } catch (error) {
      this.failWaiters(error);
    } finally {
      this.currentRound = undefined;
    }
  }

  private settleWaiter(waiter: Waiter, assignments: ReadonlyMap<Waiter, Assignment>): void {
    const { claim = null, job, queued } = assignments.get(waiter) ?? {};
    const isUndelivered =
      waiter.isAborted &&
      ![...assignments].some(([other, each]) => each.queued === queued && !other.isAborted);
    if (job && queued && isUndelivered) this.revertAssignment(waiter, queued, job);
    else waiter.resolve(waiter.isAborted ? null : claim);
  }

  /** Resolves `waiter` after the first try. Retries continue in the background while the store is unavailable. */
  private revertAssignment(waiter: Waiter, queued: JobRow, started: JobRow): void {
    const { store, clock } = this;
    const revert = () =>
      store
        .write((tx) => revertAttempt(tx, queued, started, clock.now()))
        .finally(() => waiter.resolve(null));
    // If the queue closes first, recovery interrupts the attempt, as it does after a crash.
    persist(revert, clock, this.closing.signal).catch(() => {});
  }
}

import { computeBackoffMs, getErrorCode } from "@firefly/api";
import { sha256 } from "@firefly/auth/proof";
import { type Clock, sleep } from "@firefly/core/internal";
import type { NewEvent, Store, Tx } from "@firefly/store";
import { buildNotification, isNotifiable, type NotificationPayload } from "./notification";
import type { NotifyTarget } from "./target";

const REQUEST_TIMEOUT_MS = 10_000;
/**
 * On a shared database: how long an instance holds the lease on a notification, and how often other instances poll it.
 */
const DELIVERY_LEASE_MS = 2 * REQUEST_TIMEOUT_MS;
const POLL_INTERVAL_MS = 1000;
const DELIVERY_BACKOFF = { initialMs: 1000, maxMs: 15 * 60 * 1000 };
const MAX_NOTIFICATION_AGE_MS = 24 * 60 * 60 * 1000;

/**
 * These HTTP statuses mean that the notification will never be accepted. Any other error may be transient, or fixable
 * in the config.
 */
const PERMANENT_FAILURE_STATUSES = [400, 413, 422];

export interface NotifierOptions {
  /** Called on each use, so that a config change applies immediately. */
  getTargets(): readonly NotifyTarget[];
  /** Called when a delivery fails. Receives the target's host, and never its full URL. */
  onFailure(host: string, reason: string): void;
}

const getTargetKey = ({ url, format }: NotifyTarget) => sha256(`${format} ${url}`);

/**
 * Stores each webhook notification in the transaction of its event, and delivers it afterwards, in order and at least
 * once.
 */
export class Notifier {
  /** The running delivery loop of each target, by target key, including loops that are waiting to retry. */
  private readonly deliveryLoops = new Map<string, Promise<void>>();
  private readonly closeController = new AbortController();
  private readonly pendingTargetKeys = new Set<string>();

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly options: NotifierOptions,
  ) {
    store.react((tx, events) => this.storeNotifications(tx, events));
    store.afterCommit(() => this.startDeliveryLoops());
  }

  /** Starts delivering the notifications that an exited process left undelivered. */
  async resume(): Promise<void> {
    for (const { target } of await this.store.read.notifications.listTargets())
      this.pendingTargetKeys.add(target);
    this.startDeliveryLoops();
  }

  get isBusy(): boolean {
    return this.deliveryLoops.size > 0;
  }

  async close(): Promise<void> {
    this.closeController.abort();
    await Promise.all(this.deliveryLoops.values());
  }

  private async storeNotifications(tx: Tx, events: readonly NewEvent[]): Promise<void> {
    const notifiableEvents = events.filter(isNotifiable);
    const targets = notifiableEvents.length > 0 ? this.options.getTargets() : [];
    for (const event of targets.length > 0 ? notifiableEvents : []) {
      const notification = await buildNotification(tx, event);
      if (!notification) continue;
      for (const target of targets) {
        const payload = target.includeText ? notification : { ...notification, detail: undefined };
        await tx.notifications.insert({ target: getTargetKey(target), createdAt: event.at, payload });
        this.pendingTargetKeys.add(getTargetKey(target));
      }
    }
  }

  private startDeliveryLoops(): void {
    for (const key of this.closeController.signal.aborted ? [] : this.pendingTargetKeys) {
      if (this.deliveryLoops.has(key)) continue;
      this.pendingTargetKeys.delete(key);
      const deliveryLoop = this.deliverAll(key).finally(() => {
        this.deliveryLoops.delete(key);
        this.startDeliveryLoops();
      });
      this.deliveryLoops.set(key, deliveryLoop);
    }
  }

  private async deliverAll(key: string): Promise<void> {
    const { signal } = this.closeController;
    for (let retryCount = 0; !signal.aborted;) {
      const backoffMs = computeBackoffMs(retryCount, DELIVERY_BACKOFF);
      // While the database is full or unreachable, the notification stays stored and is sent again later.
      const result = await this.deliverOldest(key, backoffMs).catch(() => "failed");
      if (result === "none") return;
      if (result !== "done")
        await sleep(this.clock, result === "held" ? POLL_INTERVAL_MS : backoffMs, signal);
      if (result !== "held") retryCount = result === "done" ? 0 : retryCount + 1;
    }
  }

  private async deliverOldest(key: string, backoffMs: number): Promise<"none" | "held" | "failed" | "done"> {
    const { store, clock } = this;
    // Reads in a write transaction, since the commit that stores the notification may still be in progress.
    const next = await store.write(async (tx) => {
      const oldest = await tx.notifications.findOldest({ target: key });
      if (!oldest || !store.isShared) return oldest;
      if ((oldest.heldUntil ?? 0) > clock.now()) return "held";
      await tx.notifications.setHeldUntil({ ...oldest, heldUntil: clock.now() + DELIVERY_LEASE_MS });
      return oldest;
    });
    if (!next || next === "held") return next ?? "none";

    const target = this.options.getTargets().find((candidate) => getTargetKey(candidate) === key);
    const isTooOld = clock.now() - next.createdAt > MAX_NOTIFICATION_AGE_MS;
    // Another instance's config may still list the target.
    if (!target && !isTooOld && store.isShared) return "none";
    if (!target || isTooOld || (await this.deliver(target, next.payload as NotificationPayload))) {
      await store.write((tx) => tx.notifications.remove(next));
      return "done";
    }
    if (store.isShared)
      await store.write((tx) =>
        tx.notifications.setHeldUntil({ ...next, heldUntil: clock.now() + backoffMs }),
      );
    return "failed";
  }

  /** Posts `notification` to the target. Returns false if the delivery should be retried. */
  private async deliver(
    { url, format, headers }: NotifyTarget,
    notification: NotificationPayload,
  ): Promise<boolean> {
    const isJson = format === "json";
    const lines = [notification.text, notification.detail?.why ?? notification.detail?.result];
    try {
      const response = await fetch(url, {
        method: "POST",
        headers: { "content-type": isJson ? "application/json" : "text/plain; charset=utf-8", ...headers },
        body: isJson ? JSON.stringify(notification) : lines.filter(Boolean).join("\n"),
        redirect: "manual",
        signal: AbortSignal.any([this.closeController.signal, AbortSignal.timeout(REQUEST_TIMEOUT_MS)]),
      });
      await response.body?.cancel();
      if (!response.ok) this.options.onFailure(new URL(url).host, `status ${response.status}`);
      return response.ok || PERMANENT_FAILURE_STATUSES.includes(response.status);
    } catch (error) {
      this.options.onFailure(
        new URL(url).host,
        getErrorCode(error instanceof Error && error.cause) ?? "no response",
      );
      return false;
    }
  }
}

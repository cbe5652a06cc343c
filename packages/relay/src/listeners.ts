import { randomUUID } from "node:crypto";
import { Refusal, WIRE_LIMITS } from "@firefly/api";
import type { Clock } from "@firefly/core/internal";
import { createClosedRefusal, type Store, type Tx } from "@firefly/store";
import { saveContact } from "./contact";
import { Listener, type ListenerSlot } from "./listener";

const createAlreadyActiveRefusal = () =>
  new Refusal(
    "POLL_ALREADY_ACTIVE",
    "This agent already has a stream or a wait open. Use that connection, or try again once it ends.",
  );

const createCapacityRefusal = () =>
  new Refusal(
    "POLL_CAPACITY",
    "The service has the maximum number of open streams. Try again soon, or poll with no wait.",
  );

/** The registry of open streams and long polls. A commit wakes them, and a single timer drives all their heartbeats. */
export class Listeners {
  private readonly byAgent = new Map<string, Listener>();
  private readonly instanceId = randomUUID();
  private cancelTick: (() => void) | undefined;
  private isClosed = false;

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly capacity: number,
  ) {
    store.afterCommit((events) => {
      for (const { body } of events) {
        if (body.type === "message.stored") this.byAgent.get(body.agentId)?.notify();
        if (body.type === "agent.changed") void this.byAgent.get(body.agentId)?.recheck();
      }
    });
    store.afterPeerCommit((_, isAfterGap) => isAfterGap && this.endAll());
  }

  get size(): number {
    return this.byAgent.size;
  }

  /** Opens a listener in the agent's single slot, for at most `seconds`. */
  open(listenerSlot: ListenerSlot, seconds: number): Listener {
    if (this.isClosed) throw createClosedRefusal();
    const existing = this.byAgent.get(listenerSlot.agentId);
    if (existing?.listenerSlot.sessionId === listenerSlot.sessionId) throw createAlreadyActiveRefusal();
    // Any existing listener belongs to a session that has just been closed.
    existing?.end();
    if (this.size >= this.capacity) throw createCapacityRefusal();

    const cancelExpiry = this.clock.after(seconds * 1000, () => listener.end());
    const listener = new Listener(listenerSlot, this.store, this.clock, () => {
      cancelExpiry();
      return this.remove(listenerSlot);
    });
    this.byAgent.set(listenerSlot.agentId, listener);
    this.cancelTick ??= this.scheduleTick();
    return listener;
  }

  /**
   * On a shared database, reserves the listener's slot across all instances. The reservation expires at `until` if this
   * instance dies.
   */
  async reserve(tx: Tx, { listenerSlot: { agentId, sessionId } }: Listener, until: number): Promise<void> {
    if (!this.store.isShared) return;
    const { instanceId } = this;
    const now = this.clock.now();
    const [existing, reservedCount] = await Promise.all([
      tx.listenerSlots.find({ agentId }),
      tx.listenerSlots.countOccupied(now),
    ]);
    const activeReservation = existing && existing.until > now ? existing : undefined;
    if (activeReservation?.sessionId === sessionId && activeReservation.instanceId !== instanceId)
      throw createAlreadyActiveRefusal();
    if (!activeReservation && reservedCount >= this.capacity) throw createCapacityRefusal();
    await tx.listenerSlots.save({ agentId, sessionId, instanceId, until });
  }

  close(): void {
    this.isClosed = true;
    this.endAll();
  }

  private endAll(): void {
    for (const listener of this.byAgent.values()) listener.end();
  }

  private remove({ agentId, sessionId }: ListenerSlot): Promise<void> {
    this.byAgent.delete(agentId);
    if (this.byAgent.size === 0) {
      this.cancelTick?.();
      this.cancelTick = undefined;
    }
    const cleared = this.store.write(async (tx) => {
      // The agent may already have opened a new listener, which then owns the lease.
      if (this.byAgent.has(agentId)) return;
      if (this.store.isShared) {
        if ((await tx.listenerSlots.find({ agentId }))?.instanceId !== this.instanceId) return;
        await tx.listenerSlots.remove({ agentId });
      }
      const session = await tx.sessions.find(sessionId);
      if (session) await saveContact(tx, session, { ...session.contact, listeningUntil: undefined });
    });
    // Ignore the error, since an uncleared lease expires automatically.
    return cleared.catch(() => {});
  }

  private scheduleTick(): () => void {
    return this.clock.after(WIRE_LIMITS.heartbeatSeconds * 1000, () => {
      this.cancelTick = this.scheduleTick();
      for (const listener of this.byAgent.values()) listener.tick();
    });
  }
}

import { EventEmitter } from "node:events";
import {
  type Agent,
  CHANNEL,
  createFieldRefusal,
  type Mailbox,
  normalizeName,
  Refusal,
  type ResidentRequest,
  type Ticket,
} from "@firefly/api";
import { type Clock, copyJson, getJobById } from "@firefly/core/internal";
import type { TargetResolver } from "@firefly/placement";
import { getAgentById, readAgentView } from "@firefly/relay";
import type { JobRow, NewEvent, Queries, Store, Tx } from "@firefly/store";
import { findOrCreateAgent } from "../find-or-create-agent";
import { cancelTurnsIfRevoked } from "./cancel-turns";
import { findJobToReport, reportTurn } from "./endings";
import { TurnMailbox } from "./mailbox";
import type { Delivery } from "./send-response";
import { declineMessage, handleRelayMessage } from "./turns";

const MESSAGES_PER_READ = 100;
/** Timers do not advance while the machine sleeps, so a long wait rechecks the clock at this interval. */
const MAX_TIMER_MS = 60_000;
/** How long another instance is given to receive a job's event and claim the job. */
const PEER_CLAIM_TIMEOUT_MS = 1000;

type InboxScope = "listUndelivered" | "listUnacknowledged";

/**
 * Agents that Firefly runs when they receive a message. A turn is stored in the same commit as its message, and a reply
 * in the same commit as its result.
 */
export class Residents {
  /** Emits a resident's id when that resident has a new message. */
  private readonly messageEvents = new EventEmitter().setMaxListeners(0);
  private readonly retryCancelers = new Map<string, () => void>();
  private readonly newlyStartedJobs: JobRow[] = [];

  /** Construct this before opening the queue, so that it receives the events of turns that a crash interrupted. */
  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly targetResolver: TargetResolver,
  ) {
    store.react((tx, events) => this.handleEvents(tx, events));
    store.afterCommit((events) => {
      for (const { body } of events)
        if (body.type === "message.stored") this.messageEvents.emit(body.agentId);
      for (const job of this.newlyStartedJobs.splice(0)) this.scheduleQueuedReceipt(job);
    });
  }

  /** Whether a retry timer is pending for any resident's message. */
  get hasPendingRetry(): boolean {
    return this.retryCancelers.size > 0;
  }

  /** Processes the messages that an exited process left unacknowledged. */
  async resume(): Promise<void> {
    for (const id of await this.store.read.agents.listResidentIds())
      await this.store.write((tx) => this.processInbox(tx, id, "listUnacknowledged"));
  }

  /** Adds a resident, or replaces the settings of the resident with that name unless `replace` is false. */
  async add({
    name,
    project,
    description,
    from = [],
    replace = true,
    ...jobSettings
  }: ResidentRequest): Promise<Agent> {
    // `planLocalWorkspace` is a function, which cannot be stored.
    const { planLocalWorkspace: _, ...placement } = await this.targetResolver.resolveTarget({
      ...jobSettings,
      prompt: name,
    });
    const { profile, cwd, on } = placement;
    if (on === CHANNEL)
      throw createFieldRefusal("INVALID_REQUEST", "on", "a resident runs here, or on an enrolled device.");
    const job = {
      ...jobSettings,
      profile,
      on,
      cwd: cwd ?? undefined,
      environment: placement.submitter?.environment,
    };
    return this.store.write(async (tx) => {
      const now = this.clock.now();
      const storedAgent = await findOrCreateAgent(tx, { name, project, description }, "resident", now);
      if (storedAgent.residentConfig && !replace)
        throw new Refusal(
          "NAME_TAKEN",
          `A resident named ${storedAgent.name} exists. Choose another name, or replace its settings.`,
        );
      const residentConfig = {
        job,
        placement,
        from: await resolveAgentNames(tx, storedAgent.projectId, from),
        edition: (storedAgent.residentConfig?.edition ?? 0) + 1,
      };
      const agent = {
        ...storedAgent,
        description: description ?? storedAgent.description,
        residentConfig,
        revokedAt: null,
      };
      await tx.agents.update(agent);
      tx.emit({ at: now, body: { type: "agent.changed", agentId: agent.id } });
      await this.processInbox(tx, agent.id, "listUnacknowledged");
      return readAgentView(tx, agent, now);
    });
  }

  /** Opens the mailbox for the tools of the attempt `ticket`. Its calls are rejected once that attempt is over. */
  openMailbox(ticket: Ticket): Promise<Mailbox> {
    return TurnMailbox.open(this.store, this.clock, this.messageEvents, ticket);
  }

  close(): void {
    for (const cancel of this.retryCancelers.values()) cancel();
  }

  private async handleEvents(tx: Tx, events: readonly NewEvent[]): Promise<void> {
    const ids = await tx.agents.listResidentIds();
    if (ids.length === 0) return;
    const scopesByResident = new Map<string, InboxScope>();
    // All replies are sent before any new turn starts, since a new turn would replace the one that just ended as the
    // job's latest.
    for (const { body } of events) {
      if (body.type === "message.stored" && ids.includes(body.agentId) && !scopesByResident.has(body.agentId))
        scopesByResident.set(body.agentId, "listUndelivered");
      if (body.type === "agent.changed" && ids.includes(body.agentId))
        await cancelTurnsIfRevoked(tx, body.agentId, this.clock.now());
      const job = await findJobToReport(tx, body);
      const resident = job && (await reportTurn(tx, job, this.clock.now()));
      if (resident) scopesByResident.set(resident, "listUnacknowledged");
    }
    for (const [id, scope] of scopesByResident) await this.processInbox(tx, id, scope);
  }

  private async processInbox(tx: Tx, id: string, scope: InboxScope): Promise<void> {
    const resident = await getAgentById(tx, id);
    const { residentConfig, revokedAt } = resident;
    if (!residentConfig || revokedAt !== null) return;
    for (let after = 0, hasMore = true; hasMore;) {
      const stubs = await tx.relayMessages[scope]({ inbox: id, after, limit: MESSAGES_PER_READ });
      hasMore = stubs.length === MESSAGES_PER_READ;
      for (const { number } of stubs) {
        after = number;
        const relayMessage = await tx.relayMessages.find(number);
        if (!relayMessage) continue;
        const delivery = { tx, now: this.clock.now(), resident, relayMessage };
        const { started, retryAt } = await handleRelayMessage(
          delivery,
          copyJson(residentConfig),
          this.targetResolver,
        ).catch((cause) => {
          // Otherwise this message would block the inbox, and roll back each reply that precedes it in a reaction.
          tx.registerRepair(cause, () => this.declineAndLog(delivery, cause));
          throw cause;
        });
        if (started) this.newlyStartedJobs.push(started);
        if (retryAt) this.scheduleRetry(id, retryAt);
      }
    }
  }

  private async declineAndLog(delivery: Delivery, cause: unknown): Promise<void> {
    await declineMessage(delivery, cause);
    const { now, resident, relayMessage } = delivery;
    const { conversationId } = relayMessage;
    this.store.onReactionError(cause, {
      at: now,
      body: { type: "message.stored", agentId: resident.id, conversationId },
    });
  }

  private scheduleRetry(id: string, at: number): void {
    this.retryCancelers.get(id)?.();
    const onTimer = () => {
      this.retryCancelers.delete(id);
      if (this.clock.now() < at) return this.scheduleRetry(id, at);
      this.store
        .write((tx) => this.processInbox(tx, id, "listUnacknowledged"))
        .catch(() => this.scheduleRetry(id, this.clock.now() + MAX_TIMER_MS));
    };
    this.retryCancelers.set(id, this.clock.after(Math.min(at - this.clock.now(), MAX_TIMER_MS), onTimer));
  }

  /**
   * Sends a receipt if the job is still queued. A job that can start on this machine does so in the commit that queues
   * it, so a queued job has to wait.
   */
  private scheduleQueuedReceipt({ id, machine, messageCount }: JobRow): void {
    const reportIfQueued = async (tx: Tx) => {
      const job = await getJobById(tx, id);
      // By now the job may be queued for a later message, which has its own timer.
      if (job?.state === "queued" && job.messageCount === messageCount)
        await reportTurn(tx, job, this.clock.now());
    };
    // The receipt is best-effort: the turn is stored even if this write fails.
    const sendReceipt = () => void this.store.write(reportIfQueued).catch(() => {});
    if (machine === (this.targetResolver.machine ?? "")) sendReceipt();
    else this.clock.after(PEER_CLAIM_TIMEOUT_MS, sendReceipt);
  }
}

async function resolveAgentNames(
  db: Queries,
  projectId: string,
  names: readonly string[],
): Promise<string[]> {
  const projectAgents = await db.agents.listByProject(projectId);
  return names.map((name) => {
    const agent = projectAgents.find(({ handle }) => handle === normalizeName(name));
    if (agent) return agent.name;
    throw createFieldRefusal(
      "NOT_FOUND",
      "from",
      `the resident's project has no agent ${JSON.stringify(name)}. Invite that agent first.`,
    );
  });
}

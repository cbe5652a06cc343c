import { randomUUID } from "node:crypto";
import {
  type Claim,
  type Directives,
  type Ending,
  type HostCalls,
  Refusal,
  shortId,
  type Ticket,
} from "@firefly/api";
import type { Notify } from "./notify";
import type { ConnectMode, ServiceLink } from "./service-link";

interface ActiveClaim {
  claim: Claim;
  reportCount: number;
  notifiedStop: Directives["stop"];
  /** Prevents a renewal that races with `finish` from reporting the attempt as fenced. */
  isFinishing?: boolean;
}

const createStaleFenceError = ({ jobId, fence }: Ticket) =>
  new Refusal(
    "STALE_FENCE",
    `Attempt ${fence} of job ${shortId(jobId)} has ended, or belongs to another chat. Stop working on it: further reports are discarded.`,
  );

/** Connects an open chat to the queue as a host. */
export class ChannelHost {
  private readonly id = randomUUID();
  private readonly activeClaims = new Map<string, ActiveClaim>();
  private announcedJobIds: readonly string[] = [];

  constructor(
    private readonly link: ServiceLink,
    private readonly notify: Notify,
  ) {}

  async claim(): Promise<Claim | null> {
    const { claim } = await this.call("claim", { key: randomUUID() });
    if (claim) this.activeClaims.set(claim.jobId, { claim, reportCount: 0, notifiedStop: null });
    return claim;
  }

  getClaim(ticket: Ticket): Claim {
    return this.getActiveClaim(ticket).claim;
  }

  async report(ticket: Ticket, text: string | undefined): Promise<"pause" | "cancel" | null> {
    const activeClaim = this.getActiveClaim(ticket);
    if (text) {
      const batch = ++activeClaim.reportCount;
      await this.call("observe", { ticket, batch, observations: [{ type: "text", block: batch, text }] });
    }
    const { stop } = await this.call("renew", { ticket });
    if (stop === "fenced") throw createStaleFenceError(ticket);
    return stop;
  }

  async finish(ticket: Ticket, ending: Ending): Promise<void> {
    const activeClaim = this.getActiveClaim(ticket);
    activeClaim.isFinishing = true;
    const { stop } = await this.call("finish", { ticket, ending }).catch((error) => {
      activeClaim.isFinishing = false;
      throw error;
    });
    if (this.activeClaims.get(ticket.jobId) === activeClaim) this.activeClaims.delete(ticket.jobId);
    if (stop === "fenced") throw createStaleFenceError(ticket);
  }

  /** Renews the host's presence and each active claim, and notifies the chat of newly claimable jobs. */
  async renew(connectMode: ConnectMode): Promise<void> {
    const { claimable = [] } = await this.call("renew", {}, connectMode);
    for (const id of claimable.filter((jobId) => !this.announcedJobIds.includes(jobId)))
      this.notify("A job waits for an open chat in this project. To take it, call claim_job.", {
        kind: "job",
        job_id: id,
      });
    this.announcedJobIds = claimable;
    for (const activeClaim of [...this.activeClaims.values()])
      await this.renewClaim(activeClaim, connectMode);
  }

  private async renewClaim(activeClaim: ActiveClaim, connectMode: ConnectMode): Promise<void> {
    const { jobId, fence } = activeClaim.claim;
    const { stop } = await this.call("renew", { ticket: { jobId, fence } }, connectMode);
    if (stop === "fenced" && this.activeClaims.get(jobId) === activeClaim) this.activeClaims.delete(jobId);
    if (stop === null || stop === activeClaim.notifiedStop || activeClaim.isFinishing) return;
    activeClaim.notifiedStop = stop;
    const text =
      stop === "fenced"
        ? createStaleFenceError(activeClaim.claim).message
        : `The owner asks you to ${stop} job ${jobId}. Stop working on it, then call finish_job with the outcome stopped.`;
    this.notify(text, { kind: stop, job_id: jobId, fence: String(fence) });
  }

  private getActiveClaim(ticket: Ticket): ActiveClaim {
    const activeClaim = this.activeClaims.get(ticket.jobId);
    if (activeClaim?.claim.fence !== ticket.fence) throw createStaleFenceError(ticket);
    return activeClaim;
  }

  private call<Name extends keyof HostCalls>(
    name: Name,
    body: HostCalls[Name][0],
    connectMode?: ConnectMode,
  ): Promise<HostCalls[Name][1]> {
    return this.link.call((client) => client.host(this.id, name, body), connectMode);
  }
}

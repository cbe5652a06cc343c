import type { AuditRecord, Job, LiveText } from "@firefly/api";
import {
  type FireflyClient,
  isSettledWithoutAutoResume,
  iteratePages,
  Refusal,
  shortId,
} from "@firefly/api/client";
import type { Session } from "../session";
import { createTimeoutSignal, followAcrossRestarts } from "./stream";

export interface JobFollowerCallbacks {
  onRecord?(record: AuditRecord): void | Promise<void>;
  onText?(text: LiveText): void;
  onJob?(job: Job): void;
}

/**
 * Delivers a job's past and future audit records to `callbacks`, each once and in order, also across a service restart.
 */
export class JobFollower {
  private cursor: string | undefined;

  constructor(
    private readonly session: Session,
    public client: FireflyClient,
    private job: Job,
    private readonly callbacks: JobFollowerCallbacks,
  ) {}

  /** Resolves once the job is finished or needs the operator, or with its current state after `timeoutMs`. */
  async waitUntilSettled(timeoutMs: number = Number.POSITIVE_INFINITY): Promise<Job> {
    if (timeoutMs === 0) return this.refreshJob();
    const timeoutSignal = createTimeoutSignal(timeoutMs);
    await followAcrossRestarts(this.session, this.client, timeoutSignal, (client, signal) =>
      this.listen(client, signal),
    );
    if (timeoutSignal.aborted || isSettledWithoutAutoResume(this.job)) return this.job;
    throw new Refusal(
      "UNAVAILABLE",
      `The connection to the service was lost. The job is stored: firefly show ${shortId(this.job.id)}`,
    );
  }

  /** Returns undefined if the stream ends before the job is finished or needs the operator. */
  private async listen(client: FireflyClient, signal: AbortSignal): Promise<Job | undefined> {
    this.client = client;
    const { onText } = this.callbacks;
    const events = await client.events({ job: this.job.id, text: Boolean(onText), signal });
    if (isSettledWithoutAutoResume(await this.refreshJob())) return this.job;
    for await (const event of events) {
      if (event.type === "text") onText?.(event);
      else if (event.type === "job.activity") await this.readAudit();
      else {
        // Applies the pause from the event itself, since a stopping service may exit before it serves the next request.
        if (event.type === "job.paused" && "state" in event)
          this.job = { ...this.job, state: event.state, reason: event.reason };
        if (isSettledWithoutAutoResume(await this.refreshJob())) return this.job;
      }
    }
    return undefined;
  }

  private async refreshJob(): Promise<Job> {
    // Reads the job first: if it has settled, the audit that is read afterwards is complete.
    this.job = await this.client.get(this.job.id);
    await this.readAudit();
    this.callbacks.onJob?.(this.job);
    return this.job;
  }

  private async readAudit(): Promise<void> {
    const { onRecord } = this.callbacks;
    if (!onRecord) return;
    for await (const { audit } of iteratePages(
      (cursor) => this.client.audit(this.job.id, { cursor }),
      this.cursor,
    )) {
      for (const record of audit) {
        this.cursor = String(record.id);
        await onRecord(record);
      }
    }
  }
}

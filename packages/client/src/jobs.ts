import { randomUUID } from "node:crypto";
import { shortId } from "@firefly/api/wire";
import { sleepUnlessAborted } from "./backoff";
import type { Call, Route } from "./connection";
import { ClientError, createBadResponseError } from "./errors";
import { isUuid } from "./state/config";
import type { HeldJob, HeldJobs } from "./state/held-jobs";

export interface ClaimedJob extends HeldJob {
  prompt: string;
  /** The name of a directory, as specified by the job's submitter. */
  cwd: string | null;
  /** The JSON Schema that the result must match. */
  output_schema?: object;
  /** The job is interrupted if its lease is not renewed within this time. */
  lease_seconds: number;
}

export type JobOutcome = "succeeded" | "failed" | "stopped";

/** `fenced` means that the attempt has ended, and the service accepts nothing more from it. */
export type JobStop = "pause" | "cancel" | "fenced";

interface ClaimResponse {
  claim: {
    jobId: string;
    fence: number;
    name: string | null;
    prompt: string;
    cwd: string | null;
    outputSchema?: object;
  } | null;
  leaseSeconds: number;
}

const RENEW_INTERVAL_MS = 2000;

/** Claims and finishes the jobs addressed to an agent that performs them itself. */
export class Jobs {
  constructor(
    private readonly call: <ResponseBody>(route: Route, call: Call) => Promise<ResponseBody>,
    private readonly heldJobs: HeldJobs,
  ) {}

  /** Claims the next job, or returns null if none is waiting. */
  async claim(): Promise<ClaimedJob | null> {
    const body = { key: randomUUID(), interactive: true };
    const { claim, leaseSeconds } = await this.call<ClaimResponse>("POST host/claim", { body });
    if (!claim) return null;
    const { jobId: id, fence, name, prompt, cwd, outputSchema } = claim;
    if (!isUuid(id) || !Number.isInteger(fence))
      throw createBadResponseError("The response contains no job.");
    this.heldJobs.add({ id, name, fence });
    return { id, name, fence, prompt, cwd, output_schema: outputSchema, lease_seconds: leaseSeconds };
  }

  /**
   * `job` is the job's id, its last twelve digits, or the job's name. The `stopped` outcome confirms a pause or a
   * cancel.
   */
  async finish(job: string, text: string, outcome: JobOutcome = "succeeded"): Promise<string> {
    const heldJobs = this.heldJobs
      .list()
      .find(({ id, name }) => name === job || [id, shortId(id)].includes(job.toLowerCase()));
    if (!heldJobs)
      throw new ClientError(
        "NOT_HELD",
        "This agent has no claim on that job. The job was finished or interrupted, or never claimed.",
      );
    const details = {
      succeeded: { result: text },
      failed: { code: "handler_failed", message: text },
      stopped: {},
    };
    const stop = await this.callWithTicket("finish", heldJobs, {
      ending: { type: outcome, ...details[outcome] },
    });
    this.heldJobs.remove(heldJobs);
    if (stop !== "fenced") return heldJobs.id;
    throw new ClientError(
      "STALE_FENCE",
      "That attempt has already ended: its lease expired, or an earlier call finished it. Keep listen running while you work.",
    );
  }

  /** Renews the lease of every held job until `signal` aborts, and calls `onStop` once for each stop directive. */
  async keepLeased(onStop: (id: string, stop: JobStop) => void, signal: AbortSignal): Promise<void> {
    for (
      let reportedStops: string[] = [];
      !signal.aborted;
      await sleepUnlessAborted(RENEW_INTERVAL_MS, signal)
    ) {
      const stops = [];
      for (const job of this.heldJobs.list()) {
        // Ignore errors, since the listener that runs concurrently reports outages and refusals.
        const stop = await this.callWithTicket("renew", job, {}, { retries: 0, signal }).catch(() => null);
        const isStillHeld = this.heldJobs.list().some(({ id }) => id === job.id);
        if (!stop || !isStillHeld) continue;
        const stopKey = `${job.id} ${job.fence} ${stop}`;
        if (!reportedStops.includes(stopKey)) onStop(job.id, stop);
        stops.push(stopKey);
        if (stop === "fenced") this.heldJobs.remove(job);
      }
      reportedStops = stops;
    }
  }

  private async callWithTicket(
    name: string,
    { id, fence }: HeldJob,
    fields: object,
    call?: Call,
  ): Promise<JobStop | null> {
    const body = { ticket: { jobId: id, fence }, ...fields };
    return (await this.call<{ stop: JobStop | null }>(`POST host/${name}`, { ...call, body })).stop;
  }
}

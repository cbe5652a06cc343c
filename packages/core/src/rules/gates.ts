import type { BackoffPolicy } from "@firefly/api";
import type { GateRow, JobRow } from "@firefly/store";
import type { Outcome } from "../hosts/protocol";
import { enterState, type Pause, pauseJob, requeueJob } from "./state-transition";

export type QuotaGate = "provider" | "all";
export type ProviderPause = Extract<Outcome, { type: "paused" }>;

const MAX_QUOTA_RESUMES = 3;
const MAX_OUTAGE_PAUSES = 8;
/** Allows for clock skew between the provider and this machine. */
const RESET_MARGIN_MS = 5000;
/** No plan has a usage window this long, so a later reset time is treated as invalid. */
const MAX_RESET_DELAY_MS = 366 * 24 * 60 * 60 * 1000;
/** How long a gate stays closed after consecutive outages of its provider. */
export const OUTAGE_BACKOFF: BackoffPolicy = { initialMs: 5000, maxMs: 30 * 60 * 1000, factor: 3 };
/** Added to the rank of an automatically resumed job. Greater than any priority. */
const AUTO_RESUME_RANK_BOOST = 10_000_000;

/** Of the gates that block jobs of `login`, returns the gate that reopens last. */
export function findBlockingGate(login: string, gates: readonly GateRow[]): GateRow | undefined {
  const getReopenTime = ({ reopensAt }: GateRow) => reopensAt ?? Number.MAX_SAFE_INTEGER;
  return gates
    .filter((gate) => gate.holdsAll || gate.name === login)
    .sort((a, b) => getReopenTime(b) - getReopenTime(a))[0];
}

/**
 * Returns the time at which a quota gate reopens, or null if `resetsAt` is missing, in the past or implausibly distant.
 */
export function computeReopenTime(resetsAt: number | undefined, now: number): number | null {
  if (resetsAt === undefined) return null;
  const reopensAt = Math.ceil(resetsAt) + RESET_MARGIN_MS;
  return reopensAt > now && reopensAt < now + MAX_RESET_DELAY_MS ? reopensAt : null;
}

/** False if the prompt was sent and there is no session to resume, since the prompt would then run twice. */
export function canContinue(job: JobRow): boolean {
  return job.sessionId !== null || !job.turnSent;
}

function describeInvalidReset(resetsAt: number | undefined, now: number): string {
  if (resetsAt === undefined) return "no reset time was given";
  return resetsAt <= now
    ? "its reset time had already passed"
    : "its reset time is implausibly far in the future";
}

export function createQuotaPause(
  job: JobRow,
  resetsAt: number | undefined,
  now: number,
  detail?: string,
): Pause {
  const reason = "quota";
  if (computeReopenTime(resetsAt, now) === null)
    return { reason, detail: detail ?? describeInvalidReset(resetsAt, now) };
  if (job.quotaResumes >= MAX_QUOTA_RESUMES)
    return { reason, detail: `it has resumed automatically ${MAX_QUOTA_RESUMES} times already` };
  return { reason, detail, autoResume: canContinue(job) };
}

/**
 * Returns the next state of a running job whose attempt ended with a `paused` outcome. Fails the job after
 * `MAX_OUTAGE_PAUSES` outages.
 */
export function pauseForProvider(
  job: JobRow,
  { reason, message, resetsAt }: ProviderPause,
  now: number,
): JobRow {
  if (reason === "quota") return pauseJob(job, now, createQuotaPause(job, resetsAt, now, message));
  if (reason !== "unavailable") return pauseJob(job, now, { reason, detail: message });
  if (job.outages < MAX_OUTAGE_PAUSES) {
    return pauseJob({ ...job, outages: job.outages + 1 }, now, {
      reason,
      detail: message,
      autoResume: canContinue(job),
    });
  }
  const errorMessage = `The provider was still unavailable after ${MAX_OUTAGE_PAUSES} pauses${message ? `: ${message}` : "."}`;
  return {
    ...enterState(job, "failed", now),
    error: { code: "provider_unavailable", message: errorMessage },
  };
}

/** Requeues a paused job with a rank above every job that has not started yet. */
export function autoResumeJob(job: JobRow, now: number): JobRow {
  const quotaResumes = job.quotaResumes + (job.reason === "quota" ? 1 : 0);
  return requeueJob({ ...job, quotaResumes, rank: job.priority + AUTO_RESUME_RANK_BOOST }, now);
}

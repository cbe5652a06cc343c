import type { Ticket } from "@firefly/api";
import { LIVE_STATES, quoteInput, Refusal } from "@firefly/api";
import type { AttemptSummary, JobRow, Queries } from "@firefly/store";
import { closest, distance } from "fastest-levenshtein";
import { parseRowNumber } from "../numbered-id";
import { createStaleFenceRefusal, isCurrentAttempt, type RunningJob, toAttemptRow } from "../rules/attempt";
import { isVisibleTo } from "../rules/visibility";

const JOBS_SEARCHED_FOR_TYPO = 100;

/**
 * Finds a job by id, short id or name. Another application's job is reported as not found. A null `application` is the
 * owner, who can find any job.
 */
export async function findJob(db: Queries, reference: string, application: string | null): Promise<JobRow> {
  const jobById = await getJobById(db, reference);
  if (jobById && isVisibleTo(application, jobById)) return jobById;

  // The owner's job names take precedence, so that no application can shadow one.
  const jobByName =
    (await db.jobs.findByName(reference, application)) ??
    (application === null && (await db.jobs.findByName(reference)));
  if (jobByName) return jobByName;
  const nearestName = await findNearestName(db, reference, application);
  const hint = nearestName ? ` The nearest name is ${quoteInput(nearestName)}.` : "";
  throw new Refusal("NOT_FOUND", `No job has the id or name ${quoteInput(reference)}.${hint}`, {
    suggestedActions: [{ code: "list_jobs" }],
  });
}

/** Returns the name that `input` may be a typo of, among the newest jobs that the caller can see. */
async function findNearestName(
  db: Queries,
  input: string,
  application: string | null,
): Promise<string | undefined> {
  const newestJobs = await db.jobs.list({
    before: Number.MAX_SAFE_INTEGER,
    limit: JOBS_SEARCHED_FOR_TYPO,
    application: application ?? undefined,
  });
  const names = newestJobs.flatMap(({ name }) => name ?? []);
  if (names.length === 0) return undefined;
  const nearest = closest(input, names);
  return distance(input, nearest) <= Math.ceil(nearest.length / 3) ? nearest : undefined;
}

export async function getJobById(db: Queries, idOrShortId: string): Promise<JobRow | undefined> {
  const number = parseRowNumber(idOrShortId);
  const job = number === undefined ? undefined : await db.jobs.find(number);
  return job?.id.endsWith(idOrShortId.toLowerCase()) ? job : undefined;
}

/** Returns the job if `ticket` is for its live attempt on `hostId`. Otherwise throws `STALE_FENCE`. */
export async function loadFencedJob(db: Queries, ticket: Ticket, hostId: string): Promise<RunningJob> {
  const job = await getJobById(db, ticket.jobId);
  if (!isCurrentAttempt(job, ticket, hostId)) throw createStaleFenceRefusal(ticket);
  return job;
}

/** Lists every job that has a live attempt. */
export async function listLiveJobs(db: Queries): Promise<RunningJob[]> {
  const jobs: JobRow[] = [];
  for (const state of LIVE_STATES) jobs.push(...(await db.jobs.listByState(state)));
  return jobs.filter((job): job is RunningJob => job.live !== null);
}

/** Reloads each job just before yielding it, because a change to one job can change the jobs that depend on it. */
export async function* reloadJobs(db: Queries, jobs: readonly JobRow[]): AsyncIterable<JobRow> {
  for (const job of jobs) yield (await db.jobs.find(job.number)) ?? job;
}

/** Lists up to `limit` of the job's attempts whose number is greater than `after`, including its live attempt. */
export async function listAttempts(
  db: Queries,
  job: JobRow,
  after: number,
  limit: number,
): Promise<AttemptSummary[]> {
  const { live, attemptCount } = job;
  const endedAttempts = await db.attempts.list(job.number, Math.min(after, attemptCount), limit);
  const shouldAppendLive =
    live && after + endedAttempts.length === attemptCount - 1 && endedAttempts.length < limit;
  return shouldAppendLive ? [...endedAttempts, toAttemptRow({ ...job, live })] : endedAttempts;
}

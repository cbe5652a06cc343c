import {
  hasFailed,
  isRefusal,
  type Job,
  LIMITS,
  type Period,
  parseDuration,
  type Report,
  type ReportQuery,
  type Timeline,
  type Usage,
} from "@firefly/api";
import type { Queue } from "@firefly/core";
import { addUsage, type Clock } from "@firefly/core/internal";
import { withReviewSteps } from "./review-steps";
import { triageJobs } from "./triage";

const MAX_REPORT_JOBS = 1000;
const TIMELINE_LIMITS = { scannedJobs: 200, jobs: 12, attempts: 20 };

function getPeriodStart({ since, last = "24h" }: Period, clock: Clock): Date {
  return new Date(since ?? clock.now() - (parseDuration(last) ?? 0));
}

/** Returns the failed dependencies that block any of `jobs` and are not in `jobs`. */
async function listFailedDependencies(queue: Queue, jobs: readonly Job[]): Promise<Job[]> {
  const blockedJobs = jobs.filter(({ remedy, state }) => remedy !== null || state === "paused");
  const dependencyIds = new Set(blockedJobs.flatMap(({ after }) => after));
  const unlistedIds = dependencyIds.difference(new Set(jobs.map(({ id }) => id)));
  const failedJobs: Job[] = [];
  for (const id of unlistedIds) {
    // An archived job blocks nothing.
    const job = await queue
      .get(id)
      .catch((error) => (isRefusal(error, "NOT_FOUND") ? undefined : Promise.reject(error)));
    if (job && hasFailed(job.state)) failedJobs.push(job);
  }
  return failedJobs;
}

/** Returns the jobs that changed since `since`, plus all currently unfinished jobs of any age. */
async function listReportJobs(queue: Queue, since: Date): Promise<{ jobs: Job[]; truncated: boolean }> {
  const recent = await queue.listChangedSince(since, MAX_REPORT_JOBS + 1);
  const unfinished = await Promise.all(
    (["paused", "running", "queued"] as const).map((state) => queue.list({ state, limit: LIMITS.pageItems })),
  );
  const allJobs = [...recent.slice(0, MAX_REPORT_JOBS), ...unfinished.flatMap((page) => page.jobs)];
  return {
    jobs: [...new Map(allJobs.map((job) => [job.id, job])).values()],
    truncated: recent.length > MAX_REPORT_JOBS || unfinished.some(({ next }) => next !== null),
  };
}

export async function buildReport(queue: Queue, clock: Clock, query: ReportQuery): Promise<Report> {
  const since = getPeriodStart(query, clock);
  const { jobs, truncated } = query.job
    ? { jobs: [await queue.get(query.job)], truncated: false }
    : await listReportJobs(queue, since);
  const { gates, usage } = await queue.status();
  const { needsYou, underWay } = triageJobs(
    query.job ? jobs : [...jobs, ...(await listFailedDependencies(queue, jobs))],
  );
  // Dismissing an old job updates it, but must not count its tokens again.
  const countedJobs = jobs.filter(({ dismissed, createdAt }) => !dismissed || new Date(createdAt) >= since);

  return {
    since: since.toISOString(),
    approvals: await queue.approvals(),
    gates,
    needsYou,
    succeeded: await withReviewSteps(
      queue,
      jobs.filter(({ state }) => state === "succeeded"),
    ),
    underWay,
    canceled: jobs.filter(({ state }) => state === "canceled").length,
    truncated,
    tokens: countedJobs.reduce<Usage | null>(
      (sum, job) => (job.usage ? addUsage(sum, job.usage) : sum),
      null,
    ),
    usage,
  };
}

export async function buildTimeline(queue: Queue, clock: Clock, query: Period): Promise<Timeline> {
  const since = getPeriodStart(query, clock);
  const startedJobs = (await queue.listChangedSince(since, TIMELINE_LIMITS.scannedJobs)).filter(
    ({ attemptCount }) => attemptCount > 0,
  );
  const jobs = [];
  for (const job of startedJobs.slice(0, TIMELINE_LIMITS.jobs).sort((a, b) => a.id.localeCompare(b.id))) {
    const cursor = String(Math.max(job.attemptCount - TIMELINE_LIMITS.attempts, 0));
    jobs.push({ job, attempts: (await queue.attempts(job.id, { cursor })).attempts });
  }
  return { since: since.toISOString(), jobs };
}

import {
  formatStepsWithCommands,
  isSettledWithoutAutoResume,
  isTerminal,
  type Job,
  listNextSteps,
  type NextStep,
  type Report,
} from "@firefly/api";

const sortOldestFirst = (jobs: readonly Job[]) => jobs.toSorted((a, b) => a.id.localeCompare(b.id));

/**
 * Returns the terminal jobs that a later job with the same name, target and directory has replaced, and that no
 * unfinished job depends on.
 */
function findReplacedJobs(jobs: readonly Job[]): Set<Job> {
  const namedJobs = jobs.filter(({ name, runId }) => name !== null && runId === null);
  const getJobKey = ({ name, on, worktree, cwd }: Job) =>
    JSON.stringify([name, on, worktree?.repository ?? cwd]);
  const latestJobByKey = new Map(
    namedJobs.toSorted((a, b) => a.createdAt.localeCompare(b.createdAt)).map((job) => [getJobKey(job), job]),
  );
  const dependencyIds = new Set(jobs.flatMap(({ state, after }) => (isTerminal(state) ? [] : after)));
  return new Set(
    namedJobs.filter(
      (job) =>
        isTerminal(job.state) && latestJobByKey.get(getJobKey(job)) !== job && !dependencyIds.has(job.id),
    ),
  );
}

/** Returns the next step, keyed by job id, for each queued job that cannot start or that depends on such a job. */
function findBlockedJobs(jobs: readonly Job[]): Map<string, NextStep[]> {
  const nextStepById = new Map<string, NextStep[]>();
  for (const job of jobs) if (job.remedy) nextStepById.set(job.id, listNextSteps(job));
  const queuedJobs = jobs.filter(({ state }) => state === "queued");
  // The iterator also visits keys added during the loop, so transitive dependents are included.
  for (const blockedId of nextStepById.keys()) {
    for (const { id, after } of queuedJobs) {
      if (nextStepById.has(id) || !after.includes(blockedId)) continue;
      nextStepById.set(id, [
        {
          text: "It waits for a job that cannot start",
          suggestedActions: [{ code: "show_job", jobId: blockedId }],
        },
      ]);
    }
  }
  return nextStepById;
}

/**
 * Splits the open jobs into those that need the operator (`needsYou`) and those that progress unattended (`underWay`).
 */
export function triageJobs(jobs: readonly Job[]): Pick<Report, "needsYou" | "underWay"> {
  const isClosed = ({ state, dismissed }: Job) => state === "succeeded" || state === "canceled" || dismissed;
  const replacedJobs = findReplacedJobs(jobs);
  const openJobs = jobs.filter(
    (job) => !isClosed(job) && !replacedJobs.has(job) && job.approvals.length === 0,
  );
  const nextStepByBlockedId = findBlockedJobs(openJobs);
  // Root causes come first, so that a long list of dependents cannot push them out of the report.
  const stalledJobs = [
    ...openJobs.filter(isSettledWithoutAutoResume),
    ...sortOldestFirst(openJobs.filter(({ id }) => nextStepByBlockedId.has(id))),
  ];
  return {
    needsYou: stalledJobs.map((job) => ({
      job,
      next: formatStepsWithCommands(nextStepByBlockedId.get(job.id) ?? listNextSteps(job)),
    })),
    underWay: openJobs.filter((job) => !isSettledWithoutAutoResume(job) && !nextStepByBlockedId.has(job.id)),
  };
}

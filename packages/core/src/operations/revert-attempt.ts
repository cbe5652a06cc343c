import type { JobRow, Tx } from "@firefly/store";
import { endAttempt } from "../rules/attempt";
import { withProgress } from "../rules/progress";
import { enterState } from "../rules/state-transition";
import { resumeIfReopened } from "./gates";
import { saveJob } from "./save-job";

/**
 * Reverts the start of an attempt whose claim no host received, so that the attempt does not count. `queued` and
 * `started` are the job before and after that start. A pause or cancel that was requested in between takes effect.
 */
export async function revertAttempt(tx: Tx, queued: JobRow, started: JobRow, now: number): Promise<void> {
  const runningJob = await tx.jobs.find(queued.number);
  if (!runningJob?.live || runningJob.live.isRedelivered) return;
  // A revert frees the attempt's number, so a retry of it must not match a later attempt by that number alone.
  if (
    runningJob.attemptCount !== started.attemptCount ||
    runningJob.live.startedAt !== started.live?.startedAt
  )
    return;

  const { attemptCount, holdsDirectory, rank, resultPreview } = queued;
  let job: JobRow = { ...runningJob, live: null, attemptCount, holdsDirectory, rank, resultPreview };
  if (job.runId !== null) job = withProgress(job, { isPromptRendered: true });
  const nextJob =
    job.state === "running" ? enterState(job, "queued", now) : endAttempt(job, { type: "stopped" }, now);
  await saveJob(tx, runningJob, nextJob);
  if (nextJob.autoResume) await resumeIfReopened(tx, nextJob, now);
}

import { setTimeout as sleep } from "node:timers/promises";
import { type FireflyClient, isSettled, type Job } from "@firefly/api";
import type { ToolCall } from "../server";
import { waitWithProgress } from "../tool";
import type { JobContext } from "./job-context";

/** The polling interval for approval requests, which do not end the service's long poll. */
const POLL_SECONDS = 5;
/** The polling interval for a paused job, for which the service's long poll returns immediately. */
const PAUSED_POLL_INTERVAL_MS = 500;

/**
 * Returns the job once it has settled or needs an approval, or after `seconds`. A pause that ends automatically before
 * the deadline, such as for a restart, does not end the wait.
 */
export async function waitForJobUpdate(
  id: string,
  seconds: number,
  context: JobContext,
  call: ToolCall,
): Promise<Job> {
  const deadline = Date.now() + seconds * 1000;
  let job = await context.call((client) => client.get(id));
  const isResumingBeforeDeadline = () => job.resumesAt !== null && Date.parse(job.resumesAt) < deadline;
  const hasUpdate = () => (isSettled(job.state) && !isResumingBeforeDeadline()) || job.approvals.length > 0;
  if (hasUpdate()) return job;

  async function pollUntilUpdate(signal: AbortSignal): Promise<void> {
    const fetchJob = (client: FireflyClient) =>
      client
        .get(job.id, { wait: POLL_SECONDS, signal })
        .catch((error) => (signal.aborted ? job : Promise.reject(error)));
    while (!signal.aborted && !hasUpdate()) {
      if (isSettled(job.state)) await sleep(PAUSED_POLL_INTERVAL_MS);
      job = await context.call(fetchJob);
    }
  }
  await waitWithProgress(call, seconds, () => job.waiting ?? job.state, pollUntilUpdate);
  return hasUpdate() ? job : context.call((client) => client.get(job.id));
}

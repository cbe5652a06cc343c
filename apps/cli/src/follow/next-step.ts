import type { Job, Success } from "@firefly/api";
import {
  type ActionFormatter,
  type FireflyClient,
  formatStepsWithCommands,
  hasSucceededOnBranch,
  listBranchNotes,
  listNextSteps,
  sanitizeLine,
} from "@firefly/api/client";

/** Returns the report entry of `job` if it has succeeded on a branch. */
export async function findSuccessEntry(client: FireflyClient, job: Job): Promise<Success | undefined> {
  if (!hasSucceededOnBranch(job)) return undefined;
  return (await client.report({ job: job.id })).succeeded[0];
}

/** Formats the next step for `job`: how to resume it, or how to merge its work. */
export function formatNextStep(
  job: Job,
  success: Success | undefined,
  formatAction?: ActionFormatter,
): string | null {
  if (!success) return formatStepsWithCommands(listNextSteps(job), formatAction);
  const { branch, next } = success;
  const step = next && branch !== "unfinished" ? [sanitizeLine(`To merge its work: ${next}`)] : [];
  return [...step, ...listBranchNotes(success)].join("\n") || null;
}

export async function fetchNextStep(
  client: FireflyClient,
  job: Job,
  formatAction?: ActionFormatter,
): Promise<string | null> {
  return formatNextStep(job, await findSuccessEntry(client, job), formatAction);
}

import { type Attention, formatPaths, type PathSample, samplePaths } from "@firefly/api";
import type { JobRow } from "@firefly/store";
import type { RunningJob } from "./attempt";

/** The job keeps only the latest attention items. The audit keeps all of them. */
export const MAX_ATTENTION_ITEMS = 20;

export function withAttention<Job extends JobRow>(
  job: Job,
  kind: Attention["kind"],
  { tool, summary }: Pick<Attention, "tool" | "summary">,
): Job {
  const item: Attention = { kind, attempt: job.attemptCount, tool, summary };
  return { ...job, attention: [...(job.attention ?? []), item].slice(-MAX_ATTENTION_ITEMS) };
}

/** Replaces the `not_captured` attention items of earlier attempts, since a later attempt may have resolved them. */
export function withUncapturedWork(
  job: RunningJob,
  repositories: readonly string[],
  localOutput?: PathSample,
): RunningJob {
  const summaries = [
    repositories.length > 0 &&
      `Work in a nested repository or submodule is in no diff or branch, only in its directory: ${formatPaths(samplePaths(repositories))}`,
    localOutput && `These files are in no diff or branch, only in its worktree: ${formatPaths(localOutput)}`,
  ];
  let next = { ...job, attention: job.attention?.filter(({ kind }) => kind !== "not_captured") ?? null };
  for (const summary of summaries)
    if (summary) next = withAttention(next, "not_captured", { tool: "git", summary });
  return next;
}

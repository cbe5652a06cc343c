import type { JobSite } from "@firefly/api";
import type { JobRow } from "@firefly/store";
import { copyJson } from "../copy-json";
import { getDevice } from "../rules/workspace";

/** Returns undefined for a job that has no directory, or that runs on a worker. */
export function getJobSite(job: JobRow): JobSite | undefined {
  const { id: jobId, cwd, options, progress } = job;
  if (cwd === null || getDevice(job)) return undefined;
  const { scratch, worktree, path, environment } = options ?? {};
  return {
    jobId,
    cwd,
    scratch,
    worktree,
    path,
    environment: copyJson(environment),
    baseline: progress?.baseline,
  };
}

/**
 * Whether the job is running, or a later diff would read its snapshots. A job that changed nothing takes a new baseline
 * instead.
 */
export function needsSnapshots({ live, progress }: JobRow): boolean {
  return (
    live !== null ||
    (progress?.baseline !== undefined && (!progress.baseline.end || progress.changes?.files !== 0))
  );
}

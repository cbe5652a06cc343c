import {
  iteratePages,
  type Job,
  type JobPage,
  type JobQuery,
  type JobState,
  LIMITS,
  LIVE_STATES,
} from "@firefly/api";
import { isWithin } from "@firefly/api/node";

/** The queue, or a client of its API. */
interface JobLister {
  list(query: JobQuery): Promise<JobPage>;
}

export async function findFirstJob(
  states: readonly JobState[],
  lister: JobLister,
  predicate: (job: Job) => boolean,
): Promise<Job | undefined> {
  for (const state of states) {
    for await (const { jobs } of iteratePages((cursor) =>
      lister.list({ state, cursor, limit: LIMITS.pageItems }),
    )) {
      const match = jobs.find(predicate);
      if (match) return match;
    }
  }
  return undefined;
}

/** Finds another live job whose directory is `directory`, an ancestor of it or a descendant of it. */
export function findOverlappingJob(
  { id }: Job,
  directory: string,
  lister: JobLister,
): Promise<Job | undefined> {
  return findFirstJob(LIVE_STATES, lister, (other) => {
    const otherDirectory = other.worktree?.path ?? other.cwd;
    return (
      other.id !== id &&
      otherDirectory !== null &&
      (isWithin(otherDirectory, directory) || isWithin(directory, otherDirectory))
    );
  });
}

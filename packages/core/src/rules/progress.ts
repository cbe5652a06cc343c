import type { JobRow, Progress } from "@firefly/store";

/** Merges `change` into `job.progress`. An undefined value clears that field. */
export function withProgress<Job extends JobRow>(job: Job, change: Progress): Job {
  return { ...job, progress: { ...job.progress, ...change } };
}

function clearTurnProgress({ progress }: JobRow): JobRow["progress"] {
  return progress && { ...progress, hasAnswer: undefined, feedback: undefined, fixes: undefined };
}

/** Returns a copy of `job` with the state of the current turn cleared. */
export function resetTurn(job: JobRow): JobRow {
  return { ...job, progress: clearTurnProgress(job), turnSent: false };
}

/** Marks the current turn as answered and advances to the next message. */
export function advanceTurn(job: JobRow): JobRow {
  const { turnEnd } = job;
  return {
    ...job,
    progress: clearTurnProgress(job),
    turnSent: false,
    answered: turnEnd,
    turnEnd: turnEnd + 1,
  };
}

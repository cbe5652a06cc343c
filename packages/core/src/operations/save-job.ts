import {
  type AuditEntry,
  type EventBody,
  getErrorMessage,
  isRefusal,
  isTerminal,
  type JobError,
} from "@firefly/api";
import { hasStoredCounter, type JobRow, type Tx } from "@firefly/store";
import { parseRowNumber } from "../numbered-id";
import { toAttemptRow } from "../rules/attempt";
import { withProgress } from "../rules/progress";
import { enterState } from "../rules/state-transition";
import { recountStep } from "./save-run";

export function emitForJob(tx: Tx, job: JobRow, body: EventBody): void {
  tx.emit({ at: job.updatedAt, dueAt: job.dueAt, application: job.application ?? undefined, body });
}

export function emitState(tx: Tx, job: JobRow): void {
  emitForJob(tx, job, { type: `job.${job.state}`, jobId: job.id, state: job.state, reason: job.reason });
}

export async function saveJob(tx: Tx, before: JobRow, after: JobRow): Promise<void> {
  await tx.jobs.update(after);
  if (hasStoredCounter(before.state)) await tx.jobs.adjustCounter(before.state, -1);
  if (hasStoredCounter(after.state)) await tx.jobs.adjustCounter(after.state, 1);
  const shouldEmitState =
    after.state !== before.state ||
    after.reason !== before.reason ||
    after.autoResume !== before.autoResume ||
    after.partition !== before.partition;
  if (shouldEmitState) emitState(tx, after);
  if (after.state === "succeeded" && after.progress?.isAwaited) await releaseDependants(tx, after);
  if (after.runId !== null) await recountStep(tx, before, after);
}

async function releaseDependants(tx: Tx, { number, updatedAt: now }: JobRow): Promise<void> {
  for (const edge of await tx.dependencies.listDependents(number)) {
    const job = edge.isMet ? undefined : await tx.jobs.find(edge.job);
    if (!job) continue;
    const nextJob = withProgress(job, { blockers: (job.progress?.blockers ?? 1) - 1 });
    await isolateJob(tx, job, now, () =>
      saveJob(tx, job, job.state === "queued" ? enterState(nextJob, "queued", now) : nextJob),
    );
  }
  await tx.dependencies.markMet(number);
}

/**
 * Runs `work` for one job in a command that serves many. If `work` throws, the command is rolled back, `job` fails with
 * that error, and the command runs again. So the command must be safe to repeat.
 */
export async function isolateJob<Result>(
  tx: Tx,
  job: JobRow,
  now: number,
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    tx.registerRepair(cause, () => failJob(tx, job.number, cause, now));
    throw cause;
  }
}

async function failJob(tx: Tx, jobNumber: number, cause: unknown, now: number): Promise<void> {
  const job = await tx.jobs.find(jobNumber);
  // Otherwise the command would be repeated indefinitely.
  if (!job || isTerminal(job.state)) throw cause;
  const error: JobError = isRefusal(cause, "TOO_LARGE")
    ? { code: "prompt_too_large", message: cause.message }
    : { code: "internal", message: `The queue could not process this job: ${getErrorMessage(cause)}` };
  const { live } = job;
  if (live)
    await tx.attempts.insert(toAttemptRow({ ...job, live }, { outcome: { type: "failed", ...error }, now }));
  // A missing run may be the cause. `saveJob` then has no counts to update, and it never stores `runId`.
  const run = job.runId === null ? undefined : await tx.runs.find(parseRowNumber(job.runId) ?? 0);
  await saveJob(tx, job, { ...enterState(job, "failed", now), live: null, error, runId: run?.id ?? null });
}

export function appendAudit(tx: Tx, job: JobRow, entry: AuditEntry, now: number): Promise<number> {
  return tx.audit.append({ job: job.number, attempt: job.attemptCount, at: now, entry });
}

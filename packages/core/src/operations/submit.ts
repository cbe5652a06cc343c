import { isTerminal, type JobRequest, Refusal, shortId } from "@firefly/api";
import type { JobRow, Tx } from "@firefly/store";
import type { IdGenerator } from "../numbered-id";
import { createJob, type NewJob } from "../rules/create";
import { getPartition } from "../rules/partitions";
import { withProgress } from "../rules/progress";
import { canReuseWorkspace, getSharedWorkspace, type Placement, planWorkspace } from "../rules/workspace";
import { findJob } from "./find-job";
import { emitState } from "./save-job";

export interface Submission {
  request: JobRequest;
  placement: Placement;
  application: string | null;
  newId: IdGenerator;
  briefing?: string;
}

export async function submitJob(tx: Tx, submission: Submission, now: number): Promise<JobRow> {
  const { request, placement, application, newId, briefing } = submission;
  const { name, after } = request;
  if (name) await assertNameAvailable(tx, name, application);
  const needs: JobRow[] = [];
  for (const reference of [after ?? []].flat()) needs.push(await findJob(tx, reference, application));

  const number = await tx.jobs.getNextNumber();
  const id = newId(number, now);
  const isNameUnique =
    name !== undefined && placement.planLocalWorkspace !== undefined && !(await tx.jobs.findByName(name));
  const workspace =
    needs[0] && placement.cwd === null && canReuseWorkspace(needs[0], placement.on)
      ? getSharedWorkspace(needs[0])
      : planWorkspace(placement, { id, name, isNameUnique });
  return insertJob(tx, { number, id, application, request, placement, workspace, briefing }, needs, now);
}

export async function insertJob(
  tx: Tx,
  draft: NewJob,
  needs: readonly JobRow[],
  now: number,
): Promise<JobRow> {
  if (needs.length > 0)
    draft.progress = { ...draft.progress, blockers: await insertDependencies(tx, draft.number, needs) };
  const job = createJob(draft, now);
  await tx.jobs.insert(job);
  await tx.messages.insert({ job: job.number, number: 1, text: draft.request.prompt, createdAt: now });
  emitState(tx, job);
  return job;
}

/** Inserts the dependency edges from `job` to `needs`, and returns how many of those jobs have not succeeded yet. */
async function insertDependencies(tx: Tx, job: number, needs: readonly JobRow[]): Promise<number> {
  let blockerCount = 0;
  for (const dependency of new Map(needs.map((need) => [need.number, need])).values()) {
    const isMet = dependency.state === "succeeded";
    if (!isMet) blockerCount += 1;
    await tx.dependencies.insert({ job, needs: dependency.number, isMet });
    if (!dependency.progress?.isAwaited) await tx.jobs.update(markAwaited(dependency));
  }
  return blockerCount;
}

/** An awaited job stays on its machine, which can change its partition. */
function markAwaited(job: JobRow): JobRow {
  const nextJob = withProgress(job, { isAwaited: true });
  return { ...nextJob, partition: nextJob.partition && getPartition(nextJob) };
}

/**
 * A name refers to its newest job, so a second unfinished job with that name would make the first unreachable by name.
 */
async function assertNameAvailable(tx: Tx, name: string, application: string | null): Promise<void> {
  const jobWithSameName = await tx.jobs.findByName(name, application);
  if (!jobWithSameName || isTerminal(jobWithSameName.state)) return;
  const message = `Job ${shortId(jobWithSameName.id)} is already named "${name}" and is ${jobWithSameName.state}. Choose another name.`;
  throw new Refusal("NAME_TAKEN", message);
}

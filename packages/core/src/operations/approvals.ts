import {
  type Approval,
  listNextSteps,
  quoteInput,
  Refusal,
  SHORT_ID_PATTERN,
  type SuggestedAction,
  shortId,
  toIsoTime,
} from "@firefly/api";
import type { Decision, JobRow, OpenApproval, Queries, Tx } from "@firefly/store";
import { filterApprovals, formatApprovalId, listPendingApprovals } from "../rules/approvals";
import { withAttention } from "../rules/attention";
import { resetForManualRun } from "../rules/controls";
import { withProgress } from "../rules/progress";
import { enterState, requeueJob } from "../rules/state-transition";
import { readFullJob } from "../views/job";
import type { Viewer } from "../views/viewer";
import { controlJob } from "./control";
import { findJob, getJobById } from "./find-job";
import { previewStepPrompt } from "./prompt";
import { listDownstreamSteps } from "./runs";
import { appendAudit, emitForJob, saveJob } from "./save-job";

async function buildApprovalView(db: Queries, job: JobRow, approval: OpenApproval): Promise<Approval> {
  const { tool, summary, record, requestedAt } = approval;
  const entry =
    record === undefined ? undefined : (await db.audit.readPage(job.number, record - 1, 1)).records[0]?.entry;
  const request = entry?.type === "approval_request" ? entry : undefined;
  return {
    id: formatApprovalId(job, approval),
    jobId: job.id,
    jobName: job.name,
    cwd: job.cwd,
    tool,
    summary,
    command: request?.command ?? null,
    input:
      request || job.runId === null
        ? request?.input
        : { prompt: await previewStepPrompt(db, job, job.runId) },
    state: "pending",
    requestedAt: toIsoTime(requestedAt),
  };
}

/** Oldest first. */
export async function listApprovals(db: Queries): Promise<Approval[]> {
  const jobs = [...(await db.jobs.listByState("running")), ...(await db.jobs.listByState("paused"))];
  const views = jobs.flatMap((job) =>
    listPendingApprovals(job).map((approval) => buildApprovalView(db, job, approval)),
  );
  return (await Promise.all(views)).sort((a, b) => a.requestedAt.localeCompare(b.requestedAt));
}

const APPROVAL_ID = new RegExp(`^(${SHORT_ID_PATTERN})-(\\d+)$`, "i");

/** `reference` is an approval id, or a job that has exactly one pending approval. */
async function findPendingApproval(
  db: Queries,
  reference: string,
  viewer: Viewer,
): Promise<[JobRow, OpenApproval]> {
  const [, jobId = "", number] = APPROVAL_ID.exec(reference) ?? [];
  const job = (await getJobById(db, jobId)) ?? (await findJob(db, reference, null).catch(() => undefined));
  const listApprovals: SuggestedAction[] = [{ code: "list_approvals" }];
  if (!job)
    throw new Refusal("NOT_FOUND", `There is no approval ${quoteInput(reference)}.`, {
      suggestedActions: listApprovals,
    });

  const [firstApproval, ...others] = listPendingApprovals(job).filter(
    (approval) => number === undefined || approval.number === Number(number),
  );
  if (firstApproval && others.length === 0) return [job, firstApproval];
  const reason = firstApproval
    ? "has several requests waiting, so name one"
    : `is ${job.state}, and has no such request waiting`;
  const nextSteps = firstApproval ? [] : listNextSteps(await readFullJob(db, job, viewer));
  const jobActions = nextSteps.flatMap(({ suggestedActions }) => suggestedActions);
  throw new Refusal("STATE_CONFLICT", `Job ${shortId(job.id)} ${reason}.`, {
    suggestedActions: jobActions.length > 0 ? jobActions : listApprovals,
  });
}

function applyStepDecision(job: JobRow, { allowed }: Decision, now: number): JobRow {
  const clearedJob = filterApprovals(job, () => false);
  return allowed
    ? requeueJob(withProgress(clearedJob, { needsApproval: undefined }), now)
    : enterState(clearedJob, "canceled", now);
}

function applyToolDecision(job: JobRow, approval: OpenApproval, decision: Decision, now: number): JobRow {
  const approvals = job.progress?.approvals?.map((other) =>
    other === approval ? { ...approval, decision } : other,
  );
  const decidedJob = withProgress({ ...job, updatedAt: now }, { approvals });
  if (job.state === "running") return decidedJob;
  // The tool call ended with the attempt, so no tool result will report the denial.
  const jobWithAttention = decision.allowed ? decidedJob : withAttention(decidedJob, "tool_denied", approval);
  return listPendingApprovals(jobWithAttention).length > 0
    ? jobWithAttention
    : requeueJob(resetForManualRun(jobWithAttention, now), now);
}

export async function decideApproval(
  tx: Tx,
  reference: string,
  decision: Decision,
  viewer: Viewer,
  now: number,
): Promise<Approval> {
  const [job, approval] = await findPendingApproval(tx, reference, viewer);
  const view = await buildApprovalView(tx, job, approval);
  const isStep = approval.requestId === undefined;
  const nextJob = isStep
    ? applyStepDecision(job, decision, now)
    : applyToolDecision(job, approval, decision, now);
  await appendAudit(tx, job, { type: "approval_decision", approval: view.id, ...decision }, now);
  emitForJob(tx, nextJob, { type: "approval.decided", jobId: job.id, approval: view.id });
  await saveJob(tx, job, nextJob);
  for (const step of isStep && !decision.allowed ? await listDownstreamSteps(tx, job) : [])
    await controlJob(tx, step, { control: "cancel", by: `the denial of ${job.name}` }, now);
  return { ...view, state: decision.allowed ? "approved" : "denied" };
}

import {
  describeWaitReason,
  formatNextSteps,
  type Job,
  listRemedySteps,
  type Message,
  toIsoTime,
} from "@firefly/api";
import type { JobRow, Queries } from "@firefly/store";
import { copyJson, copyNestedValues } from "../copy-json";
import { findJob } from "../operations/find-job";
import { formatApprovalId, listPendingApprovals } from "../rules/approvals";
import { formatPreview, isTruncated } from "../rules/preview";
import type { Viewer } from "./viewer";
import { getWaitStatus, readWaitContext, type WaitContext } from "./waiting";

/** Returns the number of the last message that was sent to a host. */
function getLastSentMessageNumber(job: JobRow): number {
  return job.turnSent || job.live || job.progress?.fixes ? job.turnEnd : job.answered;
}

export function getDeliveryState(job: JobRow, message: number): Message["delivery"] {
  if (message <= job.answered) return "answered";
  return message <= getLastSentMessageNumber(job) ? "sent" : "held";
}

/** Returns the list representation of `job`, with its prompt and result truncated to previews. */
export function toJobSummary(job: JobRow, waitContext: WaitContext): Job {
  const { waitReason, until } = getWaitStatus(job, waitContext);
  return {
    id: job.id,
    name: job.name,
    state: job.state,
    reason: job.reason,
    waitReason,
    waiting: waitReason && describeWaitReason(waitReason),
    remedy: waitReason && formatNextSteps(listRemedySteps({ id: job.id, waitReason })),
    resumesAt: toIsoTime(until),
    profile: job.profile,
    model: job.options?.model ?? null,
    cwd: job.cwd,
    on: job.on,
    machine: job.machine || null,
    worktree: job.options?.worktree ?? null,
    remoteBranch: job.options?.remote && job.progress?.branch,
    runId: job.runId,
    after:
      waitContext.dependenciesByJob.get(job.number)?.flatMap((dependency) => dependency.job?.id ?? []) ?? [],
    allow: job.options?.allow?.slice() ?? [],
    setup: job.options?.setup ?? null,
    check: job.options?.check ?? null,
    priority: job.priority,
    runAt: toIsoTime(job.runAt),
    until: toIsoTime(job.until),
    prompt: formatPreview(job.promptPreview),
    result: job.resultPreview && formatPreview(job.resultPreview),
    truncated: isTruncated(job.promptPreview) || isTruncated(job.resultPreview),
    error: copyJson(job.error),
    dismissed: job.progress?.isDismissed ?? false,
    attention: job.attention?.slice() ?? [],
    approvals: listPendingApprovals(job).map((approval) => formatApprovalId(job, approval)),
    changes: job.progress?.changes ?? null,
    sessionId: job.sessionId,
    attemptCount: job.attemptCount,
    heldMessages: job.messageCount - Math.max(getLastSentMessageNumber(job), 1),
    usage: job.usage,
    createdAt: toIsoTime(job.createdAt),
    updatedAt: toIsoTime(job.updatedAt),
  };
}

export async function readFullJob(
  db: Queries,
  job: JobRow,
  viewer: Viewer,
  knownPrompt?: string,
): Promise<Job> {
  const view = toJobSummary(job, await readWaitContext(db, [job], viewer));
  if (isTruncated(job.promptPreview))
    view.prompt = knownPrompt ?? (await db.messages.get(job.number, 1)).text;
  if (isTruncated(job.resultPreview)) view.result = await db.attempts.findAnswer(job.number, job.answered);
  view.truncated = false;
  // In a transaction, `job` is the writer's cached row.
  return copyNestedValues(view);
}

/** Returns the owner's view of job `id`, for a caller that has its own transaction. Does not look up devices. */
export async function readJobAsOwner(db: Queries, id: string): Promise<Job> {
  return readFullJob(db, await findJob(db, id, null), { application: null });
}

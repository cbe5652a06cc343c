import { isTerminal, shortId } from "@firefly/api";
import type { JobRow, OpenApproval } from "@firefly/store";
import { withProgress } from "./progress";

export function formatApprovalId(job: JobRow, { number }: Pick<OpenApproval, "number">): string {
  return `${shortId(job.id)}-${number}`;
}

export function listPendingApprovals(job: JobRow): OpenApproval[] {
  return job.progress?.approvals?.filter(({ decision }) => !decision) ?? [];
}

export function getNextApprovalNumber(job: JobRow): number {
  return (job.progress?.approvalCount ?? 0) + 1;
}

export function withApproval<Job extends JobRow>(job: Job, request: Omit<OpenApproval, "number">): Job {
  const number = getNextApprovalNumber(job);
  const approvals = [...(job.progress?.approvals ?? []), { ...request, number }];
  return withProgress(job, { approvals, approvalCount: number });
}

export function filterApprovals<Job extends JobRow>(
  job: Job,
  predicate: (approval: OpenApproval) => boolean,
): Job {
  const approvals = job.progress?.approvals?.filter(predicate);
  return approvals ? withProgress(job, { approvals: approvals.length > 0 ? approvals : undefined }) : job;
}

/**
 * Removes pending requests when the job stops for a reason other than approval. A decided request is kept until it is
 * used or the job is terminal.
 */
export function dropExpiredApprovals(job: JobRow): JobRow {
  const canAwaitApproval = job.state === "running" || job.reason === "approval";
  return filterApprovals(job, ({ decision }) => (decision ? !isTerminal(job.state) : canAwaitApproval));
}

import type { JobRow, Tx } from "@firefly/store";
import { copyJson } from "../copy-json";
import type { ApprovalDecision, Claim } from "../hosts/protocol";
import { isResuming } from "../rules/observe";
import { buildPrompt } from "./prompt";
import { findRun } from "./save-run";

export async function buildClaim(tx: Tx, job: JobRow): Promise<Claim> {
  const { progress } = job;
  const run = job.runId === null ? undefined : await findRun(tx, job.runId);
  return {
    jobId: job.id,
    fence: job.attemptCount,
    name: job.name,
    profile: job.profile,
    cwd: job.cwd,
    prompt: await buildPrompt(tx, job),
    turn: job.turnEnd,
    fixes: progress?.fixes ?? 0,
    sessionId: job.sessionId,
    resuming: isResuming(job),
    writes: job.lockDirectory !== null,
    isSetUp: progress?.isSetUp ?? run?.isSetUp ?? false,
    answer: progress?.hasAnswer ? await tx.attachments.find(job.number, "answer") : undefined,
    baseline: copyJson(progress?.baseline),
    decisions: listDecisions(job),
    ...copyJson(job.options),
  };
}

export function listDecisions(job: JobRow): ApprovalDecision[] {
  return (job.progress?.approvals ?? []).flatMap(({ requestId, fingerprint, tool, summary, decision }) =>
    decision ? { requestId, fingerprint, tool, summary, ...decision } : [],
  );
}

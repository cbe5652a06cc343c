import type { ShellFields } from "@firefly/api";
import type { JobRow, Tx } from "@firefly/store";
import type { ResolveTarget } from "../resolve-target";
import { applyControl } from "../rules/controls";
import { replaceSubmitter } from "../rules/submitter";
import { controlJob } from "./control";

export interface RetryRequest {
  /** The actor, as the audit names it. */
  by: string;
  /**
   * If it has `environment`, replaces the job's stored environment, since the new session belongs to the shell that
   * requests the retry.
   */
  shell: ShellFields;
  resolveTarget: ResolveTarget;
}

export async function retryJob(
  tx: Tx,
  job: JobRow,
  retryRequest: RetryRequest,
  now: number,
): Promise<JobRow> {
  const { by, shell, resolveTarget } = retryRequest;
  const acceptsShell =
    job.on === null && (job.application === null || job.options?.environment !== undefined);
  let retriedJob = job;
  if (shell.environment && acceptsShell) {
    // Throws on a state conflict, which takes precedence over a refusal of `shell`.
    applyControl(job, "retry", now);
    // Without `cwd`, `resolveTarget` starts no process, and so can run inside the transaction.
    retriedJob = replaceSubmitter(
      job,
      await resolveTarget({ prompt: job.promptPreview, profile: job.profile, ...shell }, {}),
    );
    if (retriedJob !== job) await tx.jobs.amend(retriedJob);
  }
  return controlJob(tx, retriedJob, { control: "retry", by }, now);
}

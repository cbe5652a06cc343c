import type { Job } from "@firefly/api";
import { listNextSteps } from "@firefly/api/client";
import type { ReactNode } from "react";
import { useAudit } from "../../api/queries";
import { JobApprovals } from "../../parts/approval";
import { Attention } from "../../parts/effects";
import { JobReason } from "../../parts/job-details";
import { TONES } from "../../ui/state";
import { NextSteps } from "../../ui/suggested-actions";
import { Verbatim } from "../../ui/verbatim";

const CANCELED_ADVICE =
  "The job was canceled, which reverts nothing. Retry starts it again in a new session.";
const RECORD_LIMIT = 10;
const MAX_FAILURE_LINES = 12;

/** Shows the reason for the job's current state, and the next step. */
export function StatusBanner({ job }: { job: Job }): ReactNode {
  if (job.approvals.length > 0) return <JobApprovals jobIds={[job.id]} />;
  const code = job.error?.code;
  const isCanceled = job.state === "canceled";
  if (!isCanceled && !job.waiting && !job.error && job.attention.length === 0) return null;
  return (
    <div className={`banner job-status ${job.state === "succeeded" ? "warning" : TONES[job.state]}`}>
      <JobReason job={job} />
      {(code === "check_failed" || code === "setup_failed") && <FailedOutput job={job} />}
      <Attention job={job} />
      <NextSteps steps={listNextSteps(job)} jobId={job.id} />
      {isCanceled && <p className="muted">{CANCELED_ADVICE}</p>}
    </div>
  );
}

/** Shows the last lines of the failed command's output. The Activity tab has the full output. */
function FailedOutput({ job }: { job: Job }): ReactNode {
  const records = useAudit(job.id, { limit: RECORD_LIMIT }).data ?? [];
  const output = records.find((record) => "passed" in record)?.output.trimEnd();
  return output && <Verbatim text={output.split("\n").slice(-MAX_FAILURE_LINES).join("\n")} />;
}

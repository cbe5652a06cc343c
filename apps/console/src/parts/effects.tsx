import type { Job } from "@firefly/api";
import { ATTENTION_LABELS, sanitizeText } from "@firefly/api/client";
import type { ReactNode } from "react";
import { useAudit } from "../api/queries";
import { LoadMoreButton, QueryLoader } from "../ui/page";
import { Badge } from "../ui/state";
import { Changes, getJobTitle } from "./job-details";

const TOOL_CALL_PAGE_SIZE = 10;

export function Attention({ job }: { job: Job }): ReactNode {
  return job.attention.map(({ kind, tool, summary }, index) => (
    <p key={index} className="attention">
      <Badge tone="warning">{ATTENTION_LABELS[kind]}</Badge> <code>{sanitizeText(`${tool} ${summary}`)}</code>
    </p>
  ));
}

/** Shows the side effects that `job` may already have had. */
export function Effects({ job, isDetailed }: { job: Job; isDetailed: boolean }): ReactNode {
  return (
    <div className="effects">
      <p>
        <strong>{getJobTitle(job)}</strong> <Changes count={job.changes} />
      </p>
      <Attention job={job} />
      {isDetailed && <ToolCalls job={job} />}
    </div>
  );
}

function ToolCalls({ job }: { job: Job }): ReactNode {
  const calls = useAudit(job.id, { kind: "tool_call", limit: TOOL_CALL_PAGE_SIZE });
  const emptyText =
    job.attemptCount === 0
      ? "The job never started."
      : "The job reported no tool call. A plain command can still have side effects.";
  return (
    <QueryLoader query={calls}>
      {(records) => (
        <>
          <p className="muted">{records.length === 0 ? emptyText : "The job's tool calls, latest first:"}</p>
          {records.map(
            (record) =>
              record.type === "tool_call" && (
                <p key={record.id}>
                  <code>{sanitizeText(`${record.tool} ${record.summary}`)}</code>
                </p>
              ),
          )}
          <LoadMoreButton query={calls} />
        </>
      )}
    </QueryLoader>
  );
}

import type { AuditRecord, Job, ToolOutcome } from "@firefly/api";
import {
  describeAuditRecord,
  formatFields,
  OUTCOME_LABELS,
  sanitizeText,
  shortId,
} from "@firefly/api/client";
import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useAudit } from "../../api/queries";
import { getApiClient } from "../../api/session";
import { capitalize } from "../../parts/job-details";
import { formatTimeOfDay } from "../../time/times";
import { ActionButton } from "../../ui/action-button";
import { Checkbox } from "../../ui/fields";
import { LoadMoreButton, QueryLoader, Rows } from "../../ui/page";
import { Badge, humanizeCode, type Tone } from "../../ui/state";
import { Verbatim } from "../../ui/verbatim";

type ToolResult = Extract<AuditRecord, { type: "tool_result" }>;

const PAGE_SIZE = 50;
const OUTCOME_TONES: Record<ToolOutcome, Tone> = {
  ok: "good",
  error: "bad",
  denied: "warning",
  not_run: "neutral",
  unknown: "warning",
};

const getCallKey = ({ attempt, callId }: { attempt: number; callId: string }) => `${attempt} ${callId}`;

async function downloadExport(jobId: string): Promise<void> {
  const chunks = [];
  for await (const chunk of await getApiClient().export(jobId)) chunks.push(chunk);
  const href = URL.createObjectURL(new Blob(chunks, { type: "application/jsonl" }));
  Object.assign(document.createElement("a"), { href, download: `firefly-${shortId(jobId)}.jsonl` }).click();
  URL.revokeObjectURL(href);
}

export function Activity({ job }: { job: Job }): ReactNode {
  const query = useAudit(job.id, { limit: PAGE_SIZE });
  const [isRaw, setRaw] = useState(false);
  // Records load newest first, so a call's result is always loaded no later than the call.
  const results = new Map(
    query.data?.flatMap((record) =>
      record.type === "tool_result" ? [[getCallKey(record), record] as const] : [],
    ),
  );
  return (
    <>
      <div className="toolbar">
        <span className="muted grow">Latest first</span>
        <Checkbox label="Raw record" checked={isRaw} onChange={() => setRaw(!isRaw)} />
        <ActionButton performAction={() => downloadExport(job.id)}>
          <Download /> Export
        </ActionButton>
      </div>
      <QueryLoader query={query}>
        {(records) => (
          <Rows
            items={records.filter(({ type }) => isRaw || type !== "tool_result")}
            empty="No activity yet. Each tool call appears here as it happens."
          >
            {(record) => (
              <li key={record.id} className="entry">
                {isRaw ? (
                  <Verbatim text={JSON.stringify(record, null, 2)} />
                ) : (
                  <Entry
                    record={record}
                    result={record.type === "tool_call" ? results.get(getCallKey(record)) : undefined}
                  />
                )}
              </li>
            )}
          </Rows>
        )}
      </QueryLoader>
      <LoadMoreButton query={query} />
    </>
  );
}

interface EntryContent {
  name?: string;
  summary: string;
  badge?: ReactNode;
  /** The expandable sections' text, keyed by heading. */
  parts?: Record<string, string | undefined>;
}

function toEntryContent(record: AuditRecord, result: ToolResult | undefined): EntryContent {
  switch (record.type) {
    case "tool_call": {
      const badge = result ? (
        <Badge tone={OUTCOME_TONES[result.outcome]}>{capitalize(OUTCOME_LABELS[result.outcome])}</Badge>
      ) : (
        <Badge tone="active">In progress</Badge>
      );
      return {
        name: record.tool,
        summary: record.summary,
        badge,
        parts: { Input: formatFields(record.input), Output: result?.output },
      };
    }
    case "setup":
    case "check": {
      const badge = (
        <Badge tone={record.passed ? "good" : "bad"}>{record.passed ? "Passed" : "Failed"}</Badge>
      );
      return {
        name: humanizeCode(record.type),
        summary: record.command,
        badge,
        parts: { Command: record.command, Output: record.output },
      };
    }
    case "text":
    case "stderr":
    case "feedback":
      return {
        name: humanizeCode(record.type),
        summary: record.text.slice(0, 200),
        parts: { Text: record.text },
      };
    default:
      return { summary: describeAuditRecord(record) ?? humanizeCode(record.type) };
  }
}

function Entry({ record, result }: { record: AuditRecord; result: ToolResult | undefined }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { name, summary, badge, parts } = toEntryContent(record, result);
  const time = (
    <time className="muted timestamp" dateTime={record.at}>
      {formatTimeOfDay(Date.parse(record.at))}
    </time>
  );
  if (!parts)
    return (
      <p className="line aside">
        <span className="muted grow">{capitalize(summary)}</span>
        {time}
      </p>
    );
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="line">
        <strong>{name}</strong>
        <code className="grow clipped">{sanitizeText(summary)}</code>
        {badge}
        {time}
      </summary>
      {isOpen &&
        Object.entries(parts).map(
          ([heading, text]) =>
            text && (
              <div key={heading} className="part">
                <p className="muted">{heading}</p>
                <Verbatim text={text} />
              </div>
            ),
        )}
    </details>
  );
}

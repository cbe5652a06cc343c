import type { AttemptRecord, Job } from "@firefly/api";
import { formatUsage } from "@firefly/api/client";
import type { ReactNode } from "react";
import { type Paged, usePages } from "../../api/queries";
import { getApiClient } from "../../api/session";
import { formatDuration, TimeAgo } from "../../time/times";
import { DefinitionList, LoadMoreButton, QueryLoader, Rows } from "../../ui/page";
import { humanizeCode, StateBadge } from "../../ui/state";

export function useAttempts(jobId: string): Paged<AttemptRecord> {
  return usePages(
    ["job", jobId, "attempts"],
    (cursor) => getApiClient().attempts(jobId, { cursor, limit: 500 }),
    ({ attempts }) => attempts,
  );
}

export function Attempts({ job }: { job: Job }): ReactNode {
  const query = useAttempts(job.id);
  return (
    <>
      <QueryLoader query={query}>
        {(attempts) => (
          <Rows items={attempts} empty="The job has not started yet.">
            {({ number, state, reason, error, host, billing, sessionId, usage, startedAt, endedAt }) => (
              <li key={number} className="stacked">
                <div className="line">
                  <strong>Attempt {number}</strong>
                  <StateBadge state={state} />
                  <span className="muted grow">{error?.message ?? (reason && humanizeCode(reason))}</span>
                </div>
                <DefinitionList
                  entries={{
                    Started: <TimeAgo at={startedAt} />,
                    Took: endedAt && formatDuration(Date.parse(endedAt) - Date.parse(startedAt)),
                    Host: host,
                    Billing: billing,
                    Usage: formatUsage(usage),
                    Session: sessionId && <code>{sessionId}</code>,
                  }}
                />
              </li>
            )}
          </Rows>
        )}
      </QueryLoader>
      <LoadMoreButton query={query} label="Show later attempts" />
    </>
  );
}

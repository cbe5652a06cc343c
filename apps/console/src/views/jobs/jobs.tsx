import type { Job } from "@firefly/api";
import { JOB_STATES, shortId } from "@firefly/api/client";
import { type ReactNode, useEffect, useState } from "react";
import { useSearchParams } from "wouter";
import { usePages } from "../../api/queries";
import { getApiClient } from "../../api/session";
import { Controls } from "../../parts/controls";
import { Changes, JobLink, JobLocation, JobReason } from "../../parts/job-details";
import { TimeAgo } from "../../time/times";
import { Checkbox } from "../../ui/fields";
import { LoadMoreButton, Page, QueryLoader, Rows } from "../../ui/page";
import { humanizeCode, StateBadge } from "../../ui/state";
import { NewJob } from "./new-job";

const PAGE_SIZE = 30;
const DEBOUNCE_MS = 200;

export function Jobs(): ReactNode {
  const [params, setParams] = useSearchParams();
  const state = JOB_STATES.find((jobState) => jobState === params.get("state"));
  const searchInput = params.get("search") ?? "";
  const search = useDebounced(searchInput.trim()) || undefined;
  const jobs = usePages(
    ["jobs", "list", state, search],
    (cursor) => getApiClient().list({ state, search, cursor, limit: PAGE_SIZE }),
    (page) => page.jobs,
  );

  function setFilter(name: string, value: string): void {
    const nextParams = new URLSearchParams(params);
    if (value) nextParams.set(name, value);
    else nextParams.delete(name);
    setParams(nextParams, { replace: true });
  }

  return (
    <Page title="Jobs" actions={<NewJob />}>
      <search className="toolbar">
        <input
          type="search"
          aria-label="Search jobs"
          placeholder="Search"
          maxLength={200}
          value={searchInput}
          onChange={({ target }) => setFilter("search", target.value)}
        />
        <select
          aria-label="State"
          value={state ?? ""}
          onChange={({ target }) => setFilter("state", target.value)}
        >
          <option value="">Every state</option>
          {JOB_STATES.map((jobState) => (
            <option key={jobState} value={jobState}>
              {humanizeCode(jobState)}
            </option>
          ))}
        </select>
      </search>
      <QueryLoader query={jobs}>
        {(loadedJobs) => (
          <JobList
            jobs={loadedJobs}
            empty={
              state || search
                ? "No job matches. Clear the search, or choose another state."
                : "No jobs yet. Start one with New job, or with firefly run."
            }
          />
        )}
      </QueryLoader>
      <LoadMoreButton query={jobs} />
    </Page>
  );
}

/** Returns `text` once it has been unchanged for `DEBOUNCE_MS`. */
function useDebounced(text: string): string {
  const [debouncedText, setDebouncedText] = useState(text);
  useEffect(() => {
    const timer = setTimeout(setDebouncedText, DEBOUNCE_MS, text);
    return () => clearTimeout(timer);
  }, [text]);
  return debouncedText;
}

function JobList({ jobs, empty }: { jobs: readonly Job[]; empty: string }): ReactNode {
  const [selectedIds, setSelectedIds] = useState<readonly string[]>([]);
  // Controls apply only to the selected jobs that are still visible.
  const selectedJobs = jobs.filter(({ id }) => selectedIds.includes(id));
  const toggleSelection = (id: string) =>
    setSelectedIds(
      selectedIds.includes(id) ? selectedIds.filter((otherId) => otherId !== id) : [...selectedIds, id],
    );
  const isAllSelected = selectedJobs.length === jobs.length;
  return (
    <>
      {jobs.length > 0 && (
        <div className="toolbar bulk">
          <Checkbox
            label={selectedJobs.length > 0 ? `${selectedJobs.length} selected` : "Select all"}
            checked={isAllSelected}
            onChange={() => setSelectedIds(isAllSelected ? [] : jobs.map(({ id }) => id))}
          />
          <div className="actions">
            <Controls jobs={selectedJobs} isCounted />
          </div>
        </div>
      )}
      <Rows items={jobs} empty={empty}>
        {(job) => (
          <li key={job.id} className="job" aria-label={job.name ?? undefined}>
            <input
              type="checkbox"
              aria-label={`Select ${job.name ?? shortId(job.id)}`}
              checked={selectedIds.includes(job.id)}
              onChange={() => toggleSelection(job.id)}
            />
            <StateBadge state={job.state} />
            <div className="grow">
              <JobLink job={job} /> <JobLocation job={job} />
              <JobReason job={job} />
            </div>
            <Changes count={job.changes} />
            <span className="muted wide-only">
              {job.on && job.on !== job.profile ? `${job.profile} on ${job.on}` : job.profile}
            </span>
            <code className="muted wide-only">{shortId(job.id)}</code>
            <span className="muted timestamp">
              <TimeAgo at={job.updatedAt} />
            </span>
          </li>
        )}
      </Rows>
    </>
  );
}

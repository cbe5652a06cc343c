import type { Job, Report } from "@firefly/api";
import { describeCheck, selectSuccessesToShow, shouldShowNextStep } from "@firefly/api/client";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { getApiClient } from "../../api/session";
import { AgentList } from "../../parts/agent-list";
import { Approval } from "../../parts/approval";
import { Controls } from "../../parts/controls";
import { Attention } from "../../parts/effects";
import { Changes, JobLink, JobLocation, JobReason } from "../../parts/job-details";
import { MergeInstructions } from "../../parts/merge-instructions";
import { TimeAgo } from "../../time/times";
import { Empty, Page, QueryLoader, Rows, Section } from "../../ui/page";
import { StateBadge } from "../../ui/state";
import { NewJob } from "../jobs/new-job";
import { Gates } from "./gates";
import { Timeline } from "./timeline";
import { Usage } from "./usage";

const PERIODS = { "24h": "Last 24 hours", "3d": "Last 3 days", "7d": "Last 7 days" };
const MAX_SECTION_ROWS = 8;
const MAX_NEEDS_YOU_ROWS = 30;

export function Overview(): ReactNode {
  const [last, setLast] = useState("24h");
  const report = useQuery({
    queryKey: ["jobs", "report", last],
    queryFn: () => getApiClient().report({ last }),
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: "always",
  });
  const periodSelect = (
    <select aria-label="Period" value={last} onChange={({ target }) => setLast(target.value)}>
      {Object.entries(PERIODS).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
  return (
    <Page
      title="Overview"
      actions={
        <>
          {periodSelect}
          <NewJob />
        </>
      }
    >
      <div className="columns">
        <div>
          <QueryLoader query={report}>{(data) => <ReportSections report={data} last={last} />}</QueryLoader>
        </div>
        <div>
          <Gates />
          <Usage tokens={report.data?.tokens ?? null} />
          <Section title="Agents">
            <AgentList />
          </Section>
        </div>
      </div>
    </Page>
  );
}

function JobRow({ job, children }: { job: Job; children?: ReactNode }): ReactNode {
  return (
    <li aria-label={job.name ?? undefined}>
      <StateBadge state={job.state} />
      <div className="grow">
        <JobLink job={job} /> <JobLocation job={job} />
        <JobReason job={job} />
        {children}
      </div>
      <Changes count={job.changes} />
      <span className="muted timestamp">
        <TimeAgo at={job.updatedAt} />
      </span>
      <div className="actions">
        <Controls jobs={[job]} />
      </div>
    </li>
  );
}

function SeeAllLink({ count, shown, state }: { count: number; shown: number; state?: string }): ReactNode {
  return count > shown && <Link href={state ? `/jobs?state=${state}` : "/jobs"}>See all</Link>;
}

function ReportSections({
  report: { approvals, needsYou, underWay, succeeded, truncated },
  last,
}: {
  report: Report;
  last: string;
}): ReactNode {
  const needsYouCount = approvals.length + needsYou.length;
  const shownSuccesses = selectSuccessesToShow(succeeded, MAX_SECTION_ROWS);
  const runningFirst = underWay.toSorted(
    (a, b) => Number(b.state === "running") - Number(a.state === "running"),
  );
  return (
    <>
      <Section
        title="Needs you"
        count={needsYouCount}
        actions={<SeeAllLink count={needsYou.length} shown={MAX_NEEDS_YOU_ROWS} />}
      >
        {needsYouCount === 0 ? (
          <Empty>Nothing needs you.</Empty>
        ) : (
          <ul className="rows">
            {approvals.map((request) => (
              <Approval key={request.id} request={request} />
            ))}
            {needsYou.slice(0, MAX_NEEDS_YOU_ROWS).map(({ job }) => (
              <JobRow key={job.id} job={job}>
                <Attention job={job} />
              </JobRow>
            ))}
          </ul>
        )}
      </Section>
      <Section
        title="In progress"
        count={underWay.length}
        actions={<SeeAllLink count={underWay.length} shown={MAX_SECTION_ROWS} />}
      >
        <Rows
          items={runningFirst.slice(0, MAX_SECTION_ROWS)}
          empty="Nothing is running or queued. Start something with New job."
        >
          {(job) => <JobRow key={job.id} job={job} />}
        </Rows>
      </Section>
      <Section
        title="Succeeded"
        count={succeeded.length}
        actions={<SeeAllLink count={succeeded.length} shown={shownSuccesses.length} state="succeeded" />}
      >
        <Rows items={shownSuccesses} empty="No job has succeeded in this period.">
          {(success) => (
            <JobRow key={success.job.id} job={success.job}>
              {success.job.check && <p className="muted">{describeCheck(success)}</p>}
              <Attention job={success.job} />
              {shouldShowNextStep(success, succeeded) && <MergeInstructions success={success} />}
            </JobRow>
          )}
        </Rows>
        {truncated && <p className="muted">These are the latest jobs only. The Jobs page lists all jobs.</p>}
      </Section>
      <Timeline last={last} />
    </>
  );
}

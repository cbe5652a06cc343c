import type { Job } from "@firefly/api";
import { formatUsage, hasSucceededOnBranch, shortId } from "@firefly/api/client";
import { lazy, type ReactNode, Suspense } from "react";
import { Link, Redirect } from "wouter";
import { useJob } from "../../api/queries";
import { Controls } from "../../parts/controls";
import { Changes, getJobTitle } from "../../parts/job-details";
import { JobMergeInstructions, useSuccess } from "../../parts/merge-instructions";
import { TimeAgo } from "../../time/times";
import { DefinitionList, Loading, Page, QueryLoader } from "../../ui/page";
import { humanizeCode, StateBadge } from "../../ui/state";
import { Activity } from "./activity";
import { Attempts } from "./attempts";
import { Conversation } from "./conversation";
import { StatusBanner } from "./status-banner";

const TABS = {
  conversation: Conversation,
  activity: Activity,
  files: lazy(() => import("./files")),
  attempts: Attempts,
};
const TAB_NAMES = Object.keys(TABS) as (keyof typeof TABS)[];

export default function JobPage({
  reference,
  tab,
}: {
  reference: string;
  tab: string | undefined;
}): ReactNode {
  const query = useJob(reference);
  const activeTab = TAB_NAMES.find((name) => name === tab) ?? "conversation";
  // Events identify a job by its full id, so a short id or a name redirects to that id.
  if (query.data && query.data.id !== reference)
    return <Redirect href={`/jobs/${query.data.id}/${activeTab}`} replace />;
  if (!query.data)
    return (
      <Page title="Job">
        <QueryLoader query={query}>{() => null}</QueryLoader>
      </Page>
    );

  const job = query.data;
  const Tab = TABS[activeTab];
  return (
    <Page
      title={getJobTitle(job)}
      lead={
        <>
          <StateBadge state={job.state} />
          <code className="muted">{shortId(job.id)}</code>
          <Changes count={job.changes} />
        </>
      }
      actions={<Controls jobs={[job]} />}
    >
      <StatusBanner job={job} />
      {hasSucceededOnBranch(job) && <JobMergeInstructions job={job} />}
      <div className="columns">
        <div>
          <nav className="tabs" aria-label="Parts of the job">
            {TAB_NAMES.map((name) => (
              <Link
                key={name}
                href={`/jobs/${job.id}/${name}`}
                aria-current={name === activeTab ? "page" : undefined}
              >
                {humanizeCode(name)}
              </Link>
            ))}
          </nav>
          <Suspense fallback={<Loading />}>
            <Tab job={job} />
          </Suspense>
        </div>
        <aside aria-label="Details">
          <Details job={job} />
        </aside>
      </div>
    </Page>
  );
}

function Details({ job }: { job: Job }): ReactNode {
  const missingResources = useSuccess(job.id, hasSucceededOnBranch(job))?.gone ?? [];
  const renderCode = (text: string | null | undefined) => text && <code>{text}</code>;
  const details = {
    Profile: [job.profile, job.model].filter(Boolean).join(", "),
    On: job.on,
    Repository: renderCode((job.worktree ?? job.remoteBranch)?.repository),
    Branch:
      !missingResources.includes("branch") && renderCode(job.worktree?.branch ?? job.remoteBranch?.name),
    "Based on": renderCode((job.worktree ?? job.remoteBranch)?.baseBranch),
    Directory: !missingResources.includes("folder") && renderCode(job.cwd),
    Workflow: job.runId && <Link href={`/runs/${job.runId}`}>Run {shortId(job.runId)}</Link>,
    After:
      job.after.length > 0 &&
      job.after.map((id) => (
        <Link key={id} href={`/jobs/${id}`}>
          {shortId(id)}{" "}
        </Link>
      )),
    Setup: renderCode(job.setup),
    Check: renderCode(job.check),
    Allowed: renderCode(job.allow.join(", ")),
    Usage: formatUsage(job.usage),
    Created: <TimeAgo at={job.createdAt} />,
  };
  return <DefinitionList entries={details} />;
}

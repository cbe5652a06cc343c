import type { ChangeCount, Job } from "@firefly/api";
import { describeLocation, pluralize, shortId } from "@firefly/api/client";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { Countdown } from "../time/times";

export function getJobTitle({ name, prompt }: Pick<Job, "name" | "prompt">): string {
  return name ?? prompt.trim().slice(0, 120).split("\n")[0] ?? "";
}

export function JobLink({ job }: { job: Pick<Job, "id" | "name" | "prompt"> }): ReactNode {
  return (
    <Link href={`/jobs/${job.id}`} className="title">
      {getJobTitle(job) || shortId(job.id)}
    </Link>
  );
}

export function JobLocation({ job }: { job: Job }): ReactNode {
  return <span className="muted">{describeLocation(job)}</span>;
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Shows why a job is not running, or its error message. */
export function JobReason({ job: { waiting, resumesAt, error } }: { job: Job }): ReactNode {
  const reason = error?.message ?? (waiting && capitalize(waiting));
  return (
    reason && (
      <p className="muted reason">
        {reason}
        {resumesAt && (
          <>
            . It resumes <Countdown to={resumesAt} />
          </>
        )}
      </p>
    )
  );
}

export function Changes({ count }: { count: ChangeCount | null }): ReactNode {
  if (!count?.files) return null;
  return (
    <span className="changes">
      {pluralize(count.files, "file")} <ins>+{count.insertions}</ins> <del>−{count.deletions}</del>
    </span>
  );
}

import type { Job } from "@firefly/api";
import { hasUncapturedWork, sanitizeText, shortId } from "@firefly/api/client";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useAudit } from "../../api/queries";
import { getApiClient } from "../../api/session";
import { Empty, LoadMoreButton, QueryLoader, Rows, Section } from "../../ui/page";
import { Patch } from "./patch";

const MAX_PATCH_CHARS = 500_000;

export default function Files({ job }: { job: Job }): ReactNode {
  // Reading a running job's diff spawns git, so it is polled at an interval rather than refetched on each event.
  const diff = useQuery({
    queryKey: ["diff", job.id, job.attemptCount, job.state],
    queryFn: () => getApiClient().diff(job.id, { limit: MAX_PATCH_CHARS }),
    refetchInterval: job.state === "running" && 5000,
  });
  const writes = useAudit(job.id, { kind: "file_write" });
  const writtenPaths = new Set(
    writes.data?.flatMap((record) => (record.type === "tool_call" ? record.files : [])),
  );
  const toRelativePath = (path: string) =>
    job.cwd && path.startsWith(`${job.cwd}/`) ? path.slice(job.cwd.length + 1) : path;
  return (
    <>
      <Section title="Changes">
        <QueryLoader query={diff}>
          {({ patch, notes, next }) => (
            <>
              {notes.map((note) => (
                <p key={note} className="banner warning">
                  {note}
                </p>
              ))}
              {next && (
                <p className="banner warning">
                  This is only the start of a large patch. For all of it:{" "}
                  <code>firefly diff {shortId(job.id)}</code>
                </p>
              )}
              {patch === "" ? (
                <Empty>
                  {hasUncapturedWork(job) ? "The job's diff is empty." : "The job has changed no file."}
                </Empty>
              ) : (
                <Patch text={patch} />
              )}
            </>
          )}
        </QueryLoader>
      </Section>
      <Section title="Files that its tools wrote" count={writtenPaths.size}>
        <QueryLoader query={writes}>
          {() => (
            <Rows
              items={[...writtenPaths].sort()}
              empty="No tool named a file. What a shell command writes shows only in the changes."
            >
              {(path) => (
                <li key={path}>
                  <code className="grow">{sanitizeText(toRelativePath(path))}</code>
                </li>
              )}
            </Rows>
          )}
        </QueryLoader>
        <LoadMoreButton query={writes} />
      </Section>
    </>
  );
}

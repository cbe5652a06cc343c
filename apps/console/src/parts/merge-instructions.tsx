import type { Job, Success } from "@firefly/api";
import { listBranchNotes, sanitizeLine } from "@firefly/api/client";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { getApiClient } from "../api/session";
import { Copyable } from "../ui/copy";
import { Badge } from "../ui/state";

/** Shows how to merge the work on a job's branch. */
export function MergeInstructions({ success }: { success: Success }): ReactNode {
  const { branch, next } = success;
  const notes = listBranchNotes(success);
  if (branch !== "ready")
    return branch && <p className={branch === "blocked" ? "attention" : "muted"}>{notes.join(" ")}</p>;
  return (
    <>
      {next && <Copyable text={sanitizeLine(next)} label="the merge command" />}
      {notes.map((note) => (
        <p key={note} className="attention">
          <Badge tone="warning">Before you merge</Badge> {note}
        </p>
      ))}
    </>
  );
}

/** Returns the report entry of job `id`, if it has succeeded. */
export function useSuccess(id: string, enabled = true): Success | undefined {
  const { data } = useQuery({
    queryKey: ["jobs", "report of", id],
    queryFn: () => getApiClient().report({ job: id }),
    enabled,
    // A merge happens in a terminal, and emits no event.
    refetchOnWindowFocus: "always",
  });
  return enabled ? data?.succeeded[0] : undefined;
}

export function JobMergeInstructions({ job }: { job: Pick<Job, "id"> }): ReactNode {
  const success = useSuccess(job.id);
  return (
    success?.branch && (
      <div className="job-status">
        <MergeInstructions success={success} />
      </div>
    )
  );
}

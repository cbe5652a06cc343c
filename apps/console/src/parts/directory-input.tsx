import { useQuery } from "@tanstack/react-query";
import { type ComponentProps, type ReactNode, useId } from "react";
import { getApiClient } from "../api/session";
import { Input } from "../ui/fields";

async function listRecentRepositories(): Promise<string[]> {
  const { jobs } = await getApiClient().list();
  return [...new Set(jobs.flatMap(({ worktree }) => worktree?.repository ?? []))];
}

/** Suggests the repositories of recent jobs, since a path is hard to type on a phone. */
export function DirectoryInput(input: ComponentProps<"input"> & { hint: string }): ReactNode {
  const { data: repositories = [] } = useQuery({
    queryKey: ["directories"],
    queryFn: listRecentRepositories,
  });
  const listId = useId();
  return (
    <>
      <Input label="Directory" placeholder="/path/to/project" list={listId} {...input} />
      <datalist id={listId}>
        {repositories.map((path) => (
          <option key={path} value={path} />
        ))}
      </datalist>
    </>
  );
}

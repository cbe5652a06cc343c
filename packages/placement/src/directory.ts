import { isAbsolute } from "node:path";
import { isConfined, type Profile } from "@firefly/adapters";
import { type Checkout, createFieldRefusal, type JobRequest } from "@firefly/api";
import { isWithin, resolveRealDirectory } from "@firefly/api/node";
import { getSourceEnvironment } from "@firefly/system";
import { inspectCheckout, isInRepository } from "@firefly/workspace";

export function assertAbsoluteDirectory(cwd: string): void {
  if (!isAbsolute(cwd)) throw createFieldRefusal("INVALID_REQUEST", "cwd", "must be an absolute path");
}

/** Returns the real path of `cwd`, or throws unless it is the absolute path of a directory. */
export function resolveDirectory(cwd: string): string {
  assertAbsoluteDirectory(cwd);
  return resolveRealDirectory(cwd);
}

/**
 * A confined CLI may read and write anything in its working directory without approval, and `dataDir` holds the config
 * that confines it. No job may run inside `dataDir`.
 */
export function assertDataDirUnreachable(dataDir: string, directory: string, profile: Profile): void {
  if (!isWithin(directory, dataDir) && !(isConfined(profile) && isWithin(dataDir, directory))) return;
  throw createFieldRefusal(
    "INVALID_REQUEST",
    "cwd",
    `in ${directory} the job could reach Firefly's data directory, ${dataDir}. Run it in a project's own directory, or in an empty workspace.`,
    { suggestedActions: [{ code: "use_empty_workspace" }] },
  );
}

export function assertWorktreeHasDirectory({ worktree, cwd }: JobRequest): void {
  if (worktree === true && cwd === undefined)
    throw createFieldRefusal("INVALID_REQUEST", "worktree", "needs cwd, a directory in a git repository");
}

/** Returns the checkout from which the job's worktree is created, or undefined if the job gets no worktree. */
export async function resolveCheckout(
  request: JobRequest,
  cwd: string | null,
): Promise<Checkout | undefined> {
  assertWorktreeHasDirectory(request);
  if (cwd === null) return undefined;
  const shouldUseWorktree = request.worktree === "auto" ? isInRepository(cwd) : request.worktree;
  return shouldUseWorktree ? inspectCheckout(cwd, { environment: getSourceEnvironment(request) }) : undefined;
}

import { createFieldRefusal, type JobRequest } from "@firefly/api";
import { resolveRealDirectory } from "@firefly/api/node";
import type { Placement } from "./rules/workspace";

export interface SubmitContext {
  /** The directory that the job inherits from its dependency. */
  inheritedDirectory?: string | null;
  /** The job is a step of one of the owner's workflows, so the owner wrote its commands. */
  isOwnerWorkflow?: boolean;
}

/** Resolves a job's profile and directory, or throws a `Refusal`. */
export type ResolveTarget = (
  request: JobRequest,
  submitContext: SubmitContext,
) => Placement | Promise<Placement>;

/** A handler would ignore these fields, and its job would succeed unchecked. */
const RUNNER_ONLY_FIELDS = ["setup", "check", "worktree"] as const;

export function resolveTargetFromRequest(request: JobRequest, machine: string | undefined): Placement {
  const { profile = "default", cwd, on } = request;
  const field = RUNNER_ONLY_FIELDS.find((name) => request[name]);
  if (field)
    throw createFieldRefusal(
      "INVALID_REQUEST",
      field,
      `the queue library starts no processes. This option needs the Firefly service.`,
    );
  return { profile, on, machine, cwd: cwd === undefined ? null : resolveRealDirectory(cwd), writes: true };
}

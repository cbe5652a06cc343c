import type { JobOptions, JobRow } from "@firefly/store";
import { copyJson } from "../copy-json";
import { qualifyLogin } from "./machines";
import type { Placement } from "./workspace";

export type SubmitterOptions = Pick<JobOptions, "path" | "environment" | "hasOwnLogin">;

/** Returns the gate name and the submitter's options of a job on `machine`. They apply only on the submitter's machine. */
export function resolveLogin(placement: Placement, machine: string): SubmitterOptions & { login: string } {
  const { profile, login, on, submitter } = placement;
  if (on || !login) return { login: login ?? profile };
  if (!submitter || machine !== (placement.machine ?? "")) return { login: qualifyLogin(login, machine) };
  return {
    login: qualifyLogin(submitter.login, machine),
    path: submitter.path,
    environment: submitter.environment,
    hasOwnLogin: submitter.login !== login || undefined,
  };
}

/** Returns `job` with the submitter of `placement`, or the same object if that does not apply on the job's machine. */
export function replaceSubmitter(job: JobRow, placement: Placement): JobRow {
  const { login, ...submitterOptions } = resolveLogin(placement, job.machine);
  if (!submitterOptions.environment) return job;
  return { ...job, login, options: copyJson({ ...job.options, ...submitterOptions }) };
}

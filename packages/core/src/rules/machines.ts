import { join } from "node:path";
import type { JobRow } from "@firefly/store";
import type { TransferTarget } from "../hosts/protocol";

/** Appends `machine` to `login`, since a login and its gate are specific to one machine. */
export function qualifyLogin(login: string, machine: string): string {
  return machine ? `${login}@${machine}` : login;
}

/** Whether the job has a directory (existing or planned) or a session on a specific machine. */
export function hasMachineAffinity({ machine, cwd, sessionId }: JobRow): boolean {
  return machine !== "" && (cwd !== null || sessionId !== null);
}

/**
 * Whether the job's only machine affinity is a scratch workspace that does not exist yet and that no other job depends
 * on.
 */
export function isMovable({ options, attemptCount, progress, on }: JobRow): boolean {
  if (options?.hasOwnLogin) return false;
  return Boolean(
    options?.scratch && !options.sharesWorkspace && attemptCount === 0 && !progress?.isAwaited && on === null,
  );
}

/**
 * Returns `job` reassigned to `machine`. A movable job drops the submitter's `PATH` and environment variables, which do
 * not apply there.
 */
export function moveToMachine(
  job: JobRow,
  machine: string,
  migrationTarget: TransferTarget | undefined,
): JobRow {
  if (!migrationTarget || !isMovable(job)) return { ...job, machine };
  const cwd = join(migrationTarget.workspaceDir, job.id);
  const login = qualifyLogin(migrationTarget.login, machine);
  return {
    ...job,
    machine,
    login,
    cwd,
    lockDirectory: job.lockDirectory && cwd,
    options: { ...job.options, path: undefined, environment: undefined },
  };
}

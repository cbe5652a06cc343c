import { MARKER_VARIABLE, Refusal } from "@firefly/api/client";

/**
 * Throws FORBIDDEN inside a job, since a job that may run `firefly` must not extend its own or another job's
 * permissions.
 */
export function assertNotInJob(action: string): void {
  if (process.env[MARKER_VARIABLE])
    throw new Refusal("FORBIDDEN", `A job cannot ${action}. Only the operator can.`);
}

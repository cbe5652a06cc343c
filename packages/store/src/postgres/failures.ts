import { getErrorCode, getErrorMessage, isRefusal, Refusal } from "@firefly/api";
import pg from "pg";

const DISK_FULL = "53100";
/**
 * SQLSTATE classes and codes that do not depend on the statement: connection, authentication, missing database,
 * resources, shutdown, lock and transaction timeouts, and a server that has become a replica.
 */
const TRANSIENT_ERROR_CODE = /^(08|28|3D|53|57|58|55P03|25P0[34]|25006)/;

/** Prefers a driver error's code to its message, which can contain the server's address and is shown to any caller. */
function describeCause(error: unknown): string {
  return (!(error instanceof pg.DatabaseError) && getErrorCode(error)) || getErrorMessage(error);
}

export function toRefusal(cause: unknown): unknown {
  if (isRefusal(cause)) return cause;
  if (getErrorCode(cause) === DISK_FULL)
    return new Refusal("STORAGE_FULL", "Nothing was saved: the database server's disk is full.", { cause });
  if (cause instanceof pg.DatabaseError && !TRANSIENT_ERROR_CODE.test(cause.code ?? "")) return cause;
  return new Refusal(
    "UNAVAILABLE",
    `The database does not respond (${describeCause(cause)}). Try again in a moment.`,
    { cause },
  );
}

/** Adds a warning to an `UNAVAILABLE` refusal that the server may have committed before the connection was lost. */
export function toUncertainCommitError(error: unknown): unknown {
  if (!isRefusal(error, "UNAVAILABLE")) return error;
  const message = `${error.message} The change may have been saved, so check first, or repeat the request with its idempotency key.`;
  return new Refusal("UNAVAILABLE", message, { cause: error.cause });
}

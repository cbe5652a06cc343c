import type { ConnectionPool } from "./connection-pool";
import type { Step } from "./round-trip";

/** "FFLY" */
const LOCK_KEY = 0x46464c59;
const STALL_CHECK_INTERVAL_MS = 2000;

/** Begins a transaction and takes the advisory lock that allows one writer at a time across all instances. */
export const ACQUIRE_WRITER_LOCK: Step[] = [
  { sql: "begin isolation level read committed" },
  { sql: `select pg_advisory_xact_lock(${LOCK_KEY})` },
];

const TERMINATE_STALLED_HOLDER: Step = {
  sql: `select pg_terminate_backend(pid) from pg_locks join pg_stat_activity using (pid)
    where locktype = 'advisory' and classid = 0 and objid = ${LOCK_KEY} and granted and datname = current_database()
    and wait_event_type = 'Client'
    and now() - query_start > current_setting('idle_in_transaction_session_timeout')::interval`,
};

/**
 * Awaits `lockPromise`, and periodically terminates the connection of a stalled lock holder. The server's idle timeout
 * applies only between round trips, so a writer that froze or lost its network during one would hold the lock for
 * hours.
 */
export function waitForWriterLock<Result>(
  pool: ConnectionPool,
  lockPromise: Promise<Result>,
): Promise<Result> {
  const timer = setInterval(
    () => pool.query(TERMINATE_STALLED_HOLDER).catch(() => {}),
    STALL_CHECK_INTERVAL_MS,
  );
  return lockPromise.finally(() => clearInterval(timer));
}

import { randomUUID } from "node:crypto";
import { getErrorCode, getErrorMessage, Refusal } from "@firefly/api";
import { createNamedQueries } from "../queries";
import { Store } from "../store";
import { ServerClock } from "./clock";
import { ConnectionPool } from "./connection-pool";
import { createPostgresDialect } from "./dialect";
import { assertSupportedVersion, migrateDatabase } from "./migrate";
import { PostgresPeerLink } from "./peer-link";
import { Pipeline } from "./pipeline";
import type { RawRow, Step } from "./round-trip";

const MALFORMED_URL_MESSAGE =
  "The database's URL is malformed. Write it as postgres://USER:PASSWORD@HOST:PORT/NAME, " +
  "with any @, /, ? or # in the password percent-encoded.";

/** The SQLSTATE for an unknown setting. The newest setting that Firefly uses was added in PostgreSQL 12. */
const UNKNOWN_SETTING = "42704";

/** Returns the host and database name in `url`, without any part that could be a password. */
function formatDatabaseLocation(url: string): string {
  if (!URL.canParse(url)) throw new Refusal("DATABASE_UNUSABLE", MALFORMED_URL_MESSAGE);
  const { username, host, pathname, search, hash } = new URL(url);
  // An unescaped character in a password ends the host early, so the start of the password would be parsed as the host.
  if (hash || pathname.includes("@") || (!username && search.includes("@")))
    throw new Refusal("DATABASE_UNUSABLE", MALFORMED_URL_MESSAGE);
  return host + pathname;
}

function describeOpenFailure(error: unknown): string | undefined {
  const cause = (error instanceof Refusal && error.cause) || error;
  const message = getErrorMessage(cause);
  if (message.includes("client password must be"))
    return "the server requires a password. Put it in the URL, in PGPASSWORD or in ~/.pgpass";
  if (message.includes("does not support SSL"))
    return "the server does not support TLS. Enable TLS, or on a network that you trust, add ?sslmode=disable to the URL";
  if (/CERT|SELF_SIGNED|UNABLE_TO_VERIFY/.test(getErrorCode(cause) ?? ""))
    return `${message}. If a private authority signed it, add ?sslrootcert=FILE to the URL`;
  if (getErrorCode(cause) === UNKNOWN_SETTING) return `${message}. Firefly needs PostgreSQL 12 or later`;
  return message || getErrorCode(cause);
}

const READ_HEALTH: Step = {
  sql: "select version, current_setting('transaction_read_only') from firefly.format",
};

function assertUsable([health]: RawRow[]): void {
  const [version, isReadOnly] = health ?? [];
  assertSupportedVersion(version);
  if (isReadOnly === "on")
    throw new Refusal("UNAVAILABLE", "The database is read-only. It may be a standby.");
}

/** Connects, migrates, and joins any other instances that have the database open. */
export async function openPostgres(url: string): Promise<Store> {
  const location = formatDatabaseLocation(url);
  const pool = new ConnectionPool(url);
  const [clock, senderId] = [new ServerClock(), randomUUID()];
  const pipeline = new Pipeline(pool, clock, senderId);
  const link = new PostgresPeerLink(pool, clock, senderId);
  let closePromise: Promise<void> | undefined;
  async function close(): Promise<void> {
    pipeline.close();
    await link.close();
    await pool.close();
  }
  const readRows = (step: Step) => pool.query(step);

  try {
    await migrateDatabase(pool);
    return new Store({
      reads: createNamedQueries(
        createPostgresDialect({
          read: readRows,
          write: () => Promise.reject(new Error("A read transaction cannot write.")),
        }),
      ),
      writes: createNamedQueries(createPostgresDialect(pipeline)),
      transactions: pipeline,
      lastEventId: await link.open(),
      link,
      now: clock.now,
      checkHealth: async () => assertUsable(await readRows(READ_HEALTH)),
      close: () => (closePromise ??= close()),
    });
  } catch (error) {
    await close();
    throw new Refusal(
      "DATABASE_UNUSABLE",
      `Cannot open the database at ${location}: ${describeOpenFailure(error)}`,
    );
  }
}

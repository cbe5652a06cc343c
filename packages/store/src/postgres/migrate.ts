import { randomBytes } from "node:crypto";
import { Refusal } from "@firefly/api";
import initial from "../../../../migrations/postgres/0000_initial.sql" with { type: "text" };
import signingKeysAndChatAgents from "../../../../migrations/postgres/0001_signing_keys_and_chat_agents.sql" with {
  type: "text",
};
import type { ConnectionPool } from "./connection-pool";
import type { Step } from "./round-trip";
import { ACQUIRE_WRITER_LOCK, waitForWriterLock } from "./writer-lock";

/** Imported, so that every bundle includes them. A database's version is the number of migrations applied to it. */
const MIGRATIONS: readonly string[] = [initial, signingKeysAndChatAgents];

const CREATE_SCHEMA = 'CREATE SCHEMA "firefly";';

const READ_VERSION: Step = { sql: "select version from firefly.format" };

/**
 * Returns the statements that create the metadata: the format version, the secret notification channel name, and a
 * commit counter from which a writer detects that another writer has committed.
 */
function buildMetadataStatements(): string[] {
  const channel = `firefly_${randomBytes(16).toString("hex")}`;
  return [
    `create table firefly.format as select 0 as version, '${channel}'::text as channel`,
    "create sequence firefly.commits",
  ];
}

/**
 * A database that publishes all its tables rejects updates and deletes on a table with neither a replica identity nor a
 * primary key.
 */
const REPLICA_IDENTITY_STATEMENTS = ["format", "nonces"].map(
  (table) => `alter table firefly.${table} replica identity full`,
);

export function assertSupportedVersion(version: unknown): void {
  if (Number(version) <= MIGRATIONS.length) return;
  throw new Refusal(
    "UNAVAILABLE",
    `The database was written by a newer Firefly (format ${version}; this one reads up to ${MIGRATIONS.length}). ` +
      "It was not changed. Upgrade Firefly to open it.",
  );
}

/**
 * Applies pending migrations under the writer lock, so of several instances that start together, only the first
 * migrates.
 */
export async function migrateDatabase(pool: ConnectionPool): Promise<void> {
  const connection = await pool.acquire();
  const queryValue = async (...steps: Step[]) => (await connection.send(steps)).at(-1)?.[0]?.[0];
  try {
    const encoding = await queryValue({ sql: "show server_encoding" });
    if (encoding !== "UTF8") throw new Error(`its encoding is ${encoding}. Create it with ENCODING 'UTF8'`);

    await waitForWriterLock(pool, queryValue(...ACQUIRE_WRITER_LOCK));
    const isNew = !(await queryValue({ sql: "select to_regclass('firefly.format')" }));
    const version = isNew ? 0 : Number(await queryValue(READ_VERSION));
    assertSupportedVersion(version);
    if (version === MIGRATIONS.length) return;
    // If the role may not create schemas, an administrator has already created this one.
    const hasSchema = await queryValue({ sql: "select to_regnamespace('firefly')" });
    const script = [
      "set local statement_timeout = 0",
      ...MIGRATIONS.slice(version).map((sql) => (hasSchema ? sql.replace(CREATE_SCHEMA, "") : sql)),
      ...(isNew ? [...buildMetadataStatements(), ...REPLICA_IDENTITY_STATEMENTS] : []),
      `update firefly.format set version = ${MIGRATIONS.length}`,
      "select nextval('firefly.commits')",
      "commit",
    ];
    await connection.client.query(script.join(";\n"));
  } finally {
    connection.release(true);
  }
}

import { Refusal } from "@firefly/api";
import initial from "../../../../migrations/sqlite/0000_initial.sql" with { type: "text" };
import signingKeysAndChatAgents from "../../../../migrations/sqlite/0001_signing_keys_and_chat_agents.sql" with {
  type: "text",
};
import { type Connection, readPragma } from "./connection";

/** Imported, so that every bundle includes them. A database's version is the number of migrations applied to it. */
export const MIGRATIONS: readonly string[] = [initial, signingKeysAndChatAgents];

/** "FFLY", stored in the `application_id` field of SQLite's header. */
const APPLICATION_ID = 0x46464c59;

const readVersion = (connection: Connection) => Number(readPragma(connection, "user_version"));

/** Only reads, so a rejected database is not modified. */
export function assertUsable(connection: Connection, path: string): void {
  const isFireflyDatabase = readPragma(connection, "application_id") === APPLICATION_ID;
  const isEmpty = connection.prepare("select 1 from sqlite_schema").get() === undefined;
  if (!isFireflyDatabase && !isEmpty) {
    throw new Refusal("DATABASE_UNUSABLE", `${path} is another program's database. Choose another file.`);
  }
  const version = readVersion(connection);
  if (version > MIGRATIONS.length) {
    throw new Refusal(
      "DATABASE_UNUSABLE",
      `${path} was written by a newer Firefly (format ${version}; this one reads up to ${MIGRATIONS.length}). ` +
        "It was not changed. Upgrade Firefly to open it.",
    );
  }
}

export function migrateDatabase(connection: Connection): void {
  const pendingMigrations = MIGRATIONS.slice(readVersion(connection));
  if (pendingMigrations.length === 0) return;
  // If a migration fails, the caller closes the connection, which rolls back the transaction.
  connection.exec("begin immediate");
  for (const migration of pendingMigrations) connection.exec(migration);
  connection.exec(
    `pragma application_id = ${APPLICATION_ID}; pragma user_version = ${MIGRATIONS.length}; commit`,
  );
}

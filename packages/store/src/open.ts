import { Refusal } from "@firefly/api";
import { openSqlite } from "./sqlite/open";
import type { Store } from "./store";

export function isPostgresUrl(database: string): boolean {
  return /^postgres(ql)?:\/\//i.test(database);
}

/** `database` is the path of a SQLite file, or a `postgres://` URL. The PostgreSQL driver is loaded only for a URL. */
export async function openStore(database: string): Promise<Store> {
  if (isPostgresUrl(database)) return (await import("./postgres/open")).openPostgres(database);
  // The message omits `database`, since a malformed URL still contains its password.
  if (database.includes("://"))
    throw new Refusal(
      "DATABASE_UNUSABLE",
      "The database must be a file's path, or a URL that starts with postgres://",
    );
  return openSqlite(database);
}

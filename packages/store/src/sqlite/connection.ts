import { resolve } from "node:path";
import { getErrorCode } from "@firefly/api";
import Database from "better-sqlite3";

export type Connection = Database.Database;
export type ConnectionOptions = Pick<Database.Options, "readonly" | "timeout">;

/** SQLite's primary result codes, without the `SQLITE_` prefix. */
type ResultCode = "BUSY" | "LOCKED" | "NOMEM" | "READONLY" | "IOERR" | "FULL" | "CANTOPEN" | "PROTOCOL";

export function openConnection(path: string, options?: ConnectionOptions): Connection & Disposable {
  // better-sqlite3 trims the file name, and would open a different file. SQLite ignores the appended separator.
  const connection = new Database(resolve(path).replace(/\s$/, "$&/"), { timeout: 5000, ...options });
  return Object.assign(connection, { [Symbol.dispose]: () => void connection.close() });
}

export function readPragma(connection: Connection, name: string): unknown {
  return connection.pragma(name, { simple: true });
}

/** Also matches an extended result code: `SQLITE_IOERR_WRITE` has the primary code `IOERR`. */
export function hasResultCode(error: unknown, ...resultCodes: ResultCode[]): boolean {
  const [prefix, primaryCode] = String(getErrorCode(error)).split("_");
  return prefix === "SQLITE" && resultCodes.some((resultCode) => resultCode === primaryCode);
}

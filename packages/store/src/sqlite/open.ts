import { closeSync, existsSync, openSync, realpathSync } from "node:fs";
import { getErrorMessage, isRefusal, Refusal } from "@firefly/api";
import { createNamedQueries } from "../queries";
import { type Backend, Store } from "../store";
import type { Transactions } from "../writer";
import { type Connection, type ConnectionOptions, hasResultCode, openConnection } from "./connection";
import { createSqliteDialect } from "./dialect";
import { tryLock } from "./lock";
import { assertUsable, migrateDatabase } from "./migrate";

const CACHE_KIB = 16_000;

/** Opens or creates the database, migrates it, and locks it against other processes until it is closed. */
export async function openSqlite(path: string): Promise<Store> {
  return new Store(await connectSqlite(path));
}

export async function connectSqlite(path: string): Promise<Backend> {
  const stack = new DisposableStack();
  const close = () => stack.dispose();
  const openTrackedConnection = (options?: ConnectionOptions) => {
    const connection = openConnection(path, options);
    stack.defer(() => connection.close());
    connection.exec(`pragma cache_size = -${CACHE_KIB}`);
    return connection;
  };

  try {
    createPrivateFile(path);
    const lock = tryLock(`${realpathSync(path)}.lock`);
    if (!lock) throw new Refusal("LOCKED", `${path} is already open. One queue owns a database at a time.`);
    stack.defer(lock.release);

    assertFileUsable(path);
    const writer = configureWriter(openTrackedConnection());
    migrateDatabase(writer);
    const reads = createNamedQueries(createSqliteDialect(openTrackedConnection({ readonly: true })));
    return {
      reads,
      lastEventId: await reads.events.getLastId(),
      now: Date.now,
      checkHealth: async () => void (await reads.events.getLastId()),
      writes: createNamedQueries(createSqliteDialect(writer)),
      transactions: createTransactions(writer, path),
      close,
    };
  } catch (cause) {
    close();
    if (isRefusal(cause)) throw cause;
    throw new Refusal("DATABASE_UNUSABLE", `Cannot open the database ${path}: ${getErrorMessage(cause)}`, {
      cause,
    });
  }
}

function createPrivateFile(path: string): void {
  if (path === ":memory:") throw new Error("a queue is durable, so it needs a file");
  // Closing any descriptor of a file releases the process's locks on that file, so an existing file is not opened.
  if (!existsSync(path)) closeSync(openSync(path, "a", 0o600));
}

function assertFileUsable(path: string): void {
  using connection = openConnection(path, { readonly: true });
  assertUsable(connection, path);
}

function configureWriter(writer: Connection): Connection {
  // A commit writes whole pages for small changes, so half the default page size is faster. An existing file keeps its
  // page size.
  writer.exec("pragma page_size = 2048");
  writer.exec("pragma journal_mode = WAL");
  writer.exec("pragma synchronous = FULL");
  // On macOS, a plain fsync does not flush the drive's cache.
  writer.exec("pragma fullfsync = ON");
  // Savepoints store their undo pages in the temp store.
  writer.exec("pragma temp_store = MEMORY");
  return writer;
}

function createTransactions(writer: Connection, path: string): Transactions {
  const prepareStatement = (sql: string) => {
    const statement = writer.prepare(sql);
    return () => void statement.run();
  };
  const begin = prepareStatement("begin immediate");
  return {
    begin() {
      begin();
      return false;
    },
    commit: prepareStatement("commit"),
    rollback: prepareStatement("rollback"),
    createSavepoint: prepareStatement("savepoint command"),
    releaseSavepoint: prepareStatement("release command"),
    rollbackToSavepoint: prepareStatement("rollback to command"),
    isOpen: () => writer.inTransaction,
    translateError(cause) {
      // These errors do not depend on the statement, so they must not fail a job or skip a reaction.
      if (hasResultCode(cause, "BUSY", "LOCKED", "NOMEM", "READONLY", "CANTOPEN", "PROTOCOL")) {
        const message = `Nothing was saved: the database is unavailable (${getErrorMessage(cause)}). Try again in a moment.`;
        return new Refusal("UNAVAILABLE", message, { cause });
      }
      if (!hasResultCode(cause, "FULL", "IOERR")) return cause;
      const message = `Nothing was saved: the disk that holds ${path} is full or failing. Free some space and try again.`;
      return new Refusal("STORAGE_FULL", message, { cause });
    },
  };
}

import { openConnection } from "../src/sqlite/connection";
import { connectSqlite } from "../src/sqlite/open";
import { Store } from "../src/store";

export interface ReusableFile {
  /**
   * Empties the database, and returns a function that opens a store on it. Each store starts with empty caches, as
   * after a restart.
   */
  reset(): Promise<() => Promise<Store>>;
  close(): Promise<void>;
}

/**
 * Opens a SQLite file whose connections outlive its stores, since compiling the queries takes longer than a short test.
 */
export async function openReusableFile(path: string): Promise<ReusableFile> {
  const backend = await connectSqlite(path);
  const cleanupConnection = openConnection(path);
  const tables = cleanupConnection
    .prepare<[], { name: string }>("select name from sqlite_schema where type = 'table'")
    .all();
  const deletions = tables.map(({ name }) => `delete from "${name}"`);
  const resetStatements = ["begin", ...deletions, "commit"].map((sql) => cleanupConnection.prepare(sql));
  const openStore = async () =>
    new Store({ ...backend, lastEventId: await backend.reads.events.getLastId(), close() {} });
  return {
    async reset() {
      for (const statement of resetStatements) statement.run();
      return openStore;
    },
    async close() {
      cleanupConnection.close();
      await backend.close();
    },
  };
}

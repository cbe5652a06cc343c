import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { inject, onTestFinished } from "vitest";
import { type NewEvent, openStore, type Store } from "../src";

export { openReusableFile } from "./reusable-file";

declare module "vitest" {
  interface ProvidedContext {
    postgresUrl?: string;
  }
}

/** Emptied databases to reuse, since emptying a database is many times faster than creating one. */
const reusableDatabaseUrls: string[] = [];

const DELETE_ALL_ROWS_SQL = `do $$ declare name text; begin
  for name in select tablename from pg_tables where schemaname = 'firefly' and tablename <> 'format'
  loop execute 'delete from firefly.' || name; end loop; end $$`;

export async function queryPostgres(url: string, sql: string): Promise<unknown[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

/** Creates an empty directory and returns its real path. The directory is removed after the test. */
export function createScratchDirectory(): string {
  const directory = realpathSync.native(mkdtempSync(join(tmpdir(), "firefly-test-")));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

export function createScratchDatabasePath(): string {
  return join(createScratchDirectory(), "queue.sqlite");
}

/** Creates a database on the test server, and returns its URL. */
export async function createPostgresDatabase(options = ""): Promise<string> {
  const server = inject("postgresUrl") ?? "";
  const name = `test_${randomUUID().slice(0, 8)}`;
  await queryPostgres(server, `create database ${name} ${options}`);
  return new URL(name, server).href;
}

/** Returns the path or URL of an empty database, on SQLite or PostgreSQL according to the test project. */
export async function createScratchDatabase(): Promise<string> {
  if (!inject("postgresUrl")) return createScratchDatabasePath();
  const url = reusableDatabaseUrls.pop() ?? (await createPostgresDatabase());
  onTestFinished(() =>
    queryPostgres(url, DELETE_ALL_ROWS_SQL).then(() => void reusableDatabaseUrls.push(url)),
  );
  return url;
}

/**
 * Starts a TCP proxy to the database at `url`, and returns the proxied URL. `forward` decides which data is forwarded.
 */
export async function startDatabaseProxy(
  url: string,
  forward: (client: Socket, server: Socket) => void,
): Promise<string> {
  const proxy = createServer((client) => {
    const server = connect(Number(new URL(url).port), "127.0.0.1");
    forward(client, server);
    client.on("error", () => {}).on("close", () => server.destroy());
    server.on("error", () => {}).on("close", () => client.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  return Object.assign(new URL(url), { port: (proxy.address() as AddressInfo).port }).href;
}

/**
 * Returns the number of runs for a property test. It is lower on PostgreSQL, where opening a database is much slower.
 */
export function getPropertyRunCount(sqliteRunCount: number): number {
  return inject("postgresUrl") ? Math.ceil(sqliteRunCount / 8) : sqliteRunCount;
}

/** Opens a store that is closed after the test. Tests open their stores through this function. */
export async function openTestStore(database?: string): Promise<Store> {
  const store = await openStore(database ?? (await createScratchDatabase()));
  onTestFinished(() => store.close());
  return store;
}

export function createGateEvent(gate: string): NewEvent {
  return { at: 0, body: { type: "gate.closed", gate } };
}

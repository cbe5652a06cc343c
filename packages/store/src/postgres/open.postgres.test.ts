import { EventEmitter, once } from "node:events";
import { is } from "drizzle-orm";
import { SQLiteTable } from "drizzle-orm/sqlite-core";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  createGateEvent,
  createPostgresDatabase,
  createScratchDatabase,
  openTestStore,
  queryPostgres,
  startDatabaseProxy,
} from "../../test/database";
import * as sqlite from "../sqlite/tables";
import { ConnectionPool } from "./connection-pool";
import * as tables from "./tables";

const emitEvent = (store, name) => store.write(async (tx) => tx.emit(createGateEvent(name)));

function waitForEvents(store, count) {
  const receivedEvents = [];
  return new Promise((resolve) =>
    store.afterCommit((events) => receivedEvents.push(...events) >= count && resolve(receivedEvents)),
  );
}

test("every SQLite table has a PostgreSQL equivalent", () => {
  const names = Object.entries(sqlite).flatMap(([name, table]) => (is(table, SQLiteTable) ? name : []));
  expect(Object.keys(tables).sort()).toEqual([...names, "schema"].sort());
});

test("instances that start together migrate once", async () => {
  const url = await createPostgresDatabase();
  await Promise.all(Array.from({ length: 5 }, () => openTestStore(url)));
  expect(await queryPostgres(url, "select version from firefly.format")).toEqual([{ version: 2 }]);
});

test("uses an empty schema that an administrator created", async () => {
  const url = await createPostgresDatabase();
  await queryPostgres(url, "create schema firefly");

  await emitEvent(await openTestStore(url), "stored");
});

test("writes to a database that publishes all its tables", async () => {
  const url = await createPostgresDatabase();
  await queryPostgres(url, "create publication everything for all tables");
  const store = await openTestStore(url);

  await emitEvent(store, "stored");

  const names = await queryPostgres(url, "select tablename from pg_tables where schemaname = 'firefly'");
  const deleteAllSql = names.map(({ tablename }) => `delete from firefly.${tablename};`).join("");
  await queryPostgres(url, deleteAllSql);
  expect(await queryPostgres(url, "select * from firefly.events")).toEqual([]);
});

test("requires TLS for a non-loopback server, unless the URL disables it", async () => {
  // This address reaches the test server, but `isLoopback` does not match it.
  const url = (await createScratchDatabase()).replace("127.0.0.1", "0.0.0.0");

  await expect(openTestStore(url)).rejects.toThrow("the server does not support TLS");
  vi.stubEnv("PGSSLMODE", "requier");
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(openTestStore(url)).rejects.toThrow("the server does not support TLS");
  await emitEvent(await openTestStore(`${url}?sslmode=disable`), "stored");
});

test.each([
  ["off", "on"],
  ["local", "local"],
])(
  "with a default synchronous_commit of %s, sets %s at session level so that a reload cannot change it",
  async (defaultSetting, expectedSetting) => {
    const pool = new ConnectionPool(
      `${await createScratchDatabase()}?options=-c synchronous_commit=${defaultSetting}`,
    );
    onTestFinished(() => pool.close());

    const sql = "select setting, source from pg_settings where name = 'synchronous_commit'";

    expect(await pool.query({ sql })).toEqual([[expectedSetting, "session"]]);
  },
);

test("fails the health check on a database that has become read-only", async () => {
  const url = await createPostgresDatabase();
  const store = await openTestStore(`${url}?application_name=demoted`);
  await queryPostgres(
    url,
    `alter database ${new URL(url).pathname.slice(1)} set default_transaction_read_only = on`,
  );

  await queryPostgres(
    url,
    "select pg_terminate_backend(pid, 5000) from pg_stat_activity where application_name = 'demoted'",
  );

  await expect.poll(() => store.checkHealth().catch(({ message }) => message)).toContain("is read-only");
});

test("reports a server that lacks a required setting as too old", async () => {
  const url = await startDatabaseProxy(await createScratchDatabase(), (client, server) => {
    server.pipe(client);
    client.on("data", (chunk) =>
      server.write(chunk.toString("latin1").replace("plan_cache_mode", "made_up_setting"), "latin1"),
    );
  });

  await expect(openTestStore(url)).rejects.toThrow("Firefly needs PostgreSQL 12 or later");
});

test("each instance receives every event once and in order, regardless of which instance wrote it", async () => {
  const url = await createScratchDatabase();
  const stores = await Promise.all([url, url, url].map(openTestStore));
  const eventPromises = stores.map((store) => waitForEvents(store, 150));

  await Promise.all(
    stores.map(async (store, index) => {
      for (let count = 0; count < 50; count++) await emitEvent(store, `${index}/${count}`);
    }),
  );

  const [first, ...others] = await Promise.all(eventPromises);
  expect(first.map(({ id }) => id)).toEqual(Array.from({ length: 150 }, (_, index) => index + 1));
  expect(others).toEqual([first, first]);
});

test("an instance that lost its connections catches up automatically", async () => {
  const url = await createScratchDatabase();
  const [writer, disconnectedStore] = [
    await openTestStore(url),
    await openTestStore(`${url}?application_name=cut`),
  ];
  const eventsPromise = waitForEvents(disconnectedStore, 1);

  await queryPostgres(
    url,
    "select pg_terminate_backend(pid, 5000) from pg_stat_activity where application_name = 'cut'",
  );
  await emitEvent(writer, "meanwhile");

  expect(await eventsPromise).toMatchObject([createGateEvent("meanwhile")]);
});

test("a writer that stalls in the middle of a message loses the writer lock", async () => {
  const url = await createScratchDatabase();
  const network = new EventEmitter();
  const stalledStore = await openTestStore(
    await startDatabaseProxy(url, (client, server) => {
      server.pipe(client);
      client.on("data", (chunk) => {
        const end = chunk.indexOf("cut here");
        server.write(end < 0 ? chunk : chunk.subarray(0, end));
        if (end >= 0) network.emit("cut");
      });
    }),
  );
  const otherStore = await openTestStore(url);

  const rejection = expect(emitEvent(stalledStore, "cut here")).rejects.toMatchObject({
    code: "UNAVAILABLE",
  });
  await once(network, "cut");

  await emitEvent(otherStore, "continues");
  await rejection;
});

test("a failed command that has read its own writes is rolled back without affecting other commands", async () => {
  const store = await openTestStore();
  const createSaveCommand = (name) => async (tx) => {
    await tx.logins.save({ name, outages: 0 });
    await tx.logins.list();
    if (name === "b") throw new Error("undone");
  };

  await Promise.allSettled(["a", "b", "c"].map((name) => store.write(createSaveCommand(name))));

  expect((await store.read.logins.list()).map(({ name }) => name).sort()).toEqual(["a", "c"]);
});

test("other instances receive a broadcast of any size intact", async () => {
  const url = await createScratchDatabase();
  const [sender, receiver] = [await openTestStore(url), await openTestStore(url)];
  const message = `${"🌍".repeat(10_000)} \n 1 end`;
  const messagePromise = new Promise((resolve) => receiver.onBroadcast(resolve));

  await sender.broadcast(message);

  expect(await messagePromise).toBe(message);
});

test("a role with no grants cannot discover the name of the live text channel", async () => {
  const [url, otherUrl] = [await createPostgresDatabase(), await createPostgresDatabase()];
  await Promise.all([openTestStore(url), openTestStore(otherUrl)]);
  const readChannel = (databaseUrl) => queryPostgres(databaseUrl, "select channel from firefly.format");
  const [{ channel }] = await readChannel(url);
  await queryPostgres(url, "create role bystander login password 'made-up'");
  const unprivilegedUrl = Object.assign(new URL(url), { username: "bystander", password: "made-up" }).href;

  await expect(readChannel(unprivilegedUrl)).rejects.toThrow("permission denied");
  expect(
    JSON.stringify(await queryPostgres(unprivilegedUrl, "select query from pg_stat_activity")),
  ).not.toContain(channel);
  expect(await readChannel(otherUrl)).not.toEqual([{ channel }]);
});

test("uses the server's time, regardless of the local clock", async () => {
  const store = await openTestStore();
  const realNow = Date.now();
  vi.useFakeTimers({ toFake: ["Date"], now: realNow + 3_600_000, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());

  expect(await store.write(async () => store.now())).toBeLessThan(realNow + 1_800_000);
});

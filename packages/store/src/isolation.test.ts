import { Refusal } from "@firefly/api";
import { expect, test } from "vitest";
import { createGateEvent, openTestStore } from "../test/database";

const saveLogin = (tx, name) => tx.logins.save({ name, outages: 0, windows: null, reportedAt: null });
const listLogins = async (db) => (await db.logins.list()).map(({ name }) => name).sort();
const emitEvents = (store, ...names) =>
  Promise.all(names.map((name) => store.write(async (tx) => tx.emit(createGateEvent(name)))));

test("a reaction that throws loses only its own writes for that event", async () => {
  const store = await openTestStore();
  const failedEvents = [];
  store.onReactionError = (_error, { body }) => failedEvents.push(body.gate);
  for (const name of ["first", "throwing", "last"]) {
    store.react(async (tx, events) => {
      for (const { body } of events) {
        await saveLogin(tx, `${name} ${body.gate}`);
        // On PostgreSQL, the read sends the write to the server.
        await listLogins(tx);
        if (name === "throwing" && body.gate === "a") throw new Error("event handler failed");
      }
    });
  }

  await emitEvents(store, "a", "b");

  expect(await listLogins(store.read)).toEqual(["first a", "first b", "last a", "last b", "throwing b"]);
  expect(failedEvents).toEqual(["a"]);
  expect(await store.read.events.getLastId()).toBe(2);
});

test("a storage outage in a reaction fails the commit", async () => {
  const store = await openTestStore();
  store.react(() => Promise.reject(new Refusal("UNAVAILABLE", "outage")));

  await expect(emitEvents(store, "a")).rejects.toMatchObject({ code: "UNAVAILABLE" });
  expect(await store.read.events.getLastId()).toBe(0);
});

test("a command that registers a repair is rolled back, repaired and run again", async () => {
  const store = await openTestStore();
  let runCount = 0;

  await store.write(async (tx) => {
    await saveLogin(tx, `run ${++runCount}`);
    if ((await listLogins(tx)).includes("repair")) return;
    const error = new Error("needs a repair");
    tx.registerRepair(error, (repairTx) => saveLogin(repairTx, "repair"));
    throw error;
  });

  expect(await listLogins(store.read)).toEqual(["repair", "run 2"]);
});

test("a storage outage is not repaired", async () => {
  const store = await openTestStore();
  const error = new Refusal("STORAGE_FULL", "disk full");

  const write = store.write(async (tx) => {
    tx.registerRepair(error, (repairTx) => saveLogin(repairTx, "repair"));
    throw error;
  });

  await expect(write).rejects.toBe(error);
  expect(await listLogins(store.read)).toEqual([]);
});

test("a reaction receives a commit's events together although another reaction throws", async () => {
  const store = await openTestStore();
  store.onReactionError = () => {};
  store.react((tx, events) => saveLogin(tx, events.map(({ body }) => body.gate).join()));
  store.react(() => Promise.reject(new Error("event handler failed")));

  await emitEvents(store, "a", "b");

  expect(await listLogins(store.read)).toEqual(["a,b"]);
});

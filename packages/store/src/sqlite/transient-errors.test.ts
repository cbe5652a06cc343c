import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createGateEvent, createScratchDirectory } from "../../test/database";
import { openConnection } from "./connection";
import { openSqlite } from "./open";

async function openStore() {
  const path = join(createScratchDirectory(), "queue.sqlite");
  const store = await openSqlite(path);
  onTestFinished(() => store.close());
  /** Throws SQLITE_BUSY inside a command, since the writer holds the write lock. */
  function throwBusyError() {
    using connection = openConnection(path, { timeout: 0 });
    connection.exec("begin immediate");
  }
  return { store, throwBusyError };
}

test("a transient SQLite error in a reaction fails the commit", async () => {
  const { store, throwBusyError } = await openStore();
  store.react(async () => throwBusyError());

  await expect(store.write(async (tx) => tx.emit(createGateEvent("a")))).rejects.toMatchObject({
    code: "UNAVAILABLE",
  });
  expect(await store.read.events.getLastId()).toBe(0);
});

test("a transient SQLite error runs no repair", async () => {
  const { store, throwBusyError } = await openStore();
  let isRepaired = false;

  const write = store.write(async (tx) => {
    try {
      if (!isRepaired) throwBusyError();
    } catch (error) {
      tx.registerRepair(error, async () => {
        isRepaired = true;
      });
      throw error;
    }
  });

  await expect(write).rejects.toMatchObject({ code: "UNAVAILABLE" });
});

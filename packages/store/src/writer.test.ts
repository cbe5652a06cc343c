import { expect, test } from "vitest";
import { createGateEvent, createScratchDatabase, openTestStore } from "../test/database";

const createCloseGateCommand = (name) => async (tx) => {
  await tx.gates.save({
    name,
    reason: "dispatch",
    detail: null,
    holdsAll: true,
    closedAt: 0,
    reopensAt: null,
  });
  tx.emit(createGateEvent(name));
  return name;
};

const listGateNames = async (db) => (await db.gates.list()).map(({ name }) => name).sort();

test("commands that arrive together share a commit, and a later one gets its own", async () => {
  const store = await openTestStore();
  const commits = [];
  store.afterCommit((events) => commits.push(events.map(({ body }) => body.gate)));

  const results = await Promise.all(["a", "b", "c"].map((name) => store.write(createCloseGateCommand(name))));
  await store.write(createCloseGateCommand("d"));

  expect(results).toEqual(["a", "b", "c"]);
  expect(commits).toEqual([["a", "b", "c"], ["d"]]);
});

test("a command that throws rolls back only itself and its events", async () => {
  const store = await openTestStore();
  const failure = new Error("changed its mind");
  const failingCommand = async (tx) => {
    await createCloseGateCommand("b")(tx);
    throw failure;
  };

  const settledResults = await Promise.allSettled(
    [createCloseGateCommand("a"), failingCommand, createCloseGateCommand("c")].map((command) =>
      store.write(command),
    ),
  );

  expect(settledResults.map(({ value, reason }) => value ?? reason)).toEqual(["a", failure, "c"]);
  expect(await listGateNames(store.read)).toEqual(["a", "c"]);
  expect(await store.read.events.listAfter(0)).toEqual([
    { id: 1, ...createGateEvent("a") },
    { id: 2, ...createGateEvent("c") },
  ]);
});

test("a command sees the writes of earlier commands in its batch, while a read sees only committed data", async () => {
  const store = await openTestStore();

  const [namesAfterCommit, namesDuringBatch] = await Promise.all([
    store.write(createCloseGateCommand("a")).then(() => listGateNames(store.read)),
    store.write(async (tx) => ({ command: await listGateNames(tx), read: await listGateNames(store.read) })),
  ]);

  expect(namesDuringBatch).toEqual({ command: ["a"], read: [] });
  expect(namesAfterCommit).toEqual(["a"]);
});

test("close commits accepted commands, and rejects later ones", async () => {
  const database = await createScratchDatabase();
  const store = await openTestStore(database);

  await Promise.all([store.write(createCloseGateCommand("accepted")), store.close()]);

  await expect(store.write(createCloseGateCommand("late"))).rejects.toMatchObject({ code: "UNAVAILABLE" });
  expect(await listGateNames((await openTestStore(database)).read)).toEqual(["accepted"]);
});

test("writeSoon joins the next commit or starts its own, and is committed on close", async () => {
  const store = await openTestStore();
  const commits = [];
  store.afterCommit((events) => commits.push(events.map(({ body }) => body.gate)));

  await Promise.all([store.writeSoon(createCloseGateCommand("a")), store.write(createCloseGateCommand("b"))]);
  await store.writeSoon(createCloseGateCommand("c"));
  await Promise.all([store.writeSoon(createCloseGateCommand("d")), store.close()]);

  expect(commits).toEqual([["a", "b"], ["c"], ["d"]]);
});

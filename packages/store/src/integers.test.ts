import { expect, test } from "vitest";
import { openTestStore } from "../test/database";

const createGate = (reopensAt) => ({ name: "a", reason: "quota", holdsAll: false, closedAt: 0, reopensAt });

test.each([1.5, Number.NaN, Number.POSITIVE_INFINITY, 1e18])(
  "binding %d to an integer column throws, names the column and the value, and stores nothing",
  async (reopensAt) => {
    const store = await openTestStore();

    await expect(store.write((tx) => tx.gates.save(createGate(reopensAt)))).rejects.toThrow(
      `Cannot bind ${reopensAt} to the column gates.reopens_at`,
    );

    expect(await store.read.gates.list()).toEqual([]);
  },
);

test("binding a fraction to a query parameter throws, and names the parameter and the value", async () => {
  const store = await openTestStore();
  await expect(store.read.jobs.listDue(0.5)).rejects.toThrow("Cannot bind 0.5 to the query parameter now");
});

test("stores Number.MAX_SAFE_INTEGER exactly", async () => {
  const store = await openTestStore();
  await store.write((tx) => tx.gates.save(createGate(Number.MAX_SAFE_INTEGER)));
  expect(await store.read.gates.list()).toMatchObject([{ reopensAt: Number.MAX_SAFE_INTEGER }]);
});

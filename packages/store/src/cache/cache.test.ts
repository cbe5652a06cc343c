import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createScratchDatabasePath, getPropertyRunCount, openTestStore } from "../../test/database";

const PARTITIONS = ["a", "b", "c"];
const NUMERIC_COLUMNS = [
  "priority",
  "createdAt",
  "updatedAt",
  "quotaResumes",
  "outages",
  "attemptCount",
  "messageCount",
  "messageChars",
  "answered",
  "turnEnd",
];
const EMPTY_JOB = {
  ...Object.fromEntries(NUMERIC_COLUMNS.map((name) => [name, 0])),
  ...{
    id: "",
    machine: "",
    profile: "",
    login: "",
    promptPreview: "",
    state: "queued",
    live: null,
    autoResume: false,
    holdsDirectory: false,
    turnSent: false,
  },
};

const schedulingArbitrary = fc.record({
  partition: fc.constantFrom(null, ...PARTITIONS),
  rank: fc.nat(2),
  live: fc.constantFrom(null, { hostId: "h" }),
});
const changeArbitrary = fc.record({
  kind: fc.constantFrom("insert", "insert", "update", "amend", "remove"),
  target: fc.nat(),
  scheduling: schedulingArbitrary,
});
const commandArbitrary = fc.record({
  changes: fc.array(changeArbitrary, { maxLength: 4 }),
  fails: fc.boolean(),
});

async function applyChange({ jobs }, { kind, target, scheduling }) {
  const nextNumber = await jobs.getNextNumber();
  if (kind === "insert") return jobs.insert({ ...EMPTY_JOB, ...scheduling, number: nextNumber });
  const job = await jobs.find(target % nextNumber);
  // `update` must ignore the fields that only `amend` changes, and vice versa.
  // Both must ignore a fixed field, such as `priority`.
  const changedJob = job && { ...job, ...scheduling, promptPreview: String(target), priority: target };
  if (job && kind !== "remove") await jobs[kind](changedJob);
  if (job && kind === "remove" && job.number === nextNumber - 1) await jobs.remove([job.number]);
}

async function runCommand(tx, { changes, fails }, isEager = false) {
  for (const change of changes) {
    await applyChange(tx, change);
    if (isEager || change.target % 5 === 0) await tx.jobs.listDirectoryHolders();
  }
  if (fails) throw new Error("undone");
}

async function readSnapshot({ jobs }) {
  const summarizeJob = (job) =>
    job && [job.number, job.partition, job.rank, job.live, job.promptPreview, job.priority];
  const nextNumber = await jobs.getNextNumber();
  const partitions = [];
  for (
    let partition = await jobs.findNextPartition("");
    partition;
    partition = await jobs.findNextPartition(partition)
  )
    partitions.push((await jobs.listPartitionHead(partition, 2)).map(summarizeJob));
  return {
    next: nextNumber,
    partitions,
    rows: await Promise.all(
      Array.from({ length: nextNumber }, (_, number) => jobs.find(number).then(summarizeJob)),
    ),
  };
}

test("the writer's cache matches the database after any changes and rollbacks", async () => {
  const property = fc.property(
    fc.array(fc.array(commandArbitrary, { maxLength: 4 }), { maxLength: 12, size: "max" }),
    async (commits) => {
      // `referenceStore` runs only the commands that succeed, and flushes each change immediately.
      const [store, referenceStore] = [
        await openTestStore(),
        await openTestStore(createScratchDatabasePath()),
      ];
      for (const batch of commits) {
        const outcomes = await Promise.allSettled(
          batch.map((command) => store.write((tx) => runCommand(tx, command))),
        );
        expect(outcomes.map(({ reason }) => reason?.message)).toEqual(
          batch.map(({ fails }) => (fails ? "undone" : undefined)),
        );
        for (const command of batch.filter(({ fails }) => !fails))
          await referenceStore.write((tx) => runCommand(tx, command, true));
        const storedSnapshot = await readSnapshot(store.read);
        expect([await store.write(readSnapshot), await readSnapshot(referenceStore.read)]).toEqual([
          storedSnapshot,
          storedSnapshot,
        ]);
      }
      await referenceStore.close();
      await store.close();
    },
  );
  await fc.assert(property, { seed: 8, numRuns: getPropertyRunCount(40) });
});

test("evicts a removed credential and session from the cache", async () => {
  const store = await openTestStore();
  const key = { id: "one", agentId: "ada" };
  const unclaimed = { hash: "", unbound: false, expiresAt: 0, publicKey: null, device: null };
  const findCredentialAndSession = async (tx) => [
    await tx.credentials.find(key.id),
    await tx.sessions.find(key.id),
  ];
  await store.write(async (tx) => {
    await tx.credentials.insert({ ...key, ...unclaimed, revokedAt: null });
    await tx.sessions.insert({
      ...key,
      generation: 1,
      state: "open",
      used: true,
      lastSeenAt: 0,
      contact: {},
    });
  });
  expect(await store.write(findCredentialAndSession)).toMatchObject([key, key]);

  await store.write(async (tx) => {
    await tx.credentials.removeActive(key);
    await tx.sessions.removeAll(key);
  });

  expect(await store.write(findCredentialAndSession)).toEqual([undefined, undefined]);
});

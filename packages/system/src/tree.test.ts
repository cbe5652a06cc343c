import { expect, test } from "vitest";
import { Child } from "./child";
import { createProcessIdentity, ProcessTree, terminateOrphans } from "./tree";

const createDaemonEntry = (markerResult) => ({
  pid: 9,
  parentPid: 1,
  groupId: 9,
  startTime: "2",
  hasMarker: () => markerResult,
});
const createListing = (entries, isStale = false) => ({ entries, mayBeStale: () => isStale });

/** Returns the member pids of a tree whose process table returns `listings` in order, and nothing after them. */
function findMembers(...listings) {
  const table = { list: async () => listings.shift(), getStartTime: async () => null };
  return new ProcessTree({ pid: 5, startTime: "1", marker: "ours" }, true, table).listMembers();
}

test.each([
  ["a fork", createListing([], true)],
  ["an exec", createListing([createDaemonEntry(undefined)])],
])("a process that the first listing misses during %s is found by the second", async (_, first) => {
  expect(await findMembers(first, createListing([createDaemonEntry(true)]))).toEqual([9]);
});

test("one listing suffices if it is complete and not stale", async () => {
  expect(await findMembers(createListing([createDaemonEntry(false)]))).toEqual([]);
});

test("a process whose environment stays unreadable is not a member", async () => {
  const unreadableListing = createListing([createDaemonEntry(undefined)]);
  expect(await findMembers(unreadableListing, unreadableListing)).toEqual([]);
});

test.skipIf(process.platform === "win32")(
  "a process whose pid was never stored is found by its marker and terminated",
  async () => {
    const identity = createProcessIdentity();
    const args = ["-e", "console.log(); setTimeout(() => {}, 60_000)"];
    const child = await Child.start({ program: process.execPath, args, cwd: ".", env: {}, identity });
    await new Promise((resolve) => child.onOutput(resolve));

    await terminateOrphans(identity);

    expect(await child.exited).toMatchObject({ signal: "SIGTERM" });
  },
);

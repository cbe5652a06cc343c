import { createScratchDatabase, startDatabaseProxy } from "@firefly/store/testing";
import { expect, test } from "vitest";
import { DONE, openHarness, STOPPED } from "../../test/harness";
import { ManualClock } from "../time/manual-clock";

const HEARTBEAT_MS = 5000;
const REMOTE = { id: "remote", leaseMs: 15_000 };

/** Opens two instances whose clocks start at the same time, but which the test advances independently. */
async function openInstancePair(options = {}) {
  const database = await createScratchDatabase();
  const openInstance = (machine) =>
    openHarness(database, new ManualClock(), { instance: { machine }, ...options });
  return [await openInstance("a"), await openInstance("b"), openInstance];
}

/**
 * Starts an attempt with a process on `a`. `reopenMachine` opens machine `a` again, and returns the markers of the
 * processes that it terminated.
 */
async function openPairWithProcess() {
  const terminatedMarkers = [];
  const [a, b, openInstance] = await openInstancePair({
    endProcesses: async ({ marker }) => terminatedMarkers.splice(0, 0, marker),
  });
  const claim = await a.start();
  await a.host.observe(claim, 1, [{ type: "process", identity: { marker: "left", startTime: null } }]);
  return { a, b, claim, reopenMachine: () => openInstance("a").then(() => terminatedMarkers) };
}

async function advanceHeartbeats(heartbeatCount, ...harnesses) {
  for (let count = 0; count < heartbeatCount; count++) {
    for (const { clock } of harnesses) clock.advance(HEARTBEAT_MS);
    for (const { waitForCommit } of harnesses) await waitForCommit().then(waitForCommit);
  }
}

test("an attempt is interrupted once its instance's lease expires, and not while the instance renews it", async () => {
  const [a, b] = await openInstancePair();
  const claim = await a.start();

  await advanceHeartbeats(12, a, b);
  await advanceHeartbeats(6, b);
  expect((await b.queue.get(claim.jobId)).state).toBe("running");
  await advanceHeartbeats(1, b);

  expect((await b.queue.get(claim.jobId)).state).toBe("interrupted");
  await expect(a.host.finish(claim, DONE)).rejects.toMatchObject({ code: "STALE_FENCE" });
});

test("after a gap in its own heartbeats, an instance gives the other instances a full lease", async () => {
  const [a, b] = await openInstancePair();
  const { jobId } = await a.start();
  await advanceHeartbeats(7, a, b);

  b.clock.jump(3_600_000);
  await advanceHeartbeats(6, b);

  expect((await b.queue.get(jobId)).state).toBe("running");
});

test("an instance whose lease expired keeps the attempts that it claims afterwards", async () => {
  const [a, b] = await openInstancePair();
  await advanceHeartbeats(8, b);
  a.clock.jump(8 * HEARTBEAT_MS);

  const { jobId } = await a.start();
  await advanceHeartbeats(1, b);

  expect((await b.queue.get(jobId)).state).toBe("running");
});

test("a remote host may renew on any instance, and is lost only when it renews on none", async () => {
  const [a, b] = await openInstancePair();
  const claim = await a.start({}, a.queue.connect(REMOTE));

  for (let renewals = 0; renewals < 4; renewals++) {
    await advanceHeartbeats(2, a, b);
    await b.queue.connect(REMOTE).renew(claim);
  }
  await advanceHeartbeats(2, a, b);
  expect((await a.queue.get(claim.jobId)).state).toBe("running");
  await advanceHeartbeats(1, a, b);

  expect((await a.queue.get(claim.jobId)).state).toBe("interrupted");
});

test("a job with a session stays on its machine, and a job without one can run on any machine", async () => {
  const [a, b] = await openInstancePair();
  const [withSession, withoutSession] = [await a.start(), await a.start()];
  await a.host.observe(withSession, 1, [{ type: "session", id: "s" }]);
  for (const claim of [withSession, withoutSession]) {
    await a.host.finish(claim, DONE);
    await b.queue.reply(claim.jobId, "more");
  }

  expect([await b.host.claim(), await b.host.claim()]).toMatchObject([{ jobId: withoutSession.jobId }, null]);
  expect(await a.host.claim()).toMatchObject({ jobId: withSession.jobId });
});

test("a claim whose commit succeeded without a response is delivered on the next try", async () => {
  const url = await startDatabaseProxy(await createScratchDatabase(), (client, server) => {
    let shouldDropCommit = false;
    client.on("data", (chunk) => {
      // The end of the stored form of a `job.running` event.
      shouldDropCommit ||= chunk.includes('"running"]');
      server.write(chunk);
    });
    server.on("data", (chunk) =>
      shouldDropCommit && chunk.includes("COMMIT") ? client.destroy() : client.write(chunk),
    );
  });
  const { queue, host } = await openHarness(url);
  const job = await queue.submit({ prompt: "once" });

  await expect(host.claim()).rejects.toThrow("may have been saved");

  expect(await host.claim()).toMatchObject({ jobId: job.id, fence: 1 });
});

test("a restarted machine terminates its lost attempt's processes, even if the job was resumed meanwhile", async () => {
  const { b, claim, reopenMachine } = await openPairWithProcess();
  await advanceHeartbeats(8, b);
  await b.queue.resume(claim.jobId);

  expect(await reopenMachine()).toEqual(["left"]);
});

test("a restarted machine terminates its lost attempt's processes, regardless of how many jobs were resumed since", async () => {
  const { a, b, reopenMachine } = await openPairWithProcess();
  const pauseOneJob = async () => {
    await a.queue.submit({ prompt: "other" });
    await a.host.finish(await a.host.claim(), STOPPED);
  };
  await Promise.all(Array.from({ length: 256 }, pauseOneJob));
  await advanceHeartbeats(9, b);
  await b.queue.resumeAll();

  expect(await reopenMachine()).toEqual(["left"]);
});

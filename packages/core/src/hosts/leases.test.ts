import { expect, test } from "vitest";
import { createTextObservation, DONE, openHarness } from "../../test/harness";

const REMOTE = { id: "remote", leaseMs: 15_000 };
const EIGHT_HOURS_MS = 8 * 60 * 60 * 1000;

async function startLeasedJob() {
  const harness = await openHarness();
  const remote = harness.queue.connect(REMOTE);
  return { harness, remote, claim: await harness.start({}, remote) };
}

async function advanceAndGetState(durationMs, { clock, waitForCommit, queue }, { jobId }) {
  clock.advance(durationMs);
  await waitForCommit();
  return (await queue.get(jobId)).state;
}

test("a claim whose lease expires is interrupted, and is not run again automatically", async () => {
  const { harness, remote, claim } = await startLeasedJob();
  expect(await advanceAndGetState(14_999, harness, claim)).toBe("running");
  expect(await advanceAndGetState(1, harness, claim)).toBe("interrupted");
  await expect(remote.finish(claim, DONE)).rejects.toMatchObject({ code: "STALE_FENCE" });
  expect(await harness.host.claim()).toBeNull();
});

test.each([
  ["worker", REMOTE],
  ["chat", { ...REMOTE, isInteractive: true }],
])("the error names the lost host as a %s", async (kind, host) => {
  const harness = await openHarness();
  const claim = await harness.start({}, harness.queue.connect(host));
  await advanceAndGetState(REMOTE.leaseMs, harness, claim);
  expect((await harness.queue.get(claim.jobId)).error.message).toMatch(`The ${kind} that was running`);
});

test.each([
  ["a renewal", (host, claim) => host.renew(claim)],
  ["an observation", (host, claim) => host.observe(claim, 1, [createTextObservation("working")])],
])("%s restarts the lease", async (_, call) => {
  const { harness, remote, claim } = await startLeasedJob();
  harness.clock.advance(14_000);
  await call(remote, claim);
  expect(await advanceAndGetState(14_999, harness, claim)).toBe("running");
  expect(await advanceAndGetState(1, harness, claim)).toBe("interrupted");
});

test("another host cannot renew a lease", async () => {
  const { harness, claim } = await startLeasedJob();
  harness.clock.advance(14_000);
  await expect(harness.host.renew(claim)).rejects.toMatchObject({ code: "STALE_FENCE" });
  expect(await advanceAndGetState(1000, harness, claim)).toBe("interrupted");
});

test.each(["jump", "suspend"])(
  "a lease does not expire during a system sleep (%s), and continues counting afterwards",
  async (sleepMethod) => {
    const { harness, claim } = await startLeasedJob();
    harness.clock[sleepMethod](EIGHT_HOURS_MS);
    expect(await advanceAndGetState(10_000, harness, claim)).toBe("running");
    expect(await advanceAndGetState(5000, harness, claim)).toBe("interrupted");
  },
);

test("an in-process host needs no renewal, and its attempt is interrupted by a restart", async () => {
  const harness = await openHarness();
  const claim = await harness.start();
  expect(await advanceAndGetState(EIGHT_HOURS_MS, harness, claim)).toBe("running");

  const { queue } = await harness.restart();
  expect(await queue.get(claim.jobId)).toMatchObject({ state: "interrupted", error: { code: "host_lost" } });
});

test("after a restart, a remote host gets a full lease in which to report", async () => {
  const { harness, remote, claim } = await startLeasedJob();
  const unreportedClaim = await harness.start({}, remote);
  harness.clock.advance(14_000);
  const restarted = await harness.restart();

  expect(await advanceAndGetState(14_999, restarted, unreportedClaim)).toBe("running");
  await restarted.queue.connect(REMOTE).finish(claim, DONE);

  expect(await advanceAndGetState(1, restarted, unreportedClaim)).toBe("interrupted");
  expect((await restarted.queue.get(claim.jobId)).state).toBe("succeeded");
});

test("a restart reports the processes of a lost attempt that it could not terminate", async () => {
  const harness = await openHarness(undefined, undefined, { endProcesses: async ({ pid }) => [pid] });
  const claim = await harness.start();
  const identity = { marker: "ours", startTime: null };
  await harness.host.observe(claim, 1, [{ type: "process", identity }]);
  await harness.host.observe(claim, 2, [{ type: "process", identity: { ...identity, pid: 4242 } }]);

  const { queue } = await harness.restart();

  expect((await queue.get(claim.jobId)).error.message).toContain("could not terminate processes 4242");
});

import { randomUUID } from "node:crypto";
import { setImmediate as nextEventLoopTick } from "node:timers/promises";
import { ManualClock } from "@firefly/core/testing";
import { expect, onTestFinished, test } from "vitest";
import { RemoteHost } from "./remote-host";

const BASE_CLAIM = { name: null, profile: "sh", prompt: "x", turn: 1, sessionId: null, resuming: false };

/**
 * Creates a host that receives one claim per entry of `directories`. Its renewals never resolve, as on connections that
 * died during system sleep.
 */
function createHost(...directories) {
  function createClaimResponse() {
    const jobId = randomUUID();
    const remote = { tenant: { id: jobId }, worktree: false };
    const progress = { fence: 1, fixes: 0, writes: true, isSetUp: false, decisions: [] };
    return {
      claim: { ...BASE_CLAIM, ...progress, jobId, cwd: directories.shift(), remote },
      leaseSeconds: 60,
    };
  }
  const call = async (name) =>
    name === "renew" ? new Promise(() => {}) : name === "claim" && createClaimResponse();
  const host = new RemoteHost({ call }, new ManualClock());
  onTestFinished(() => host.close());
  return host;
}

test("an attempt starts in a directory only after the evicted attempt has finished locally", async () => {
  const host = createHost("app", "other", "app");
  const first = await host.claim();
  await host.claim();

  const nextClaimPromise = host.claim();

  await expect(host.renew(first)).rejects.toMatchObject({ code: "STALE_FENCE" });
  expect(await Promise.race([nextClaimPromise, nextEventLoopTick("waiting")])).toBe("waiting");
  await host.finish(first, { type: "stopped" });
  expect((await nextClaimPromise).cwd).toBe("app");
});

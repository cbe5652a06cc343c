import { expect, test } from "vitest";
import { openHarness } from "../test/harness";

test("accepts a fractional instance lease, host lease, timeout, start time and reset time", async () => {
  const { queue, clock } = await openHarness(undefined, undefined, { instance: { leaseMs: 30_000.5 } });
  const host = queue.connect({ id: "remote", leaseMs: 15_000.5 });
  const runAt = new Date(clock.now()).toISOString().replace("Z", "456Z");
  const { id } = await queue.submit({ prompt: "first", timeout: "100.0005s", runAt });
  const claim = await host.claim();

  await host.finish(claim, { type: "paused", reason: "quota", resetsAt: clock.now() + 60_000.25 });

  expect(await queue.get(id)).toMatchObject({ state: "paused", reason: "quota" });
  expect((await queue.status()).gates).toMatchObject([
    { reopensAt: new Date(clock.now() + 65_001).toISOString() },
  ]);
});

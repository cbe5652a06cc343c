import { createScratchDatabase, openTestStore } from "@firefly/store/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { openHarness } from "../test/harness";

test("a search of a long history on a high-latency server takes few round trips", async () => {
  const database = await createScratchDatabase();
  // Job numbers continue from the last archived number.
  await (await openTestStore(database)).write((tx) => tx.jobs.remove([20_000]));
  const { queue } = await openHarness(database);
  await queue.submit({ prompt: "needle" });
  let nowMs = 0;
  const nowSpy = vi.spyOn(performance, "now").mockImplementation(() => (nowMs += 10));
  onTestFinished(() => nowSpy.mockRestore());

  expect((await queue.list({ search: "needle" })).jobs).toHaveLength(1);

  expect(nowMs).toBeLessThan(1000);
});

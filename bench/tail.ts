import { setTimeout as sleep } from "node:timers/promises";
import type { Firefly } from "../test/harness/firefly";
import { printRatio, printSummaries } from "./report";
import { computePercentile, measureElapsedMs, runInterleaved, summarize } from "./rounds";

const MIN_CALL_COUNT = 1000;
const GAP_MS = 2;
const PLAN = { warmUps: 1, rounds: 3 };

/**
 * Compares the API's p99 latency while each of `loads` is repeated with that of an idle service. One call in four is a
 * write.
 */
export async function compareTailLatency(
  { client }: Firefly,
  loads: Record<string, () => Promise<unknown>>,
): Promise<void> {
  const { id } = await client.submit({ prompt: "probe", on: "channel" });
  const calls = [
    () => client.get(id),
    () => client.list({ limit: 10 }),
    () => client.get(id),
    () => client.submit({ prompt: "probe", on: "channel" }),
  ];
  // One call is in flight at a time, so a stall of any length is a single sample, which p99 would hide.
  const maxLatenciesByName = new Map<string, number[]>();
  const createTrial = (name: string, load: () => Promise<unknown>) => ({
    name,
    async measure() {
      const samples: number[] = [];
      let isLoaded = true;
      async function generateLoad(): Promise<void> {
        while (samples.length < MIN_CALL_COUNT) await load();
        isLoaded = false;
      }
      async function sampleLatency(): Promise<void> {
        while (isLoaded)
          for (const call of calls) samples.push(await sleep(GAP_MS).then(() => measureElapsedMs(call)));
      }
      await Promise.all([generateLoad(), sampleLatency()]);
      maxLatenciesByName.getOrInsert(name, []).push(1000 * computePercentile(samples, 100));
      return 1000 * computePercentile(samples, 99);
    },
  });
  const [idle, ...loaded] = await runInterleaved(
    [
      createTrial("idle", () => sleep(100)),
      ...Object.entries(loads).map(([name, load]) => createTrial(name, load)),
    ],
    PLAN,
  );
  printSummaries("Microseconds for a call to the API, p99", [idle, ...loaded]);
  for (const summary of loaded) printRatio(summary, idle, { better: "lower", goal: 5 });
  printSummaries(
    "The same, the slowest call",
    [...maxLatenciesByName].map(([name, samples]) => summarize(name, samples.slice(PLAN.warmUps))),
  );
}

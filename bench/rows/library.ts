import { measureCommitRate } from "../commit-rate";
import { bullmq } from "../queues/bullmq";
import { compareLifecycles } from "../queues/compare";
import { withDrivers } from "../queues/driver";
import { firefly } from "../queues/firefly";
import { plainjob } from "../queues/plainjob";
import { printRatio, printSummaries } from "../report";
import { runInterleaved } from "../rounds";

const HISTORY_SIZE = 50_000;
const PLAN = { warmUps: 1, rounds: 5 };

export async function run(): Promise<void> {
  await withDrivers([firefly, bullmq, plainjob], HISTORY_SIZE, async (drivers) => {
    await compareLifecycles(drivers, { producers: 1, jobs: 4000 });
    await compareLifecycles(drivers, { producers: 64, jobs: 10_000 });

    const latencies = await runInterleaved(
      drivers.map((driver) => ({ name: driver.name, measure: () => driver.measureStartLatency() })),
      PLAN,
    );
    printSummaries("Microseconds from a submit to the start of work, idle, p50", latencies);
    const [fireflyResult, peerResult] = latencies;
    if (fireflyResult && peerResult) printRatio(fireflyResult, peerResult, { better: "lower", goal: 0.5 });
  });
  printSummaries(
    "The disk's limit",
    await runInterleaved([{ name: "single commits a second", measure: measureCommitRate }], PLAN),
  );
}

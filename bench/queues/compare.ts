import { printRatio, printSummaries } from "../report";
import { runInterleaved } from "../rounds";
import type { Driver, Load } from "./driver";

/** The first driver is Firefly's. */
export async function compareLifecycles(drivers: readonly Driver[], load: Load): Promise<void> {
  const trials = drivers.map((driver) => ({
    name: driver.name,
    measure: () => driver.measureLifecycleRate(load),
  }));
  const figures = await runInterleaved(trials, { warmUps: 1, rounds: 5 });
  printSummaries(`Job lifecycles a second, producers: ${load.producers}`, figures);
  const [fireflyResult, ...peers] = figures;
  const bestPeer = peers.reduce((a, b) => (b.median > a.median ? b : a));
  if (fireflyResult) printRatio(fireflyResult, bestPeer, { better: "higher", required: 1, goal: 2 });
}

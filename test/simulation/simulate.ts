import { checkHistory } from "./check-history";
import { createScript } from "./histories/generate";
import type { Milestone } from "./milestones";
import { describeFailure, shrinkHistory } from "./shrink";
import type { SimulationEnvironment } from "./system/simulation-environment";

/** A single rare failure does not end a long run, and a frequent failure does not flood the output. */
const MAX_FAILURES = 5;

export interface SimulationOptions {
  histories: number;
  /** The seed of the first history. Each further history uses the next integer. */
  seed: number;
  onProgress?(stats: SimulationStats): void;
}

export interface SimulationStats {
  histories: number;
  steps: number;
  commands: number;
  /** The number of histories that reached each milestone. */
  milestoneCounts: Map<Milestone, number>;
  /** The description of each failing history, after shrinking. */
  failures: string[];
}

export async function runSimulation(
  environment: SimulationEnvironment,
  { histories, seed: firstSeed, onProgress }: SimulationOptions,
): Promise<SimulationStats> {
  const stats: SimulationStats = {
    histories: 0,
    steps: 0,
    commands: 0,
    milestoneCounts: new Map(),
    failures: [],
  };
  for (let seed = firstSeed; seed < firstSeed + histories && stats.failures.length < MAX_FAILURES; seed++) {
    const result = await checkHistory(environment, createScript(seed)).catch((cause) => {
      throw new Error(`The history of seed ${seed} could not be run.`, { cause });
    });
    const { steps } = result.history;
    stats.histories += 1;
    stats.steps += steps.length;
    stats.commands += steps.flat().length;
    for (const milestone of result.reachedMilestones)
      stats.milestoneCounts.set(milestone, (stats.milestoneCounts.get(milestone) ?? 0) + 1);
    if (result.mismatch) stats.failures.push(describeFailure(seed, await shrinkHistory(environment, result)));
    onProgress?.(stats);
  }
  return stats;
}

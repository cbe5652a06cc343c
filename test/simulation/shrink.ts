import { type CheckResult, checkHistory } from "./check-history";
import type { Step } from "./history";
import type { SimulationEnvironment } from "./system/simulation-environment";
import type { Fault } from "./system/system";

/** Yields each slightly simpler variant of `steps`, with the largest reductions first. */
function* generateSimplifications(steps: Step[]): Iterable<Step[]> {
  for (let size = steps.length >> 1; size > 0; size >>= 1) {
    for (let start = 0; start < steps.length; start += size) yield steps.toSpliced(start, size);
  }
  for (const [stepIndex, step] of steps.entries()) {
    if (step.length === 1) continue;
    for (const index of step.keys()) yield steps.with(stepIndex, step.toSpliced(index, 1));
    yield steps.toSpliced(stepIndex, 1, ...step.map((command) => [command]));
  }
}

/** Returns a history that still fails, and from which no single step or command can be removed. */
export async function shrinkHistory(
  environment: SimulationEnvironment,
  failure: CheckResult,
  fault?: Fault,
): Promise<CheckResult> {
  const { quotaGate, steps } = failure.history;
  for (const simplerSteps of generateSimplifications(steps)) {
    const result = await checkHistory(environment, { quotaGate, generateSteps: () => simplerSteps }, fault);
    if (result.mismatch) return shrinkHistory(environment, result, fault);
  }
  return failure;
}

export function describeFailure(seed: number, { history, mismatch }: CheckResult): string {
  const steps = history.steps.map((step, index) => {
    const commands = step.map(({ do: kind, ...fields }) => `${kind} ${JSON.stringify(fields)}`);
    return `${String(index + 1).padStart(4)}. ${commands.join("\n    + ")}`;
  });
  return [
    `To reproduce: pnpm simulate --histories 1 --seed ${seed}`,
    `With quotaGate "${history.quotaGate}", where a + shares the commit above it:`,
    ...steps,
    mismatch,
  ].join("\n");
}

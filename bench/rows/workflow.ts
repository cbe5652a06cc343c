import { join } from "node:path";
import type { WorkflowDefinition } from "@firefly/api";
import { openQueue } from "@firefly/core";
import { printRatio, printSummaries } from "../report";
import { measureElapsedMs, runInterleaved } from "../rounds";
import { withScratchDirectory } from "../scratch";

const STEPS_PER_SAMPLE = 2000;

/** Returns the indexes of the steps that the step at `index` needs, in a workflow of `size` steps. */
type Shape = (index: number, size: number) => number[];

const SHAPES: Record<string, Shape> = {
  "a chain": (index) => (index > 0 ? [index - 1] : []),
  "a fan out and in": (index, size) => {
    if (index === size - 1) return Array.from({ length: index }, (_, earlierIndex) => earlierIndex);
    return index > 0 ? [0] : [];
  },
};

export async function run(): Promise<void> {
  for (const [name, shape] of Object.entries(SHAPES)) {
    const createTrial = (size: number) => ({
      name: `${size} steps`,
      measure: () => measureMicrosPerStep(buildWorkflow(shape, size), size),
    });
    const [small, medium, large] = await runInterleaved(
      [createTrial(10), createTrial(100), createTrial(1000)],
      {
        warmUps: 1,
        rounds: 5,
      },
    );
    printSummaries(`Microseconds for one step of ${name}`, [small, medium, large]);
    printRatio(large, small, { better: "lower", goal: 1.5 });
  }
}

function buildWorkflow(shape: Shape, size: number): WorkflowDefinition {
  const steps = Array.from({ length: size }, (_, index) => {
    const needs = shape(index, size).map((otherIndex) => `s${otherIndex}`);
    return [`s${index}`, { needs, prompt: needs[0] ? `After {{ steps.${needs[0]}.result }}` : "Begin" }];
  });
  return { name: "graph", steps: Object.fromEntries(steps) };
}

/** Measures from the start of a run until its complete result has been read, one run at a time. */
function measureMicrosPerStep(definition: WorkflowDefinition, size: number): Promise<number> {
  return withScratchDirectory(async (directory) => {
    const queue = await openQueue({ database: join(directory, "firefly.db") });
    const { workflows } = queue;
    await workflows.add(definition);
    queue.work(() => ({ result: "done" }), { concurrency: 4 });
    const durationMs = await measureElapsedMs(async () => {
      for (let completedSteps = 0; completedSteps < STEPS_PER_SAMPLE; completedSteps += size) {
        const { state } = await workflows.wait((await workflows.start({ workflow: "graph" })).id);
        if (state !== "succeeded") throw new Error(`A run ended as ${state}.`);
      }
    });
    await queue.close();
    return (durationMs / STEPS_PER_SAMPLE) * 1000;
  });
}

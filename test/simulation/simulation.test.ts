import { join } from "node:path";
import { openStore } from "@firefly/store";
import { createScratchDatabase, createScratchDirectory, openReusableFile } from "@firefly/store/testing";
import { describe, expect, inject, onTestFinished, test } from "vitest";
import { checkHistory } from "./check-history";
import { FAULTS } from "./faults";
import { createScript } from "./histories/generate";
import { MILESTONES } from "./milestones";
import { describeFailure, shrinkHistory } from "./shrink";
import { runSimulation } from "./simulate";
import { createSimulationEnvironment } from "./system/simulation-environment";

const MAX_HISTORIES_PER_FAULT = 1000;

async function createFastEnvironment() {
  const directory = createScratchDirectory();
  const file = await openReusableFile(join(directory, "queue.sqlite"));
  onTestFinished(() => file.close());
  return createSimulationEnvironment(directory, file.reset);
}

async function findFirstFailure(environment, fault) {
  for (let seed = 1; seed <= MAX_HISTORIES_PER_FAULT; seed++) {
    const result = await checkHistory(environment, createScript(seed), fault);
    if (result.mismatch) return { seed, result };
  }
  throw new Error("No history showed the fault.");
}

test("the system agrees with the model, on a database that each restart closes and reopens", async () => {
  const environment = createSimulationEnvironment(createScratchDirectory(), async () => {
    const database = await createScratchDatabase();
    return () => openStore(database);
  });

  const { failures } = await runSimulation(environment, { histories: 8, seed: 1010 });

  expect(failures.join("\n\n")).toBe("");
});

describe.skipIf(inject("postgresUrl"))("on SQLite", () => {
  test("the system agrees with the model, over histories that reach every milestone", async () => {
    const { failures, milestoneCounts } = await runSimulation(await createFastEnvironment(), {
      histories: 140,
      seed: 1,
    });

    expect(failures.join("\n\n")).toBe("");
    expect(MILESTONES.filter((milestone) => !milestoneCounts.has(milestone))).toEqual([]);
  });

  test.each(Object.keys(FAULTS))("the checker fails when %s", async (name) => {
    const environment = await createFastEnvironment();

    const { seed } = await findFirstFailure(environment, FAULTS[name]);

    expect((await checkHistory(environment, createScript(seed))).mismatch).toBeUndefined();
  });

  test("a failure is shrunk to its necessary commands, and reported with its seed", async () => {
    const [environment, fault] = [
      await createFastEnvironment(),
      FAULTS["relay: a repeated send is stored twice"],
    ];
    const { seed, result } = await findFirstFailure(environment, fault);

    const shrunk = await shrinkHistory(environment, result, fault);

    const kinds = shrunk.history.steps.flat().map((command) => command.do);
    expect(kinds.filter((kind) => kind === "send")).toHaveLength(2);
    expect(kinds.length).toBeLessThan(result.history.steps.flat().length / 2);
    expect(describeFailure(seed, shrunk)).toMatch(new RegExp(`--seed ${seed}\n.*differ`, "s"));
  });
});

import type { Script } from "../check-history";
import { type Command, DEVICES, type Step } from "../history";
import type { ModelState } from "../model/model-state";
import { isApplicable } from "./is-applicable";
import { Random } from "./random";
import { createHistoryPlan, GENERATORS, type HistoryPlan } from "./workloads";

const MAX_TRIES_PER_COMMAND = 40;

/**
 * Returns whether `command` needs a step of its own, because it takes several commits or is not a store command. On
 * PostgreSQL a device's report first stores its lease.
 */
function needsOwnStep(command: Command): boolean {
  if (command.do === "observe") return command.host !== "local";
  return ["advance", "restart", "renew", "fetch", "addResident"].includes(command.do);
}

function* generateSetupSteps(generatorNames: HistoryPlan["generatorNames"]): Iterable<Step> {
  if (
    !generatorNames.includes("enroll") &&
    !generatorNames.includes("sendFromTurn") &&
    !generatorNames.includes("replyToDeepest")
  )
    return;
  yield DEVICES.map((name) => ({ do: "invite", credential: `${name}#0` }));
  yield DEVICES.map((name) => ({ do: "enroll", credential: `${name}#0` }));
  if (!generatorNames.includes("sendFromTurn")) return;
  yield [{ do: "addResident", agent: "rex" }];
  yield [{ do: "addResident", agent: "sam" }];
}

function* generateSteps(
  modelState: ModelState,
  random: Random,
  { generatorNames, stepCount }: HistoryPlan,
): Iterable<Step> {
  const previousCommands: Command[] = [];
  function generateCommand(isFirst: boolean): Command | undefined {
    for (let tries = 0; tries < MAX_TRIES_PER_COMMAND; tries++) {
      const command = GENERATORS[random.pick(generatorNames) ?? "advance"](
        modelState,
        random,
        previousCommands,
      );
      if (command && isApplicable(modelState, command) && (isFirst || !needsOwnStep(command))) return command;
    }
    return undefined;
  }

  yield* generateSetupSteps(generatorNames);
  for (let remainingSteps = stepCount; remainingSteps > 0; remainingSteps--) {
    const first = generateCommand(true);
    if (!first) continue;
    const otherCommands = Array.from(
      { length: needsOwnStep(first) ? 0 : random.pickArgument(0, 0, 0, 1, 1, 2, 4) },
      () => generateCommand(false),
    );
    const step = [first, ...otherCommands.filter((command) => command !== undefined)];
    previousCommands.push(...step);
    yield step;
  }
}

/** Creates the history for `seed`. It depends only on the model, so it is the same for any system. */
export function createScript(seed: number): Script {
  const random = new Random(seed);
  return {
    quotaGate: random.nextBoolean(15) ? "all" : "provider",
    generateSteps: (modelState) => generateSteps(modelState, random, createHistoryPlan(seed, random)),
  };
}

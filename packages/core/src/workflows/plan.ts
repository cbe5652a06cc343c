import {
  createFieldRefusal,
  isRefusal,
  quoteInput,
  type RunRequest,
  type StepDefinition,
  type WorkflowDefinition,
} from "@firefly/api";
import type { Plan, PlannedStep } from "../operations/runs";
import type { ResolveTarget } from "../resolve-target";
import { formatStepJobName } from "../rules/runs";
import { sortSteps } from "./graph";
import { assertRenderedSize } from "./template";

export interface Template {
  definition: WorkflowDefinition;
  source: string;
  isOwnerWorkflow: boolean;
}

export function resolveInputs(
  definition: WorkflowDefinition,
  providedInputs: Record<string, string> = {},
): Record<string, string> {
  const { name, inputs = [], defaults } = definition;
  const unknownInput = Object.keys(providedInputs).find((key) => !inputs.includes(key));
  if (unknownInput !== undefined) {
    throw createFieldRefusal(
      "INVALID_REQUEST",
      "inputs",
      `${name} has no input ${quoteInput(unknownInput)}. It takes: ${inputs.join(", ") || "none"}`,
    );
  }
  const values = { ...defaults, ...providedInputs };
  const missingInput = inputs.find((key) => !Object.hasOwn(values, key));
  if (missingInput)
    throw createFieldRefusal("INVALID_REQUEST", "inputs", `${name} needs "${missingInput}".`, {
      suggestedActions: [{ code: "provide_input", name: missingInput }],
    });
  validateSteps(definition, ({ prompt }) => assertRenderedSize(prompt, values));
  return values;
}

function withStepName(name: string, error: unknown): unknown {
  return isRefusal(error) ? error.withMessage(`step ${name}: ${error.message}`) : error;
}

/** Calls `validateStep` on each step, and prefixes a refusal with the name of the step. */
export function validateSteps(
  { steps }: WorkflowDefinition,
  validateStep: (step: StepDefinition) => void,
): void {
  for (const [name, step] of Object.entries(steps)) {
    try {
      validateStep(step);
    } catch (error) {
      throw withStepName(name, error);
    }
  }
}

/** Resolves every step's target up front, so that a missing CLI or profile is rejected before any step runs. */
export async function planSteps(
  { definition, isOwnerWorkflow }: Template,
  { cwd, path, environment }: RunRequest,
  resolveTarget: ResolveTarget,
): Promise<Plan["steps"]> {
  const { name: workflow, profile, setup, worktree } = definition;
  const steps: PlannedStep[] = [];
  for (const [name, { needs = [], approval, ...step }] of sortSteps(definition)) {
    const request = {
      profile,
      ...step,
      name: formatStepJobName(workflow, name),
      cwd,
      path,
      environment,
      setup,
    };
    // The setup finishes before any step with dependencies starts, so it does not give such a step write access.
    const targetRequest = {
      ...request,
      setup: needs.length === 0 ? setup : undefined,
      worktree: steps.length === 0 && worktree,
    };
    try {
      steps.push({
        name,
        needs,
        needsApproval: approval,
        request,
        placement: await resolveTarget(targetRequest, { isOwnerWorkflow }),
      });
    } catch (error) {
      throw withStepName(name, error);
    }
  }
  // A definition has at least one step.
  return steps as Plan["steps"];
}

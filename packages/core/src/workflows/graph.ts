import type { StepDefinition, WorkflowDefinition } from "@firefly/api";
import { listPlaceholders } from "./template";

/** An error in a workflow definition, with the key path at which it occurs. */
export class WorkflowError extends Error {
  constructor(
    readonly path: readonly PropertyKey[],
    message: string,
  ) {
    super(message);
  }
}

const MAX_LISTED_NAMES = 10;

const formatNames = (names: readonly string[]) => names.slice(0, MAX_LISTED_NAMES).join(", ") || "none";

/**
 * Returns the steps in topological order, otherwise preserving their declaration order. Throws on an unknown dependency
 * or a cycle.
 */
export function sortSteps({ steps }: WorkflowDefinition): Map<string, StepDefinition> {
  const declaredSteps = new Map(Object.entries(steps));
  const ordered = new Map<string, StepDefinition>();
  const ancestors = new Set<string>();

  function traverseStep(name: string, step: StepDefinition): void {
    ancestors.add(name);
    for (const [index, dependencyName] of (step.needs ?? []).entries()) {
      const path = ["steps", name, "needs", index];
      const dependency = declaredSteps.get(dependencyName);
      if (!dependency)
        throw new WorkflowError(
          path,
          `there is no step "${dependencyName}". The steps are: ${formatNames([...declaredSteps.keys()])}`,
        );
      if (ancestors.has(dependencyName)) {
        const cycle = [...ancestors].slice([...ancestors].indexOf(dependencyName));
        throw new WorkflowError(
          path,
          `these steps form a cycle: ${[...cycle, dependencyName].join(" needs ")}`,
        );
      }
      if (!ordered.has(dependencyName)) traverseStep(dependencyName, dependency);
    }
    ancestors.delete(name);
    ordered.set(name, step);
  }

  for (const [name, step] of declaredSteps) if (!ordered.has(name)) traverseStep(name, step);
  return ordered;
}

/** Throws a `WorkflowError` for the first error that schema validation cannot detect. */
export function validateGraph(definition: WorkflowDefinition): void {
  const { inputs = [], defaults = {}, setup } = definition;
  const unknownDefault = Object.keys(defaults).find((name) => !inputs.includes(name));
  if (unknownDefault)
    throw new WorkflowError(
      ["defaults", unknownDefault],
      `"${unknownDefault}" is not among the inputs: ${formatNames(inputs)}`,
    );
  validateCommand(["setup"], setup);

  // Each step has one bit, so computing a step's transitive dependencies takes one bitwise union per direct dependency.
  const bits = new Map<string, { own: bigint; before: bigint }>();
  for (const [name, { needs = [], prompt, check, checkRetries, outputSchema }] of sortSteps(definition)) {
    const ancestorMask = needs.reduce(
      (mask, dependencyName) =>
        mask | (bits.get(dependencyName)?.own ?? 0n) | (bits.get(dependencyName)?.before ?? 0n),
      0n,
    );
    bits.set(name, { own: 1n << BigInt(bits.size), before: ancestorMask });
    validateCommand(["steps", name, "check"], check);
    if (checkRetries && !check && !outputSchema)
      throw new WorkflowError(["steps", name, "checkRetries"], "checkRetries requires check or outputSchema");
    validatePrompt(
      ["steps", name, "prompt"],
      prompt,
      definition,
      (otherStep) => (ancestorMask & (bits.get(otherStep)?.own ?? 0n)) !== 0n,
    );
  }
}

function validatePrompt(
  path: string[],
  prompt: string,
  { inputs = [], steps }: WorkflowDefinition,
  isAncestor: (step: string) => boolean,
): void {
  for (const { text, reference } of listPlaceholders(prompt)) {
    if (!reference) {
      throw new WorkflowError(
        path,
        `${text} is neither {{ inputs.NAME }} nor {{ steps.NAME.result }}. To keep it as text, write \\${text}`,
      );
    }
    const { kind, name } = reference;
    if (kind === "inputs" && !inputs.includes(name))
      throw new WorkflowError(path, `there is no input "${name}". The inputs are: ${formatNames(inputs)}`);
    if (kind === "inputs" || isAncestor(name)) continue;
    throw new WorkflowError(
      path,
      Object.hasOwn(steps, name)
        ? `it uses the result of "${name}", so it must need that step`
        : `there is no step "${name}"`,
    );
  }
}

function validateCommand(path: string[], command = ""): void {
  if (listPlaceholders(command).some(({ reference }) => reference)) {
    throw new WorkflowError(
      path,
      "only prompts accept placeholders, so that no input or result is ever run by a shell",
    );
  }
}

import { isApplicable } from "./histories/is-applicable";
import { type History, type Step, VIEWS, type View } from "./history";
import { commitStep } from "./model/commit-step";
import { ModelState } from "./model/model-state";
import { MODEL_VIEWS } from "./model/views";
import { performStep } from "./system/perform-step";
import type { SimulationEnvironment } from "./system/simulation-environment";
import type { Fault } from "./system/system";
import { System } from "./system/system";
import { SYSTEM_VIEWS, takeClaims } from "./system/views";

/** A history whose steps may be generated lazily from the current model state. */
export interface Script {
  quotaGate: History["quotaGate"];
  generateSteps(modelState: ModelState): Iterable<Step>;
}

export interface CheckResult {
  /** The steps that were executed, up to the first mismatch. */
  history: History;
  reachedMilestones: ModelState["reachedMilestones"];
  mismatch: string | undefined;
}

function describeDifference(subject: string, expected: string[], actual: string[]): string | undefined {
  if (expected.length === actual.length && expected.every((line, index) => line === actual[index]))
    return undefined;
  const formatDifferingLines = (source: string, lines: string[], otherLines: string[]) =>
    lines.flatMap((line, index) => (line === otherLines[index] ? [] : `  ${source} ${index + 1}. ${line}`));
  const lines = [
    ...formatDifferingLines("model: ", expected, actual),
    ...formatDifferingLines("system:", actual, expected),
  ];
  return [`The ${subject} differ.`, ...lines].join("\n");
}

class Checker {
  private readonly lastExpectedByView = new Map<View, string>();

  constructor(
    private readonly modelState: ModelState,
    private readonly system: System,
  ) {}

  async runStep(step: Step): Promise<string | undefined> {
    const { responses, claims } = commitStep(this.modelState, step);
    const responseMismatch = describeDifference("responses", responses, await performStep(this.system, step));
    const viewMismatch = await this.compareViews(false);
    return responseMismatch ?? describeDifference("claims", claims, takeClaims(this.system)) ?? viewMismatch;
  }

  /**
   * Unless `isEnd`, reads only the views that the model or the system reports as changed. Ordering is checked by claims
   * and fetches.
   */
  async compareViews(isEnd: boolean): Promise<string | undefined> {
    let firstMismatch: string | undefined;
    for (const view of VIEWS) {
      if (view === "records" && !isEnd) continue;
      const expected = MODEL_VIEWS[view](this.modelState).sort();
      const hasChanged = expected.join() !== (this.lastExpectedByView.get(view) ?? "");
      if (!this.system.changedViews.delete(view) && !hasChanged && !isEnd) continue;
      this.lastExpectedByView.set(view, expected.join());
      const actual = (await SYSTEM_VIEWS[view](this.system)).sort();
      firstMismatch ??= describeDifference(view, expected, actual);
    }
    return firstMismatch;
  }
}

/** Runs each step on both the model and the system, until their results differ. */
export async function checkHistory(
  environment: SimulationEnvironment,
  { quotaGate, generateSteps }: Script,
  fault?: Fault,
): Promise<CheckResult> {
  const modelState = new ModelState(quotaGate);
  const system = await System.start(environment, quotaGate, fault);
  const checker = new Checker(modelState, system);
  const steps: Step[] = [];
  let mismatch: string | undefined;
  try {
    for (const generatedStep of generateSteps(modelState)) {
      const step = generatedStep.filter((command) => isApplicable(modelState, command));
      if (step.length === 0) continue;
      steps.push(step);
      mismatch = await checker.runStep(step);
      if (mismatch) break;
    }
    mismatch ??= await checker.compareViews(true);
  } finally {
    await system.service.close();
  }
  return { history: { quotaGate, steps }, reachedMilestones: modelState.reachedMilestones, mismatch };
}

import type { Command } from "../history";
import { controlJob, isActionAllowed } from "./controls";
import type { Run } from "./entities";
import { Job } from "./entities";
import { getByName, ModelRefusal, type ModelState } from "./model-state";

export function startRun(
  modelState: ModelState,
  { run: name, input, directory, steps }: Command<"startRun">,
): void {
  const run: Run = { name, input, steps: [] };
  modelState.runs.set(name, run);
  for (const step of steps) {
    const plan = {
      ...step,
      name: `${name}/${step.name}`,
      directory: directory ?? `workspace of ${name}`,
      needs: step.needs.map((need) => getByName(modelState.jobs, `${name}/${need}`)),
      needsApproval: step.approval,
      run,
    };
    run.steps.push(new Job(modelState, plan));
  }
}

export function renderPrompt(modelState: ModelState, run: Run, template: string): string {
  return template.replace(/\{\{ (?:inputs\.topic|steps\.(\w+)\.result) \}\}/g, (_, step) =>
    step ? getByName(modelState.jobs, `${run.name}/${step}`).lastResult : run.input,
  );
}

export function getRunState({ steps, halt }: Run): string {
  const isActive = (step: Job) =>
    step.live || step.shouldAutoResume || (step.state === "queued" && !step.isBlocked);
  if (steps.some(isActive)) return "running";
  if (steps.every(({ state }) => state === "succeeded")) return "succeeded";
  if (halt) return halt;
  if (steps.some(({ state }) => state === "paused")) return "paused";
  return steps.some((step) => isActionAllowed(step, "resume")) ? "failed" : "canceled";
}

export function controlRun(run: Run, action: Command<"controlRun">["control"]): void {
  const state = getRunState(run);
  if (state === "succeeded" || (state === "canceled" && action !== "cancel"))
    throw new ModelRefusal("STATE_CONFLICT");
  for (const step of run.steps) {
    const isAffected =
      action === "pause" ? step.state === "running" || step.shouldAutoResume : isActionAllowed(step, action);
    if (isAffected) controlJob(step, action);
  }
  run.halt = ({ pause: "paused", resume: undefined, cancel: "canceled" } as const)[action];
}

function dependsOn(job: Job, dependency: Job): boolean {
  return job.plan.needs?.some((need) => need === dependency || dependsOn(need, dependency)) ?? false;
}

/** Also retries the unstarted steps that were canceled along with `step` by a cancel or a denial. */
export function retryStep(modelState: ModelState, run: Run, step: Job): void {
  const [wasRunCanceled, wasCanceled] = [run.halt === "canceled", step.state === "canceled"];
  controlJob(step, "retry");
  for (const other of run.steps) {
    if (other.state !== "canceled" || other.attempts > 0) continue;
    if (!wasRunCanceled && !(wasCanceled && dependsOn(other, step))) continue;
    modelState.recordMilestone("a retry requeues other steps");
    controlJob(other, "retry");
  }
}

export function decideApproval(modelState: ModelState, step: Job, isAllowed: boolean): void {
  if (step.reason !== "approval") throw new ModelRefusal("STATE_CONFLICT");
  modelState.recordMilestone(isAllowed ? "a step approved" : "a step denied");
  if (isAllowed) {
    step.needsApproval = false;
    step.advanceState();
    return;
  }
  for (const other of step.plan.run?.steps ?? []) {
    if (other === step || dependsOn(other, step)) controlJob(other, "cancel");
  }
}

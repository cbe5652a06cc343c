import { type JobRequest, Refusal, type RunControl, shortId, TRANSITIONS } from "@firefly/api";
import type { JobRow, RunRow, Tx } from "@firefly/store";
import type { IdGenerator } from "../numbered-id";
import { withProgress } from "../rules/progress";
import { EMPTY_STEP_COUNTS, formatStepJobName, getRunState, getStepStatus } from "../rules/runs";
import { updateScheduling } from "../rules/state-transition";
import { type Placement, planWorkspace } from "../rules/workspace";
import { controlJob } from "./control";
import { reloadJobs } from "./find-job";
import { type RetryRequest, retryJob } from "./retry";
import { saveJob } from "./save-job";
import { emitForRun, findRun, saveRun } from "./save-run";
import { insertJob } from "./submit";

export interface PlannedStep {
  name: string;
  needs: string[];
  needsApproval: boolean | undefined;
  request: JobRequest;
  placement: Placement;
}

export interface Plan {
  workflow: string;
  source: string;
  inputs: Record<string, string>;
  /** In dependency order. The first step's placement determines the workspace that all steps share. */
  steps: [PlannedStep, ...PlannedStep[]];
}

export async function startRun(
  tx: Tx,
  plan: Plan,
  application: string | null,
  newId: IdGenerator,
  now: number,
): Promise<RunRow> {
  const { workflow, source, inputs, steps } = plan;
  const runNumber = await tx.jobs.getNextNumber();
  const runId = newId(runNumber, now);
  const tenant = { id: runId, name: workflow, isNameUnique: false };
  const workspace = { ...planWorkspace(steps[0].placement, tenant), sharesWorkspace: true };
  const awaitedStepNames = new Set(steps.flatMap(({ needs }) => needs));
  const jobs = new Map<string, JobRow>();
  const counts = { ...EMPTY_STEP_COUNTS };

  for (const { name, needs, needsApproval, request, placement } of steps) {
    const number = runNumber + jobs.size + 1;
    const progress = { needsApproval, isAwaited: awaitedStepNames.has(name) };
    const draft = {
      number,
      id: newId(number, now),
      application,
      runId,
      request,
      placement,
      workspace,
      progress,
    };
    const job = await insertJob(
      tx,
      draft,
      needs.flatMap((need) => jobs.get(need) ?? []),
      now,
    );
    jobs.set(name, job);
    counts[getStepStatus(job)] += 1;
  }

  const run = {
    number: runNumber,
    id: runId,
    application,
    workflow,
    createdAt: now,
    halt: null,
    isSetUp: false,
    counts,
    updatedAt: now,
  };
  await tx.runs.insert({ ...run, inputs, source });
  emitForRun(tx, run);
  return run;
}

const HALT_BY_CONTROL = { pause: "paused", resume: null, cancel: "canceled" } as const;

/** Whether a `control` of the whole run also applies to `step`. */
function appliesToStep(control: RunControl, step: JobRow): boolean {
  if (control === "pause") return step.state === "running" || step.autoResume;
  return control in TRANSITIONS[step.state] && (control === "cancel" || step.reason !== "approval");
}

export async function controlRun(
  tx: Tx,
  run: RunRow,
  control: RunControl,
  by: string,
  now: number,
): Promise<void> {
  const state = getRunState(run);
  if (state === "succeeded" || (state === "canceled" && control !== "cancel")) {
    throw new Refusal(
      "STATE_CONFLICT",
      `Run ${shortId(run.id)} is ${state}, so there is nothing to ${control}.`,
      { suggestedActions: state === "canceled" ? [{ code: "retry_step", runId: run.id }] : [] },
    );
  }

  const isHeld = control === "pause" || undefined;
  for await (const storedStep of reloadJobs(tx, await tx.runs.listSteps(run.id))) {
    if (storedStep.state === "succeeded") continue;
    const step = updateScheduling(withProgress(storedStep, { isHeld }), now);
    await saveJob(tx, storedStep, step);
    if (appliesToStep(control, step)) await controlJob(tx, step, { control, by }, now);
  }
  const updatedRun = await findRun(tx, run.id);
  await saveRun(tx, updatedRun, { ...updatedRun, halt: HALT_BY_CONTROL[control], updatedAt: now });
}

/** Lists the steps that depend on `step`, directly or transitively. */
export async function listDownstreamSteps(tx: Tx, step: JobRow): Promise<JobRow[]> {
  const downstreamSteps = new Map([[step.number, step]]);
  for (const number of downstreamSteps.keys()) {
    for (const edge of await tx.dependencies.listDependents(number)) {
      const job = downstreamSteps.has(edge.job) ? undefined : await tx.jobs.find(edge.job);
      if (job?.runId === step.runId) downstreamSteps.set(job.number, job);
    }
  }
  return [...downstreamSteps.values()].slice(1);
}

/**
 * Also retries the steps that were canceled with this one, by a denial or a cancel of the run, so that the run can
 * continue.
 */
export async function retryStep(
  tx: Tx,
  run: RunRow,
  name: string,
  retryRequest: RetryRequest,
  now: number,
): Promise<void> {
  const step = await tx.runs.findStep(run.id, formatStepJobName(run.workflow, name));
  if (!step)
    throw new Refusal("NOT_FOUND", `Run ${shortId(run.id)} has no step "${name}".`, {
      suggestedActions: [{ code: "show_run", runId: run.id }],
    });
  await retryJob(tx, step, retryRequest, now);
  if (run.halt !== "canceled" && step.state !== "canceled") return;
  for (const otherStep of await (run.halt === "canceled"
    ? tx.runs.listSteps(run.id)
    : listDownstreamSteps(tx, step))) {
    if (otherStep.state === "canceled" && otherStep.attemptCount === 0)
      await retryJob(tx, otherStep, retryRequest, now);
  }
}

import {
  formatNextSteps,
  listNextSteps,
  type Run,
  type RunSummary,
  toIsoTime,
  type Workflow,
} from "@firefly/api";
import type { Queries, RunRow, WorkflowRow } from "@firefly/store";
import { copyJson } from "../copy-json";
import { countSteps, getRunState, getStepName } from "../rules/runs";
import { computeVersion } from "../rules/workflow-version";
import { toJobSummary } from "./job";
import type { Viewer } from "./viewer";
import { readWaitContext } from "./waiting";

export function toWorkflow({ definition, source, updatedAt }: WorkflowRow): Workflow {
  return {
    ...copyJson(definition),
    source,
    version: computeVersion(source),
    updatedAt: toIsoTime(updatedAt),
  };
}

export function toRunSummary(run: RunRow): RunSummary {
  return {
    id: run.id,
    workflow: run.workflow,
    state: getRunState(run),
    stepCount: countSteps(run),
    succeededCount: run.counts.succeeded,
    createdAt: toIsoTime(run.createdAt),
    updatedAt: toIsoTime(run.updatedAt),
  };
}

export async function readFullRun(db: Queries, run: RunRow, viewer: Viewer): Promise<Run> {
  const rows = await db.runs.listSteps(run.id);
  const waitContext = await readWaitContext(db, rows, viewer);
  const names = new Map(rows.map((row) => [row.number, getStepName(row)]));
  const canceled = new Set(rows.filter(({ state }) => state === "canceled").map(getStepName));
  const steps = [];
  for (const row of rows) {
    const job = toJobSummary(row, waitContext);
    const { profile, state, reason, waitReason, waiting } = job;
    const needs = (await db.dependencies.listDependencies(row.number, rows.length)).flatMap(
      (edge) => names.get(edge.needs) ?? [],
    );
    // Omit the advice for a blocked step, since its blocking step is in the same list with its own advice, unless
    // that step was canceled.
    const isBlockedByStep = job.remedy && needs.length > 0 && !needs.some((need) => canceled.has(need));
    const nextSteps = isBlockedByStep ? [] : listNextSteps(job);
    steps.push({
      name: getStepName(row),
      jobId: row.id,
      needs,
      profile,
      state,
      reason,
      waitReason,
      waiting,
      nextSteps,
      next: formatNextSteps(nextSteps),
    });
  }
  return {
    ...toRunSummary(run),
    inputs: await db.runs.getInputs(run.number),
    source: await db.runs.getSource(run.number),
    cwd: rows[0]?.cwd ?? null,
    worktree: rows[0]?.options?.worktree ?? null,
    steps,
  };
}

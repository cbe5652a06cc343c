import type { RunState } from "@firefly/api";
import type { JobRow, RunRow, StepCounts } from "@firefly/store";
import { isBlocked } from "./state-transition";

export const EMPTY_STEP_COUNTS: StepCounts = {
  active: 0,
  blocked: 0,
  paused: 0,
  succeeded: 0,
  failed: 0,
  canceled: 0,
};

export function getStepStatus(step: JobRow): keyof StepCounts {
  switch (step.state) {
    case "queued":
      return isBlocked(step) ? "blocked" : "active";
    case "paused":
      return step.autoResume ? "active" : "paused";
    case "succeeded":
    case "canceled":
      return step.state;
    case "failed":
    case "timed_out":
    case "interrupted":
      return "failed";
    default:
      return "active";
  }
}

export function countSteps({ counts }: RunRow): number {
  return Object.values(counts).reduce((sum, count) => sum + count);
}

/** Derives the run's state from `run.counts`, so finishing a step takes constant time in a run of any size. */
export function getRunState(run: RunRow): RunState {
  const { counts, halt } = run;
  if (counts.active > 0) return "running";
  if (counts.succeeded === countSteps(run)) return "succeeded";
  if (halt) return halt;
  if (counts.paused > 0) return "paused";
  return counts.failed > 0 ? "failed" : "canceled";
}

export function formatStepJobName(workflow: string, step: string): string {
  return `${workflow}/${step}`;
}

export function getStepName({ name }: JobRow): string {
  return name?.slice(name.indexOf("/") + 1) ?? "";
}

import type { Command, Control } from "../history";
import { Job, type State } from "./entities";
import { ModelRefusal, type ModelState } from "./model-state";

const ALLOWED_ACTIONS: Record<State, readonly (Control | "followUp")[]> = {
  queued: ["pause", "cancel", "followUp"],
  running: ["pause", "cancel", "followUp"],
  pause_requested: ["pause", "cancel", "followUp"],
  paused: ["pause", "resume", "cancel", "followUp"],
  cancel_requested: ["cancel"],
  succeeded: ["followUp"],
  failed: ["resume", "retry", "followUp"],
  timed_out: ["resume", "retry", "followUp"],
  canceled: ["cancel", "retry"],
  interrupted: ["resume", "retry", "followUp"],
};

const MISSED_START_MS = 60_000;

export function isActionAllowed(job: Job, action: Control | "followUp"): boolean {
  if (action === "resume" && job.reason === "approval") return false;
  if (action === "followUp" && job.plan.run) return false;
  return ALLOWED_ACTIONS[job.state].includes(action);
}

export function controlJob(job: Job, action: Control): void {
  if (!isActionAllowed(job, action)) throw new ModelRefusal("STATE_CONFLICT");
  if (action === "pause" && job.reason) job.shouldAutoResume = false;
  else if (action === "pause") job.setState(job.live ? "pause_requested" : "paused", "operator");
  else if (action === "cancel") job.setState(job.live ? "cancel_requested" : "canceled");
  else {
    if (action === "retry")
      Object.assign(job, { session: null, isTurnSent: false, answers: [], turnEnd: job.messages.length });
    job.resumeManually();
  }
}

export function addFollowUp(job: Job, text: string): void {
  if (!isActionAllowed(job, "followUp")) throw new ModelRefusal("STATE_CONFLICT");
  job.messages.push(text);
  if (job.state === "succeeded") job.resumeManually();
}

export function resumeAllJobs(modelState: ModelState): void {
  for (const job of modelState.filterJobs((job) => job.state === "paused" && isActionAllowed(job, "resume")))
    controlJob(job, "resume");
}

/**
 * Resolves a job's directory and device. Without a directory of its own, a job continues where its first dependency
 * ran.
 */
export function resolveSite(
  modelState: ModelState,
  request: Command<"submit">,
): { directory: string; device?: string } {
  const firstDependency = request.directory ? undefined : modelState.jobs.get(request.after?.[0] ?? "")?.plan;
  const device = request.on ?? firstDependency?.device;
  const inheritedDirectory = firstDependency?.device === device ? firstDependency?.directory : undefined;
  return { directory: request.directory ?? inheritedDirectory ?? `workspace of ${request.job}`, device };
}

export function submitJob(modelState: ModelState, request: Command<"submit">): void {
  const { job: name, after = [], runAt = modelState.now, until = Number.POSITIVE_INFINITY } = request;
  modelState.recordMilestoneIf(modelState.jobs.has(name), "a submission repeated");
  if (modelState.jobs.has(name)) return;
  if (runAt < modelState.now - MISSED_START_MS || until <= Math.max(modelState.now, runAt))
    throw new ModelRefusal("INVALID_REQUEST");
  const needs = modelState.filterJobs(({ plan }) => after.includes(plan.name));
  new Job(modelState, { ...request, ...resolveSite(modelState, request), name, prompt: name, needs });
}

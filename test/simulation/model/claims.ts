import { getAgentName, LEASE_MS } from "../history";
import type { Job } from "./entities";
import { findBlockingGate } from "./gates";
import type { ModelState } from "./model-state";
import { renderPrompt } from "./runs";

export function computeLeaseEnd(modelState: ModelState, host: string): number {
  return host === "local" ? Number.POSITIVE_INFINITY : modelState.now + LEASE_MS;
}

function isOverlapping(firstPath: string, secondPath: string): boolean {
  return `${firstPath}/`.startsWith(`${secondPath}/`) || `${secondPath}/`.startsWith(`${firstPath}/`);
}

function findBlocker(modelState: ModelState, job: Job) {
  const { directory, runAt = 0, run } = job.plan;
  if (run?.halt === "paused") return "blocked by a paused run";
  if (job.pendingDependencies.size > 0) return "blocked by a dependency";
  if (runAt > modelState.now) return "blocked by its start time";
  const gate = findBlockingGate(modelState, job);
  if (gate?.reason === "quota")
    return gate.reopensAt ? "blocked by a limit" : "blocked by a limit with no reset";
  if (gate?.reason === "dispatch") return "blocked by the operator's gate";
  if (gate) return gate.reason === "login" ? "blocked by a login gate" : "blocked by an outage";
  const holders = modelState.filterJobs(
    (other) => other.holdsDirectory && isOverlapping(other.plan.directory, directory),
  );
  return job.writes && holders.some((other) => other !== job) ? "blocked by a directory lock" : undefined;
}

function buildPrompt(job: Job): string {
  const { run, needs = [] } = job.plan;
  const shouldIncludeResults = !run && job.answers.length === 0;
  const results = shouldIncludeResults ? needs.map(({ lastResult }) => `[after] ${lastResult}`) : [];
  return [...job.messages.slice(job.answers.length, job.turnEnd), ...results].join("\n\n");
}

function startAttempt(modelState: ModelState, job: Job, host: string): string {
  const { name, run, needs = [] } = job.plan;
  if (run && job.attempts === 0) job.messages[0] = renderPrompt(modelState, run, job.plan.prompt);
  modelState.recordMilestoneIf(
    needs.length > 0,
    run ? "a step given earlier results" : "a job given its dependency's result",
  );
  modelState.recordMilestoneIf(job.answers.length > 0, "a follow-up sent alone");
  modelState.recordMilestoneIf(job.turnEnd - job.answers.length > 1, "a retry of several messages");
  job.setState("running");
  job.attempts += 1;
  job.live = { host, leaseEnd: computeLeaseEnd(modelState, host), batch: 0 };
  job.holdsDirectory = job.writes;
  job.hasResumePriority = false;
  const session = `${job.session}${job.session && job.isTurnSent ? ", resumed" : ""}`;
  return `${name}, attempt ${job.attempts} on ${host} in session ${session}: ${buildPrompt(job)}`;
}

/** The sort is stable, so jobs that compare equal stay in submission order. */
function compareClaimOrder(a: Job, b: Job): number {
  return (
    Number(b.hasResumePriority) - Number(a.hasResumePriority) ||
    (b.plan.priority ?? 0) - (a.plan.priority ?? 0)
  );
}

/** Assigns each claiming host the first job in claim order that can start, and returns those claims. */
export function serveClaims(modelState: ModelState): string[] {
  const claims = [];
  for (const job of modelState.filterJobs(({ state }) => state === "queued").sort(compareClaimOrder)) {
    const claimant = modelState.claimants.find(
      ({ host }) => getAgentName(host) === (job.plan.device ?? "local"),
    );
    if (!claimant) continue;
    const blocker = findBlocker(modelState, job);
    if (blocker) {
      modelState.recordMilestone(blocker);
      modelState.recordMilestoneIf(
        job.turn && findBlockingGate(modelState, job),
        "a resident's turn blocked by a gate",
      );
      continue;
    }
    modelState.claimants = modelState.claimants.filter((other) => other !== claimant);
    claims.push(startAttempt(modelState, job, claimant.host));
  }
  modelState.claimants = modelState.claimants.filter(({ waits }) => waits);
  return claims.sort();
}

import { type Attempt, type Command, DEVICES, DIRECTORIES, type Ending, type WorkflowStep } from "../history";
import { isActionAllowed } from "../model/controls";
import type { Job } from "../model/entities";
import type { ModelState } from "../model/model-state";
import { getRunState } from "../model/runs";
import type { Random } from "./random";

/**
 * Generates a command, or returns undefined if there is no valid target for one. `previousCommands` holds the commands
 * generated so far.
 */
export type CommandGenerator = (
  modelState: ModelState,
  random: Random,
  previousCommands: readonly Command[],
) => Command | undefined;

const pickDurationMs = (random: Random) => random.pickArgument(5000, 5000, 15_000, 30_000, 60_000, 120_000);
const pickProfile = (random: Random) => random.pickArgument("claude", "claude", "reader", "codex");
const pickDirectory = (random: Random) => random.pickOptional(45, random.pick(DIRECTORIES));

/** Usually picks the device's latest credential, and sometimes any credential that it has enrolled. */
export function pickCredential(
  modelState: ModelState,
  random: Random,
  device: string | undefined,
): string | undefined {
  const enrolled = modelState.agents.get(device ?? "")?.enrolled ?? [];
  return random.nextBoolean(90) ? enrolled.at(-1) : random.pick(enrolled);
}

/** Usually picks a live attempt, and otherwise one with a stale fence or another host. */
export function pickAttempt(
  modelState: ModelState,
  random: Random,
  predicate = (_: Job) => true,
): Attempt | undefined {
  const startedJobs = modelState.filterJobs((job) => job.attempts > 0 && predicate(job));
  const job = random.pickBiased(startedJobs, ({ live }) => live);
  if (!job) return undefined;
  const device = random.nextBoolean(3) ? random.pick(DEVICES) : job.plan.device;
  const host =
    random.pickOptional(95, job.live?.host) ?? pickCredential(modelState, random, device) ?? "local";
  return {
    job: job.plan.name,
    fence: job.attempts - (job.attempts > 1 && random.nextBoolean(12) ? 1 : 0),
    host,
  };
}

function createFinishGenerator(
  generateEnding: (modelState: ModelState, random: Random) => Ending,
): CommandGenerator {
  return (modelState, random) => {
    const attempt = pickAttempt(modelState, random);
    return attempt && { do: "finish", ...attempt, ending: generateEnding(modelState, random) };
  };
}

function pickResetTime({ now }: ModelState, random: Random): number | undefined {
  return random.pickOptional(80, now + (random.nextBoolean(90) ? pickDurationMs(random) : -60_000));
}

function generateSubmission(modelState: ModelState, random: Random, on?: string): Command {
  const jobs = [...modelState.jobs.keys()];
  const after = [
    random.pickOptional(30, random.pick(jobs)),
    random.pickOptional(8, random.pick(jobs)),
  ].flatMap((job) => job ?? []);
  const runAt = random.pickOptional(15, modelState.now + pickDurationMs(random));
  return {
    do: "submit",
    job: `job-${random.nextSerial()}`,
    profile: pickProfile(random),
    directory: on ? undefined : pickDirectory(random),
    on,
    after: after.length > 0 ? after : undefined,
    priority: random.pickOptional(35, random.pickArgument(-1, 1, 2)),
    runAt,
    until: random.pickOptional(15, (runAt ?? modelState.now) + pickDurationMs(random)),
  };
}

function generateWorkflowSteps(random: Random): WorkflowStep[] {
  const names = ["a", "b", "c", "d"].slice(0, 2 + random.nextInt(3));
  return names.map((name, index) => {
    const needs = names.slice(0, index).filter(() => random.nextBoolean(65));
    const results = needs.map((need) => `{{ steps.${need}.result }}`);
    const prompt = [name, "{{ inputs.topic }}", ...results].join(" | ");
    return { name, prompt, needs, profile: pickProfile(random), approval: random.nextBoolean(20) };
  });
}

export const JOB_GENERATORS = {
  submit: (modelState, random) => generateSubmission(modelState, random),
  submitIfIdle: (modelState, random) =>
    modelState.filterJobs(({ isTerminal }) => !isTerminal).length > 0
      ? undefined
      : { do: "submit", job: `job-${random.nextSerial()}`, profile: "claude" },
  submitToDevice: (modelState, random) =>
    generateSubmission(modelState, random, random.pickArgument("ada", "ada", "ada", "bob")),
  control(modelState, random) {
    const control = random.pickArgument(
      "pause",
      "pause",
      "resume",
      "resume",
      "resume",
      "cancel",
      "retry",
      "retry",
    );
    const job = random.pickBiased(modelState.jobs.values(), (job) => isActionAllowed(job, control));
    return job && { do: "control", job: job.plan.name, control };
  },
  followUp(modelState, random) {
    const job = random.pickBiased(modelState.jobs.values(), (job) => isActionAllowed(job, "followUp"));
    return job && { do: "followUp", job: job.plan.name, text: `follow-up ${random.nextSerial()}` };
  },
  resumeAll: () => ({ do: "resumeAll" }),
  pauseDispatch: () => ({ do: "dispatch", control: "pause" }),
  resumeDispatch: ({ gates }, random) =>
    gates.length > 0 || random.nextBoolean(10) ? { do: "dispatch", control: "resume" } : undefined,
  claim(modelState, random) {
    const job = random.pickBiased(modelState.jobs.values(), ({ state }) => state === "queued");
    const host = pickCredential(modelState, random, job?.plan.device);
    if (host) return { do: "claim", host };
    return job && modelState.claimants.length < 2
      ? { do: "claim", host: "local", waits: random.nextBoolean(50) }
      : undefined;
  },
  renew(modelState, random) {
    const attempt = pickAttempt(modelState, random);
    return attempt && { do: "renew", ...attempt };
  },
  observe(modelState, random) {
    const attempt = pickAttempt(modelState, random);
    const report = random.pickArgument("started", "session", "session", "text");
    return attempt && { do: "observe", ...attempt, batch: random.nextSerial(), report };
  },
  overage(modelState, random) {
    const attempt = pickAttempt(modelState, random);
    const resetsAt = pickResetTime(modelState, random);
    return attempt && { do: "observe", ...attempt, batch: random.nextSerial(), report: "overage", resetsAt };
  },
  succeed: createFinishGenerator((_, random) => ({
    type: "succeeded",
    result: `result ${random.nextSerial()}`,
  })),
  fail: createFinishGenerator((_, random) => ({
    type: "failed",
    code: random.pickArgument("provider_error", "timeout"),
  })),
  stop: createFinishGenerator((_, random) => ({ type: "stopped", restarting: random.nextBoolean(50) })),
  hitQuota: createFinishGenerator((modelState, random) => ({
    type: "paused",
    reason: "quota",
    resetsAt: pickResetTime(modelState, random),
  })),
  hitOutage: createFinishGenerator(() => ({ type: "paused", reason: "unavailable" })),
  hitRefusal: createFinishGenerator((_, random) => ({
    type: "paused",
    reason: random.pickArgument("login", "login", "context_full"),
  })),
  advance: (_, random) => ({ do: "advance", ms: random.nextBoolean(4) ? 3_600_000 : pickDurationMs(random) }),
  awaitGate({ gates, now }, random) {
    const reopensAt = random.pick(gates)?.reopensAt;
    return reopensAt ? { do: "advance", ms: reopensAt - now } : undefined;
  },
  expireLease(modelState, random) {
    const isLeased =
      modelState.filterJobs(({ live, plan }) => live !== undefined && plan.device !== undefined).length > 0;
    return isLeased ? { do: "advance", ms: random.pickArgument(35_000, 60_000, 65_000) } : undefined;
  },
  /** Restarts once the running jobs have paused for the shutdown, as `firefly restart` does. */
  finishRestart(modelState) {
    const stoppedJobs = modelState.filterJobs(
      ({ reason, shouldAutoResume }) => reason === "shutdown" && shouldAutoResume,
    );
    return stoppedJobs.length > 0 ? { do: "restart", downMs: 0 } : undefined;
  },
  restart: (_, random) => ({ do: "restart", downMs: random.nextBoolean(50) ? pickDurationMs(random) : 0 }),
  startRun(modelState, random) {
    if (modelState.runs.values().some((run) => getRunState(run) === "running") && random.nextBoolean(85))
      return undefined;
    const input = random.pickArgument("a topic", "{{ steps.a.result }}");
    return {
      do: "startRun",
      run: `run-${random.nextSerial()}`,
      directory: pickDirectory(random),
      input,
      steps: generateWorkflowSteps(random),
    };
  },
  controlRun(modelState, random) {
    const run = random.pickBiased(modelState.runs.values(), (run) => getRunState(run) !== "succeeded");
    const control =
      run?.halt === "paused" && random.nextBoolean(60)
        ? "resume"
        : random.pickArgument("pause", "pause", "resume", "cancel");
    return run && { do: "controlRun", run: run.name, control };
  },
  retryStep(modelState, random) {
    const steps = modelState.filterJobs(({ plan }) => plan.run !== undefined);
    const [run, step] =
      random.pickBiased(steps, (job) => isActionAllowed(job, "retry"))?.plan.name.split("/") ?? [];
    return run && step ? { do: "retryStep", run, step } : undefined;
  },
  decide(modelState, random) {
    const job = random.pickBiased(modelState.jobs.values(), ({ reason }) => reason === "approval");
    return job && { do: "decide", job: job.plan.name, allowed: random.nextBoolean(70) };
  },
  /** Repeats an earlier command, as a caller does after a lost response. */
  repeat: (_, random, previousCommands) =>
    random.pick(
      previousCommands.filter((command) => ["submit", "send", "observe", "finish"].includes(command.do)),
    ),
} satisfies Record<string, CommandGenerator>;

import { JOB_GENERATORS } from "./job-generators";
import type { Random } from "./random";
import { RELAY_GENERATORS } from "./relay-generators";

export const GENERATORS = { ...JOB_GENERATORS, ...RELAY_GENERATORS };

/** The relative frequency of each command generator. */
type Weights = Partial<Record<keyof typeof GENERATORS, number>>;

const BASE_WEIGHTS: Weights = {
  claim: 22,
  succeed: 14,
  observe: 5,
  fail: 2,
  stop: 2,
  control: 7,
  advance: 3,
  restart: 1,
  finishRestart: 8,
  repeat: 1,
};

/** Each history mixes a few of these workloads. A history that mixed all of them thinly would reach no deep state. */
const MIXED_WORKLOADS: Weights[] = [
  { submit: 7, followUp: 5, control: 5, renew: 1, resumeAll: 1 },
  {
    submit: 2,
    hitQuota: 4,
    hitOutage: 2,
    hitRefusal: 2,
    overage: 2,
    pauseDispatch: 1,
    resumeDispatch: 6,
    awaitGate: 4,
    resumeAll: 1,
  },
  { startRun: 4, controlRun: 4, retryStep: 4, decide: 6 },
  { send: 6, sendAsOwner: 2, fetch: 7, acknowledge: 3, repeat: 2, invite: 1, enroll: 3, revoke: 1 },
  { send: 4, sendAsOwner: 5, sendFromTurn: 7, followUp: 1, revoke: 1, addResident: 3, restart: 1 },
  { submitToDevice: 7, renew: 3, expireLease: 16, invite: 3, enroll: 5, revoke: 1 },
];

/** Workloads for states that only many repetitions of the same command reach. */
const FOCUSED_WORKLOADS: Weights[] = [
  { replyToDeepest: 40, fetch: 1, restart: 1 },
  { submitIfIdle: 30, claim: 30, hitOutage: 60, awaitGate: 30, restart: 1 },
  { submitIfIdle: 30, claim: 30, hitQuota: 40, awaitGate: 30, resumeDispatch: 3, control: 3, restart: 1 },
];

const STEP_COUNTS = { usual: 16, focused: 40, long: 80 };
/** A focused workload is selected by seed and not randomly, so that a short run includes each of them. */
const FOCUSED_SEED_PERIOD = 50;

export interface HistoryPlan {
  /** Each generator's name appears once per unit of its weight. */
  generatorNames: (keyof Weights)[];
  stepCount: number;
}

function expandWeights(workloads: readonly Weights[]): HistoryPlan["generatorNames"] {
  return workloads.flatMap((weights) =>
    Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name)),
  );
}

export function createHistoryPlan(seed: number, random: Random): HistoryPlan {
  const focusedWorkload = FOCUSED_WORKLOADS[seed % FOCUSED_SEED_PERIOD];
  if (focusedWorkload)
    return { generatorNames: expandWeights([focusedWorkload]), stepCount: STEP_COUNTS.focused };
  const selectedWorkloads = MIXED_WORKLOADS.filter(() => random.nextBoolean(40));
  const generatorNames = expandWeights([
    BASE_WEIGHTS,
    ...(selectedWorkloads.length > 1 ? selectedWorkloads : MIXED_WORKLOADS),
  ]);
  return { generatorNames, stepCount: random.nextBoolean(4) ? STEP_COUNTS.long : STEP_COUNTS.usual };
}

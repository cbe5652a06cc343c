import { getErrorMessage } from "@firefly/api";
import { copyJson } from "../copy-json";
import type { Clock } from "../time/clock";
import { AttemptWatch } from "./attempt-watch";
import type { Claim, Host, Observation, Outcome } from "./protocol";
import { retryWhileUnavailable } from "./retry-while-unavailable";

/** One turn of a job, as passed to a library worker's handler. */
export class Attempt {
  readonly jobId: string;
  /** Counts from 1 in each job. */
  readonly number: number;
  readonly prompt: string;
  readonly profile: string;
  readonly model: string | null;
  readonly cwd: string | null;
  readonly sessionId: string | null;
  /** Records the handler's session, tool calls, text or usage. This function may be destructured. */
  readonly observe: (...observations: Observation[]) => Promise<void>;
  readonly #watch: AttemptWatch;

  constructor(claim: Claim, watch: AttemptWatch, observe: Attempt["observe"]) {
    this.jobId = claim.jobId;
    this.number = claim.fence;
    this.prompt = claim.prompt;
    this.profile = claim.profile;
    this.model = claim.model ?? null;
    this.cwd = claim.cwd;
    this.sessionId = claim.sessionId;
    this.observe = observe;
    this.#watch = watch;
  }

  /** Aborts when the job is paused or canceled, or times out. */
  get signal(): AbortSignal {
    return this.#watch.signal;
  }
}

/** Runs one attempt. The returned result is stored, and a thrown error fails the job. */
export type Handler = (attempt: Attempt) => Promise<{ result: string }> | { result: string };

export async function runHandler(
  handler: Handler,
  host: Host,
  claim: Claim,
  clock: Clock,
  stopSignal: AbortSignal,
): Promise<Outcome> {
  const watch = new AttemptWatch(host, claim, clock, claim.timeoutMs);
  let batchCount = 0;
  let lastBatchPromise: Promise<void> | undefined;
  async function observe(...inputObservations: Observation[]): Promise<void> {
    // The batch may wait for an earlier one, and the handler may mutate `inputObservations` meanwhile.
    const observations = copyJson(inputObservations);
    const batch = ++batchCount;
    const sendBatch = () =>
      retryWhileUnavailable(() => host.observe(claim, batch, observations), clock, stopSignal);
    // Batches are sent sequentially, since a batch that arrives after a later one is ignored as a repeat.
    const batchPromise = lastBatchPromise ? lastBatchPromise.then(sendBatch) : sendBatch();
    lastBatchPromise = batchPromise.catch(() => {});
    return batchPromise;
  }

  try {
    const result: unknown = (await handler(new Attempt(claim, watch, observe)))?.result;
    if (typeof result !== "string") throw new TypeError("A handler must return { result: string }.");
    // A result that follows a stop request is kept, but a result that follows a timeout or another failure is not a
    // success.
    return watch.stopReason?.type === "failed" ? watch.stopReason : { type: "succeeded", result };
  } catch (error) {
    return watch.stopReason ?? { type: "failed", code: "handler_failed", message: getErrorMessage(error) };
  } finally {
    watch.end();
    // The handler may not have awaited its observations, which must be stored before the attempt ends.
    if (lastBatchPromise) await lastBatchPromise;
  }
}

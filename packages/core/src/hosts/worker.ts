import type { Ending } from "@firefly/api";
import { createFieldRefusal, getErrorMessage, isRefusal } from "@firefly/api";
import { type Clock, sleep } from "../time/clock";
import type { Claim, Host, Outcome } from "./protocol";
import { retryWhileUnavailable } from "./retry-while-unavailable";

export interface WorkerOptions {
  concurrency: number;
  clock: Clock;
  /** Called with the error when a queue call fails, except for an outage or a full disk. The worker continues. */
  onError(error: unknown): void;
}

export interface Worker {
  /** Stops claiming, and resolves once the running attempts are finished and stored. */
  stop(options?: { restarting?: boolean }): Promise<void>;
}

/**
 * Runs one claim, and must not throw. `stopSignal` aborts when the worker is stopping, and its reason is the outcome to
 * report for unfinished work.
 */
export type ExecuteClaim = (claim: Claim, stopSignal: AbortSignal) => Promise<Ending>;

const ERROR_DELAY_MS = 1000;
const TRIES_PER_OUTCOME = 3;

/** Returns the outcome of an attempt whose report cannot be stored because of `error`. */
export function createStorageFailureOutcome(error: unknown): Outcome {
  const code = isRefusal(error, "TOO_LARGE") ? "report_too_large" : "internal";
  return { type: "failed", code, message: `The job's work could not be stored: ${getErrorMessage(error)}` };
}

/** Starts `concurrency` slots, each of which repeatedly claims a job from `host` and executes it. */
export function startWorker(
  host: Host,
  execute: ExecuteClaim,
  { concurrency, clock, onError }: WorkerOptions,
): Worker {
  if (!Number.isInteger(concurrency) || concurrency < 1) {
    throw createFieldRefusal(
      "INVALID_REQUEST",
      "concurrency",
      `must be a positive integer, not ${concurrency}`,
    );
  }

  async function runSlot(signal: AbortSignal): Promise<void> {
    const timeoutOptions = { waitMs: Number.POSITIVE_INFINITY, signal };
    let finishPromise: Promise<void> | undefined;
    while (!signal.aborted) {
      // The last result and the next claim share a commit.
      const claim = await host.claim(timeoutOptions).catch(reportErrorAndWait);
      await finishPromise;
      if (!claim) continue;
      const outcome = await execute(claim, signal);
      finishPromise = finishAttempt(claim, outcome, signal);
      // Validation can take seconds, and a job claimed meanwhile would wait for it even while other slots are free.
      if (claim.outputSchema) await finishPromise;
    }
    await finishPromise;
  }

  /**
   * If `outcome` cannot be stored after `TRIES_PER_OUTCOME` tries, stores a failure instead, or the job would stay
   * running indefinitely.
   */
  async function finishAttempt(
    claim: Claim,
    outcome: Ending,
    signal: AbortSignal,
    tryCount = 1,
  ): Promise<void> {
    try {
      await retryWhileUnavailable(() => host.finish(claim, outcome), clock, signal);
    } catch (error) {
      if (isRefusal(error, "STALE_FENCE")) return;
      if (signal.aborted) return onError(error);
      await reportErrorAndWait(error);
      await finishAttempt(
        claim,
        tryCount === TRIES_PER_OUTCOME ? createStorageFailureOutcome(error) : outcome,
        signal,
        tryCount + 1,
      );
    }
  }

  async function reportErrorAndWait(error: unknown): Promise<null> {
    // An outage is not a worker error, and each slot would report it every second.
    if (!isRefusal(error, "UNAVAILABLE")) onError(error);
    await sleep(clock, ERROR_DELAY_MS);
    return null;
  }

  const slots = Array.from({ length: concurrency }, () => new AbortController());
  const slotsPromise = Promise.all(slots.map(({ signal }) => runSlot(signal)));
  return {
    async stop({ restarting } = {}) {
      for (const slot of slots) slot.abort({ type: "stopped", restarting } satisfies Outcome);
      await slotsPromise;
    },
  };
}

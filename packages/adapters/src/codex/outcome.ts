import type { Outcome } from "@firefly/core";
import { z } from "zod";
import { createProviderErrorOutcome } from "../adapter";
import { isAuthFailureStatus, isTransientStatus } from "../http-status";
import { toReadableError } from "../readable-error";
import type { EndedTurn, TurnError } from "./records";

const TRANSIENT_ERRORS = new Set<unknown>([
  "internalServerError",
  "serverOverloaded",
  "rateLimitExceeded",
  "flexUnavailable",
  "policyCapacityUnavailable",
]);

const QUOTA_ERRORS = new Set<unknown>([
  "usageLimitExceeded",
  "apiKeySpendLimitExceeded",
  "projectSpendLimitExceeded",
  "organizationSpendLimitExceeded",
  "gatewaySpendLimitExceeded",
]);

/** Such as `{ httpConnectionFailed: { httpStatusCode: 503 } }`. */
const ConnectionError = z.record(z.string(), z.object({ httpStatusCode: z.number().nullable() }));

/**
 * Returns the error's `codexErrorInfo`. After Codex exhausts its retries, as for a failed login refresh, only
 * `lastRetry` may have the type.
 */
function getErrorInfo(error: TurnError | undefined, lastRetry: TurnError | undefined): unknown {
  const wasRetried = error?.codexErrorInfo === "other" && lastRetry?.additionalDetails === error.message;
  return (wasRetried ? lastRetry : error)?.codexErrorInfo;
}

/** Classifies a turn that did not complete, using only its typed fields. */
export function classifyFailure(
  { status, error }: EndedTurn,
  wasCompacting: boolean,
  lastRetry?: TurnError,
): Outcome {
  const message = error ? toReadableError(error.message) : `Codex ended the turn as ${status}.`;
  const info = getErrorInfo(error, lastRetry);
  const [connection] = Object.values(ConnectionError.safeParse(info).data ?? {});
  const httpStatus = connection?.httpStatusCode;

  if (QUOTA_ERRORS.has(info)) return { type: "paused", reason: "quota" };
  if (info === "unauthorized" || isAuthFailureStatus(httpStatus))
    return { type: "paused", reason: "login", message };
  if (TRANSIENT_ERRORS.has(info) || (connection && isTransientStatus(httpStatus ?? undefined))) {
    return { type: "paused", reason: "unavailable", message };
  }
  if (wasCompacting && status === "failed") return { type: "paused", reason: "compaction_failed", message };
  if (info === "contextWindowExceeded") return { type: "paused", reason: "context_full" };
  return createProviderErrorOutcome(message);
}

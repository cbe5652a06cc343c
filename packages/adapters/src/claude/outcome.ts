import type { Usage } from "@firefly/api";
import type { Outcome, UsageWindow } from "@firefly/core";
import { createProviderErrorOutcome } from "../adapter";
import { isAuthFailureStatus, isTransientStatus } from "../http-status";
import { toReadableError } from "../readable-error";
import type { RateLimit, Result } from "./records";

type OutcomeFactory = (message: string) => Outcome;

const createLoginPause: OutcomeFactory = (message) => ({ type: "paused", reason: "login", message });
const createUnavailablePause: OutcomeFactory = (message) => ({
  type: "paused",
  reason: "unavailable",
  message,
});
const createContextFullPause: OutcomeFactory = () => ({ type: "paused", reason: "context_full" });
const createCliTooOldFailure: OutcomeFactory = (message) => ({
  type: "failed",
  code: "cli_too_old",
  message,
});

/** Keyed by `startup_failure_reason`, `api_error`, `terminal_reason` or the message's `error`. */
const OUTCOME_FACTORIES = new Map<string | undefined, OutcomeFactory>([
  ["resume_target_not_found", (message) => ({ type: "failed", code: "session_missing", message })],
  ["cli_version_too_old", createCliTooOldFailure],
  ["claude_code_version_too_old", createCliTooOldFailure],

  // These errors affect every job on this login until the user intervenes.
  ["billing_error", (message) => ({ type: "paused", reason: "quota", message })],
  ["no_credential", createLoginPause],
  ["authentication_failed", createLoginPause],
  ["oauth_org_not_allowed", createLoginPause],
  ["account_on_hold", createLoginPause],
  ["verification_required", createLoginPause],
  ["cloud_credential_error", createLoginPause],
  ["gateway_signin_required", createLoginPause],
  ["org_signin_ended", createLoginPause],
  ["org_config_refused", createLoginPause],
  ["consumer_terms_review_in_terminal", createLoginPause],
  ["consumer_terms_accept_on_web", createLoginPause],

  ["org_config_required_unavailable", createUnavailablePause],
  ["remote_settings_required_unavailable", createUnavailablePause],

  ["prompt_too_long", createContextFullPause],
  ["blocking_limit", createContextFullPause],
  ["rapid_refill_breaker", createContextFullPause],

  // These errors have status 429 or no status, like an outage, but they are specific to this job and are not transient.
  ["invalid_request", createProviderErrorOutcome],
  ["max_output_tokens", createProviderErrorOutcome],
  ["empty_completion", createProviderErrorOutcome],
  ["model_requires_usage_credits", createProviderErrorOutcome],
  ["long_context_credits_required", createProviderErrorOutcome],
]);

/**
 * Classifies `result` using only its typed fields and `messageError`, the `error` of the preceding message. Error text
 * is never matched.
 */
export function classifyResult(result: Result, limit: RateLimit | undefined, messageError?: string): Outcome {
  if (!result.is_error) return { type: "succeeded", result: result.result ?? "" };

  const { api_error: error, api_error_status: status, terminal_reason: terminalReason } = result;
  const message = toReadableError(
    result.result ?? result.errors?.join("\n") ?? "Claude Code reported an error and gave no reason.",
  );
  if (error === "usage_limit_reached") return createQuotaPause(limit);
  const factoryByReason = [result.startup_failure_reason, error, terminalReason]
    .map((name) => OUTCOME_FACTORIES.get(name))
    .find(Boolean);
  if (factoryByReason) return factoryByReason(message);
  if (isAuthFailureStatus(status)) return createLoginPause(message);
  if (terminalReason !== "api_error") return createProviderErrorOutcome(message);
  const createOutcome =
    OUTCOME_FACTORIES.get(messageError) ??
    (isTransientStatus(status) ? createUnavailablePause : createProviderErrorOutcome);
  return createOutcome(message);
}

/**
 * Returns the outcome of a failed compaction. If the usage limit caused the failure, only the rate limit report shows
 * that.
 */
export function classifyCompactionFailure(limit: RateLimit | undefined): Outcome {
  // A plain 429 also has the status "rejected", but no `rateLimitType`.
  const isQuotaExhausted = limit?.status === "rejected" && limit.rateLimitType && !limit.isUsingOverage;
  return isQuotaExhausted ? createQuotaPause(limit) : { type: "paused", reason: "compaction_failed" };
}

function createQuotaPause(limit: RateLimit | undefined): Outcome {
  return { type: "paused", reason: "quota", resetsAt: limit?.resetsAt && limit.resetsAt * 1000 };
}

export function getUsage({ usage }: Result): Usage | undefined {
  if (!usage) return undefined;
  const inputTokens = usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens;
  // A turn that never reached the model reports zero tokens, which is treated as no usage data.
  if (inputTokens + usage.output_tokens === 0) return undefined;
  return { inputTokens, cachedInputTokens: usage.cache_read_input_tokens, outputTokens: usage.output_tokens };
}

export function listUsageWindows({
  unifiedWindows,
  rateLimitType,
  utilization,
  resetsAt,
}: RateLimit): UsageWindow[] {
  const singleWindow =
    rateLimitType && utilization !== undefined ? { [rateLimitType]: { utilization, resetsAt } } : {};
  return Object.entries(unifiedWindows ?? singleWindow).flatMap(([name, window]) =>
    window
      ? {
          name,
          usedPercent: Math.round(window.utilization * 100),
          resetsAt: window.resetsAt && window.resetsAt * 1000,
        }
      : [],
  );
}

/** HTTP statuses that retrying cannot resolve, and that require user action. */
const FINAL_STATUSES = [401, 403, 409, 410];

/** An error whose message states the cause and the next step. */
export class ClientError extends Error {
  override readonly name = "ClientError";

  /** `status` is the HTTP status of an error response, and is absent if there was none. */
  constructor(
    readonly code: string,
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}

/** No usable response was received, so the request may or may not have taken effect. */
export class NoResponseError extends ClientError {}

/** The request had no effect, and may be retried after `retryAfterMs`. */
export class RateLimitError extends ClientError {
  constructor(
    message: string,
    readonly retryAfterMs: number,
  ) {
    super("RATE_LIMITED", message, 429);
  }
}

export function createUsageError(problem: string): ClientError {
  return new ClientError("USAGE", problem);
}

export function hasCode(error: unknown, code: string): error is Error {
  return error instanceof Error && "code" in error && error.code === code;
}

export function getErrorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Whether `error` is a non-retryable response or a local failure. A listener retries every other error. */
export function isFinal(error: unknown): boolean {
  if (error instanceof NoResponseError) return false;
  return (
    !(error instanceof ClientError) || error.status === undefined || FINAL_STATUSES.includes(error.status)
  );
}

/** Whether `error` is transient, so that the same request may succeed shortly. */
export function isTransient(error: unknown): boolean {
  if (!(error instanceof ClientError)) return false;
  return error.code === "UNREACHABLE" || error.status === 429 || (error.status ?? 0) >= 500;
}

/** Renders `replace_agent_access`, the only action that the agent API suggests. */
function formatOwnerCommand(suggestedActions: unknown): string {
  const isSuggested =
    Array.isArray(suggestedActions) &&
    suggestedActions.some((action) => action?.code === "replace_agent_access");
  return isSuggested ? " The owner runs: firefly agent replace NAME" : "";
}

/**
 * Converts an error response to a `ClientError`. `body` is the service's `{code, message}`, or whatever a proxy
 * returned instead.
 */
export function parseErrorResponse(status: number, body: unknown, retryAfter = ""): ClientError {
  const { code, message, suggestedActions } = Object(body);
  if (code === "RATE_LIMITED" && typeof message === "string" && /^\d{1,3}$/.test(retryAfter))
    return new RateLimitError(message, Number(retryAfter) * 1000);
  if (typeof code === "string" && typeof message === "string")
    return new ClientError(code, message + formatOwnerCommand(suggestedActions), status);
  const advice = "Check the origin, and that its proxy reaches a running service.";
  return new ClientError(
    `HTTP_${status}`,
    `A server other than Firefly responded with status ${status}. ${advice}`,
    status,
  );
}

export function createBadResponseError(problem: string): NoResponseError {
  return new NoResponseError(
    "BAD_ANSWER",
    `${problem} Check the origin, and any proxy in front of the service.`,
  );
}

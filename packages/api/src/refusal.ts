import { redactSecrets } from "./secrets";
import type { SuggestedAction } from "./shapes/suggested-action";

/** The HTTP status of each refusal code. */
export const REFUSAL_STATUS = {
  MALFORMED_JSON: 400,
  UNAUTHORIZED: 401,
  ENROLLMENT_REQUIRED: 401,
  KEY_PROOF_INVALID: 401,
  KEY_PROOF_REPLAY: 401,
  CONNECTION_CHALLENGE_REQUIRED: 401,
  FORBIDDEN: 403,
  DEVICE_BINDING_REQUIRED: 403,
  DEVICE_BINDING_INVALID: 403,
  DEVICE_MISMATCH: 403,
  NOT_FOUND: 404,
  METHOD_NOT_ALLOWED: 405,
  WAIT_TIMED_OUT: 408,
  STATE_CONFLICT: 409,
  STALE_FENCE: 409,
  NAME_TAKEN: 409,
  IDEMPOTENCY_CONFLICT: 409,
  CONVERSATION_FULL: 409,
  CREDENTIAL_MISMATCH: 409,
  SESSION_CONFLICT: 409,
  ALREADY_ENROLLED: 409,
  CURSOR_EXPIRED: 410,
  ENROLLMENT_EXPIRED: 410,
  TOO_LARGE: 413,
  UNSUPPORTED_MEDIA_TYPE: 415,
  INVALID_REQUEST: 422,
  UNKNOWN_PROFILE: 422,
  FOLDER_MISSING: 422,
  CLI_MISSING: 422,
  RATE_LIMITED: 429,
  POLL_ALREADY_ACTIVE: 429,
  INTERNAL: 500,
  INVALID_CONFIG: 500,
  DATABASE_UNUSABLE: 500,
  LOCKED: 503,
  UNAVAILABLE: 503,
  POLL_CAPACITY: 503,
  STORAGE_FULL: 507,
} as const;

export type RefusalCode = keyof typeof REFUSAL_STATUS;

export interface RefusalOptions extends ErrorOptions {
  field?: string;
  suggestedActions?: readonly SuggestedAction[];
}

/** An expected error that rejects a request. Its message names the cause, and no command, option or tool. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  /** The path of the request field that caused the refusal, such as `cwd` or `allow.0`. */
  readonly field: string | undefined;
  /** What the caller can do next. Each client renders these in its own terms. */
  readonly suggestedActions: readonly SuggestedAction[];

  constructor(
    readonly code: RefusalCode,
    message: string,
    options?: RefusalOptions,
  ) {
    super(redactSecrets(message), options);
    this.field = options?.field && redactSecrets(options.field);
    this.suggestedActions = options?.suggestedActions ?? [];
  }

  /** Returns a copy with another `message`, which keeps `code`, `field` and `suggestedActions`. */
  withMessage(message: string): Refusal {
    return new Refusal(this.code, message, { field: this.field, suggestedActions: this.suggestedActions });
  }
}

/** Creates a refusal whose message is `field: problem`. */
export function createFieldRefusal(
  code: RefusalCode,
  field: string,
  problem: string,
  options?: Omit<RefusalOptions, "field">,
): Refusal {
  return new Refusal(code, `${field}: ${problem}`, { ...options, field });
}

/** Returns the JSON form of `refusal`, without `field` or `suggestedActions` if it has none. */
export function serializeRefusal({ code, message, field, suggestedActions }: Refusal): SerializedRefusal {
  return {
    code,
    message,
    ...(field && { field }),
    ...(suggestedActions.length > 0 && { suggestedActions: [...suggestedActions] }),
  };
}

export interface SerializedRefusal {
  code: RefusalCode;
  message: string;
  field?: string;
  suggestedActions?: SuggestedAction[];
}

/** A `RATE_LIMITED` refusal for a request that can be retried after `retryAfterSeconds`. */
export class RateLimited extends Refusal {
  constructor(
    message: string,
    readonly retryAfterSeconds: number,
  ) {
    super("RATE_LIMITED", message);
  }
}

export function isRefusal(error: unknown, ...codes: RefusalCode[]): error is Refusal {
  return error instanceof Refusal && (codes.length === 0 || codes.includes(error.code));
}

export function getErrorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of an error from the operating system or a driver, such as `ENOENT`. */
export function getErrorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/** Truncates user input to 200 characters and quotes it, for use in an error message. */
export function quoteInput(input: string): string {
  return JSON.stringify(input.slice(0, 200));
}

import { randomUUID } from "node:crypto";
import {
  type ErrorBody,
  isRefusal,
  RateLimited,
  REFUSAL_STATUS,
  Refusal,
  type RefusalCode,
  serializeRefusal,
} from "@firefly/api";
import type { Context } from "hono";
import type { Services } from "../services";

export interface HttpError {
  status: (typeof REFUSAL_STATUS)[RefusalCode];
  body: ErrorBody;
}

/**
 * Converts `error` to the status and body of a response. The details of an internal error are passed only to `onError`,
 * for the log.
 */
export function toHttpError(error: unknown, onError: Services["onError"]): HttpError {
  const requestId = randomUUID();
  if (!isRefusal(error)) onError(error, requestId);
  const refusal = isRefusal(error)
    ? error
    : new Refusal("INTERNAL", `Firefly failed. Its service.log has the details, under ${requestId}.`);
  return {
    status: REFUSAL_STATUS[refusal.code],
    body: { ...serializeRefusal(refusal), request_id: requestId },
  };
}

export function createErrorResponse(
  error: unknown,
  context: Context,
  onError: Services["onError"],
): Response {
  const { status, body } = toHttpError(error, onError);
  if (body.code === "UNAUTHORIZED") context.header("www-authenticate", "Bearer");
  if (error instanceof RateLimited) context.header("retry-after", String(error.retryAfterSeconds));
  return context.json(body, status);
}

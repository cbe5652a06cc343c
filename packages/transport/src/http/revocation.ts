import { isRefusal } from "@firefly/api";
import type { Services } from "../services";
import { type ApiRequest, authenticate } from "./api-request";

/**
 * Runs a long request. The `signal` of `operation` aborts when the client disconnects or the token of `request` is
 * revoked.
 */
export async function runUntilRevoked<Result>(
  request: ApiRequest,
  services: Services,
  operation: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const revocation = new AbortController();
  const removeListener = services.tokens.revocations.addListener(() => {
    authenticate(request, services).catch((error) => isRefusal(error, "UNAUTHORIZED") && revocation.abort());
  });
  try {
    return await operation(AbortSignal.any([request.getDisconnectSignal(), revocation.signal]));
  } finally {
    removeListener();
  }
}

/** As `runUntilRevoked`, and rejects with UNAUTHORIZED if the token was revoked or expired during `operation`. */
export async function runLongPoll<Result>(
  request: ApiRequest,
  services: Services,
  operation: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const result = await runUntilRevoked(request, services, operation);
  await authenticate(request, services);
  return result;
}

import type { IncomingMessage } from "node:http";
import { validate, WIRE_LIMITS, WireKey } from "@firefly/api";
import type { AgentApi, AgentRequest } from "@firefly/relay";
import type { z } from "zod";
import { parseJson, readJsonBytes } from "../http/body";

export const NO_BODY: Uint8Array = new Uint8Array();

/** Reads the body only after the token is identified, and keeps the raw bytes, since the signature covers them. */
export async function readSignedRequest(
  incoming: IncomingMessage,
  agentApi: AgentApi,
  maxBodyBytes: number = WIRE_LIMITS.bodyBytes,
): Promise<AgentRequest> {
  const { method = "", url: target = "", headers } = incoming;
  return {
    method,
    target,
    header: (name) => headers[name]?.toString(),
    credential: await agentApi.identify(headers.authorization),
    body: method === "POST" ? await readJsonBytes(incoming, maxBodyBytes) : NO_BODY,
  };
}

export function parseBody<Schema extends z.ZodType>(request: AgentRequest, schema: Schema): z.output<Schema> {
  return validate(schema, parseJson(request.body, "INVALID_REQUEST"));
}

export function parseIdempotencyKey(request: AgentRequest): string {
  return validate(WireKey, { "Idempotency-Key": request.header("idempotency-key") })["Idempotency-Key"];
}

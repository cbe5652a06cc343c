import { LIMITS, Refusal } from "@firefly/api";
import { type Caller, parseBearerToken } from "@firefly/auth";
import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import type { Services } from "../services";
import { parseJson, readJsonBytes } from "./body";
import { createDisconnectController } from "./disconnect-controller";

export type Env = { Bindings: HttpBindings };

/** A request to the API, whether it came over a socket or from an MCP tool in this process. */
export interface ApiRequest {
  /** The value of the `{id}` parameter in the route's path. */
  id: string;
  query: Record<string, string | undefined>;
  /** Returns the value of the header `name`, which must be lowercase. */
  header(name: string): string | undefined;
  readJson(): Promise<unknown>;
  /** Returns a signal that aborts when the client no longer waits for the response. */
  getDisconnectSignal(): AbortSignal;
}

export function toApiRequest(context: Context<Env>): ApiRequest {
  const { incoming } = context.env;
  return {
    id: context.req.param("id") ?? "",
    query: context.req.query(),
    header: (name) => incoming.headers[name]?.toString(),
    readJson: async () => parseJson(await readJsonBytes(incoming, LIMITS.bodyBytes), "MALFORMED_JSON"),
    getDisconnectSignal: () => createDisconnectController(context).signal,
  };
}

export function authenticate(request: ApiRequest, { tokens }: Services): Promise<Caller> {
  const secret = parseBearerToken(request.header("authorization"));
  if (secret) return tokens.authenticate(secret);
  const message = "Send a token, as Authorization: Bearer TOKEN.";
  throw new Refusal("UNAUTHORIZED", message, { suggestedActions: [{ code: "locate_owner_token" }] });
}

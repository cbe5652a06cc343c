import { WIRE_PREFIX } from "@firefly/api";
import type { AgentApi, AgentRequest, SessionContext } from "@firefly/relay";
import type { Context, Hono } from "hono";
import type { Env } from "../http/api-request";

import { readSignedRequest } from "./signed-request";

/** Such as `POST messages`. */
type WireRoute = `${"GET" | "POST"} ${string}`;

/**
 * Routes the signed agent API. A route validates its input only after verifying the signature, so that an invalid
 * request still consumes its nonce.
 */
export class WireRouter {
  constructor(
    private readonly app: Hono<Env>,
    private readonly agentApi: AgentApi,
  ) {}

  /** `handle` must verify the request's signature by calling one of the `AgentApi` methods. */
  add(
    route: WireRoute,
    handle: (request: AgentRequest, context: Context<Env>) => Promise<object>,
    maxBodyBytes?: number,
  ): void {
    const [method = "", path] = route.split(" ");
    this.app.on(method, `${WIRE_PREFIX}/${path}`, async (context) => {
      const response = await handle(
        await readSignedRequest(context.env.incoming, this.agentApi, maxBodyBytes),
        context,
      );
      return response instanceof Response ? response : context.json(response);
    });
  }

  /** Adds a route that runs `operation` for an agent that presents its open session. */
  addSessionRoute(
    route: WireRoute,
    operation: (
      requestContext: SessionContext,
      request: AgentRequest,
      context: Context<Env>,
    ) => Promise<object>,
  ): void {
    this.add(route, (request, context) =>
      this.agentApi.runInSession(request, (requestContext) => operation(requestContext, request, context)),
    );
  }
}

import { CLIENT_PATH } from "@firefly/agents";
import { Refusal, WIRE_PREFIX } from "@firefly/api";
import type { Hono } from "hono";
import type { Env } from "../http/api-request";
import type { Services } from "../services";
import { addAccessRoutes, SOCKET_PATH } from "./access-routes";
import { addEventStreamRoute } from "./event-stream";
import { addHostRoutes } from "./host-routes";
import { addMessageRoutes } from "./message-routes";
import { WireRouter } from "./wire-router";

const NO_UPGRADE_MESSAGE =
  "Only a WebSocket is served here. A proxy must pass the Upgrade and Connection headers.";

/** Adds every route that an agent uses: the client download and the signed API. */
export function addWireRoutes(app: Hono<Env>, services: Services): void {
  app.get(CLIENT_PATH, (context) =>
    context.body(services.agents.clientSource, 200, { "content-type": "text/javascript; charset=utf-8" }),
  );
  const router = new WireRouter(app, services.agentApi);
  for (const addRoutes of [addAccessRoutes, addMessageRoutes, addEventStreamRoute, addHostRoutes])
    addRoutes(router, services);
  app.all(`${WIRE_PREFIX}/*`, ({ req }) => {
    throw new Refusal(
      "NOT_FOUND",
      req.path === SOCKET_PATH ? NO_UPGRADE_MESSAGE : "The agent API has no such route.",
    );
  });
}

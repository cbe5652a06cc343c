import { ErrorBody, Health } from "@firefly/api";
import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Env } from "../http/api-request";
import type { Services } from "../services";

/** Adds `/livez` and `/healthz`, which require no token. */
export function addHealthRoutes(app: OpenAPIHono<Env>, { service, store }: Services): void {
  const health: Health = { status: "ok", version: service.version, instanceId: service.instanceId };
  const healthyResponse = {
    description: "The check passed",
    content: { "application/json": { schema: Health } },
  };
  const unhealthyResponse = {
    description: "The reason that the check failed",
    content: { "application/json": { schema: ErrorBody } },
  };

  app.get("/livez", (context) => context.json(health));
  app.openAPIRegistry.registerPath({
    method: "get",
    path: "/livez",
    summary: "Check that the process responds",
    responses: { 200: healthyResponse },
  });

  app.get("/healthz", (context) => store.checkHealth().then(() => context.json(health)));
  app.openAPIRegistry.registerPath({
    method: "get",
    path: "/healthz",
    summary: "Check that the database responds and has a supported format",
    responses: { 200: healthyResponse, 503: unhealthyResponse },
  });
}

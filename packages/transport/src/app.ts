import { Refusal } from "@firefly/api";
import { OpenAPIHono } from "@hono/zod-openapi";
import { authenticate, type Env, toApiRequest } from "./http/api-request";
import { DirectApi } from "./http/direct";
import { createErrorResponse } from "./http/errors";
import { Router } from "./http/router";
import { createSameSiteCheck, type OriginConfig } from "./http/same-site";
import { addAgentRoutes } from "./routes/agents";
import { addChatRoutes } from "./routes/chats";
import { addConsoleFiles, addSignInRoutes } from "./routes/console";
import { addEnvironmentRoutes } from "./routes/environment";
import { addEventRoutes } from "./routes/events";
import { addHealthRoutes } from "./routes/health";
import { addHostRoutes } from "./routes/hosts";
import { addJobRoutes } from "./routes/jobs";
import { addMcpRoute } from "./routes/mcp";
import { addMetricsRoute } from "./routes/metrics";
import { addReviewRoutes } from "./routes/review";
import { addServiceRoutes } from "./routes/service";
import { addTokenRoutes } from "./routes/tokens";
import { addWorkflowRoutes } from "./routes/workflows";
import type { Services } from "./services";
import { addWireRoutes } from "./wire";
import { SOCKET_PATH } from "./wire/access-routes";

export function createApp(services: Services, originConfig: OriginConfig): OpenAPIHono<Env> {
  const app = new OpenAPIHono<Env>();
  const assertSameSite = createSameSiteCheck(originConfig);
  app.use((context, next) => {
    const { host, origin } = context.env.incoming.headers;
    assertSameSite(host, origin);
    return next();
  });
  app.onError((error, context) => createErrorResponse(error, context, services.onError));

  addHealthRoutes(app, services);
  addMetricsRoute(app, services);
  addWireRoutes(app, services);
  const direct = new DirectApi(services.onError);
  addMcpRoute(app, direct, services);
  addConsoleFiles(app, services);
  const router = new Router(app, direct, services);
  for (const addRoutes of [
    addJobRoutes,
    addEventRoutes,
    addServiceRoutes,
    addTokenRoutes,
    addAgentRoutes,
    addReviewRoutes,
    addWorkflowRoutes,
    addHostRoutes,
    addChatRoutes,
    addEnvironmentRoutes,
    addSignInRoutes,
  ])
    addRoutes(router, services);
  addOpenApiRoute(app, services);

  app.all("*", async (context) => {
    await authenticate(toApiRequest(context), services);
    throw new Refusal(
      "NOT_FOUND",
      `There is no ${context.req.method} route here. /openapi.json lists them all.`,
    );
  });
  return app;
}

/**
 * Lists the routes from the router itself, which includes those that OpenAPI omits: the signed API, MCP and the
 * console's files.
 */
function listRoutes({ routes }: OpenAPIHono<Env>): string[] {
  const routeNames = routes.map(({ method, path }) => `${method} ${path.replace(":id", "{id}")}`);
  return [...new Set([...routeNames, `GET ${SOCKET_PATH}`])];
}

function addOpenApiRoute(app: OpenAPIHono<Env>, services: Services): void {
  app.openAPIRegistry.registerComponent("securitySchemes", "token", { type: "http", scheme: "bearer" });
  let document: object | undefined;
  app.get("/openapi.json", async (context) => {
    await authenticate(toApiRequest(context), services);
    document ??= {
      ...app.getOpenAPI31Document({
        openapi: "3.1.0",
        info: { title: "Firefly", version: services.service.version },
      }),
      "x-routes": listRoutes(app),
    };
    return context.json(document);
  });
}

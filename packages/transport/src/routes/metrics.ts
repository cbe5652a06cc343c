import { isRefusal } from "@firefly/api";
import { assertAccess } from "@firefly/auth";
import { sha256 } from "@firefly/auth/proof";
import type { OpenAPIHono } from "@hono/zod-openapi";
import { type ApiRequest, authenticate, type Env, toApiRequest } from "../http/api-request";
import type { Services } from "../services";

export function addMetricsRoute(app: OpenAPIHono<Env>, services: Services): void {
  const eventCounts = new Map<string, number>();
  services.store.afterCommit((committedEvents) => {
    for (const { body } of committedEvents) eventCounts.set(body.type, (eventCounts.get(body.type) ?? 0) + 1);
  });

  const authorizedHashes = new Set<string>();
  /**
   * Tokens cannot be looked up during a database outage, which a scraper must still observe. In that case the token's
   * last authorization result applies.
   */
  async function authorizeScraper(request: ApiRequest): Promise<void> {
    const hash = sha256(request.header("authorization") ?? "");
    try {
      assertAccess(await authenticate(request, services), "metrics");
      authorizedHashes.add(hash);
    } catch (error) {
      if (!isRefusal(error, "UNAVAILABLE")) authorizedHashes.delete(hash);
      if (!authorizedHashes.has(hash)) throw error;
    }
  }

  app.get("/metrics", async (context) => {
    await authorizeScraper(toApiRequest(context));
    // Imported lazily, since most services are never scraped and need not load the metrics library.
    const { text, contentType } = await (await import("../metrics")).collectMetrics(services, eventCounts);
    return context.body(text, 200, { "content-type": contentType });
  });
  app.openAPIRegistry.registerPath({
    method: "get",
    path: "/metrics",
    summary: "Metrics in Prometheus format",
    description: "Needs the `metrics` scope.",
    security: [{ token: ["metrics"] }],
    responses: {
      200: { description: "The metrics", content: { "text/plain": { schema: { type: "string" } } } },
    },
  });
}

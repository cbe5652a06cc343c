import { isRefusal, type McpExchange, Refusal } from "@firefly/api";
import { parseBearerToken } from "@firefly/auth";
import type { Hono } from "hono";
import { type ApiRequest, authenticate, type Env, toApiRequest } from "../http/api-request";
import type { DirectApi } from "../http/direct";
import type { Services } from "../services";

/** JSON-RPC's code for a message that is not JSON. */
const PARSE_ERROR = -32700;

/** Serves stateless MCP over Streamable HTTP: each request is authenticated by its own token. */
export function addMcpRoute(app: Hono<Env>, direct: DirectApi, services: Services): void {
  /**
   * The tools call the API with the request's token, so they have exactly its permissions. A resident gets only the
   * messaging tools.
   */
  async function resolveMcpCaller(request: ApiRequest): Promise<McpExchange["caller"]> {
    const token = parseBearerToken(request.header("authorization")) ?? "";
    const ticket = await services.tokens.verifyAttemptToken(token);
    if (ticket) return { id: ticket.jobId, mailbox: await services.residents.openMailbox(ticket) };
    const caller = await authenticate(request, services);
    return {
      id: caller.kind === "owner" ? "owner" : caller.token.id,
      client: direct.createClient(token),
    };
  }

  app.all("/mcp", async (context) => {
    const request = toApiRequest(context);
    const caller = await resolveMcpCaller(request);
    if (context.req.method !== "POST") {
      context.header("allow", "POST");
      throw new Refusal(
        "METHOD_NOT_ALLOWED",
        "This MCP server keeps no session or stream. Send each message by POST.",
      );
    }
    try {
      const message = await request.readJson();
      return services.handleMcpRequest({ request: context.req.raw, message, caller });
    } catch (error) {
      if (!isRefusal(error, "MALFORMED_JSON")) throw error;
      return context.json({ jsonrpc: "2.0", error: { code: PARSE_ERROR, message: error.message } }, 400);
    }
  });
}

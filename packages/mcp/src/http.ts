import type { McpExchange } from "@firefly/api";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { createServer, type Toolbox } from "./server";
import { createToolbox } from "./toolbox";
import { JOB_TOOLS } from "./tools/jobs";
import { MESSAGE_TOOLS } from "./tools/messages";
import { WorkRateLimiter } from "./work-rate-limiter";

const rateLimiter = new WorkRateLimiter();

function createCallerToolbox(caller: McpExchange["caller"]): Toolbox {
  const consumeRateLimit = () => rateLimiter.consume(caller.id);
  if ("mailbox" in caller)
    return createToolbox(MESSAGE_TOOLS, { getMailbox: async () => caller.mailbox }, consumeRateLimit);
  return createToolbox(JOB_TOOLS, { call: (operation) => operation(caller.client) }, consumeRateLimit);
}

/** Handles one Streamable HTTP request, in any supported protocol revision. */
export async function handleHttpRequest(
  { request, message, caller }: McpExchange,
  version: string,
): Promise<Response> {
  const toolbox = createCallerToolbox(caller);
  let handlerError: Error | undefined;
  const handler = createMcpHandler(() => createServer(version, () => toolbox), {
    onerror: (error) => (handlerError = error),
  });
  const response = await handler.fetch(request, { parsedBody: message });
  // The SDK also passes client errors to `onerror`. Only its internal errors are rethrown, since they would otherwise
  // miss the service's log.
  if (handlerError && response.status >= 500) throw handlerError;
  return response;
}

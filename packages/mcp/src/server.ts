import {
  type CallToolResult,
  INVALID_PARAMS,
  PROTOCOL_VERSION_META_KEY,
  ProtocolError,
  Server,
  type ServerContext,
  type ServerOptions,
  type Tool as ToolListing,
  UnsupportedProtocolVersionError,
} from "@modelcontextprotocol/server";

export interface ToolCall {
  /** Aborts when the client cancels the call or disconnects. */
  readonly signal: AbortSignal;
  reportProgress(message: string): void;
}

export interface Toolbox {
  list(): ToolListing[];
  run(name: string, input: unknown, call: ToolCall): Promise<CallToolResult>;
}

/** The protocol revision that has no handshake: each request states its own revision. */
const MODERN_REVISION = "2026-07-28";

function createToolCall({ mcpReq: { _meta, signal, notify } }: ServerContext): ToolCall {
  const progressToken = _meta?.progressToken;
  let progressCount = 0;
  function reportProgress(message: string): void {
    if (progressToken === undefined || signal.aborted) return;
    const params = { progressToken, progress: ++progressCount, message };
    // Sending fails if the client has disconnected, which is harmless.
    notify({ method: "notifications/progress", params }).catch(() => {});
  }
  return { signal, reportProgress };
}

/** On stdio, the SDK checks the revision of only the first request of a connection. */
function assertRevision(server: Server, { mcpReq }: ServerContext): void {
  const requested = Object(mcpReq.envelope)[PROTOCOL_VERSION_META_KEY];
  if (server.getNegotiatedProtocolVersion() === MODERN_REVISION && requested !== MODERN_REVISION)
    throw new UnsupportedProtocolVersionError({ supported: [MODERN_REVISION], requested });
}

/**
 * `getToolbox` is called lazily, so that a handshake need not load the tools. That rules out the SDK's `McpServer`,
 * which requires every tool up front and formats errors its own way.
 */
export function createServer(
  version: string,
  getToolbox: () => Toolbox | Promise<Toolbox>,
  { capabilities, instructions }: ServerOptions = {},
): Server {
  const server = new Server(
    { name: "firefly", version },
    {
      capabilities: { tools: {}, ...capabilities },
      instructions,
    },
  );
  server.setRequestHandler("tools/list", async ({ params }, context) => {
    assertRevision(server, context);
    if (params?.cursor !== undefined)
      throw new ProtocolError(INVALID_PARAMS, "The tool list has one page. Omit `cursor`.");
    return { tools: (await getToolbox()).list() };
  });
  server.setRequestHandler("tools/call", async ({ params }, context) => {
    assertRevision(server, context);
    return (await getToolbox()).run(params.name, params.arguments ?? {}, createToolCall(context));
  });
  return server;
}

import type { FireflyClient } from "./http-client/firefly-client";
import type { Mailbox } from "./mailbox";

/** One MCP request over HTTP, as the transport passes it to the MCP server. */
export interface McpExchange {
  /** `request.signal` aborts if the client disconnects before it receives the response. */
  request: Request;
  /** The request's body, already read. */
  message: unknown;
  /** An API token or a resident's turn. Calls are counted per `caller.id`. */
  caller: { id: string } & ({ client: FireflyClient } | { mailbox: Mailbox });
}

import { EventEmitter, once } from "node:events";
import {
  Client,
  type JsonSchemaType,
  type JsonSchemaValidator,
  type RequestOptions,
  StreamableHTTPClientTransport,
  type Transport,
  type VersionNegotiationMode,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/client/validators/ajv";
import { FIREFLY, type Firefly } from "./firefly";

/** One of the `mcpServers` in an MCP client's config. */
type ServerEntry =
  { command: string; args: string[]; cwd?: string } | { url: string; headers: Record<string, string> };

/**
 * For each revision, the negotiation mode of a client that supports no later revision and does not fall back to another
 * protocol generation.
 */
export const REVISIONS: Record<"2025-11-25" | "2026-07-28", VersionNegotiationMode> = {
  "2025-11-25": "legacy",
  "2026-07-28": { pin: "2026-07-28" },
};

const validatorsBySchema = new Map<string, JsonSchemaValidator<unknown>>();
const ajv = new AjvJsonSchemaValidator();

/** The SDK's default validator, compiled once for each distinct `schema` instead of once for each client. */
function getValidator<Output>(schema: JsonSchemaType): JsonSchemaValidator<Output> {
  const validator = validatorsBySchema.getOrInsertComputed(JSON.stringify(schema), () =>
    ajv.getValidator(schema),
  );
  return validator as JsonSchemaValidator<Output>;
}

/**
 * An MCP client built with the SDK, which validates each output against the tool's schema. By default it uses the
 * latest revision that the server offers, as Claude Code does.
 */
export class Chat {
  readonly client: Client;
  /** The client's errors, such as for output that is not valid MCP. */
  readonly protocolErrors: Error[] = [];
  private readonly notifications: Record<string, string>[] = [];
  private readonly arrivals = new EventEmitter();

  static connectOverStdio(
    firefly: Firefly,
    flags: readonly string[] = [],
    cwd: string = firefly.work,
    mode?: VersionNegotiationMode,
  ): Promise<Chat> {
    const args = [FIREFLY, "mcp", "--data-dir", firefly.dataDir, ...flags];
    return Chat.connectTo({ command: process.execPath, args, cwd }, firefly.chatEnv, mode);
  }

  static connectOverHttp(firefly: Firefly, token: string, mode?: VersionNegotiationMode): Promise<Chat> {
    const headers = { authorization: `Bearer ${token}` };
    return Chat.connectTo({ url: `${firefly.address.url}/mcp`, headers }, undefined, mode);
  }

  static connectTo(
    server: ServerEntry,
    env?: Record<string, string>,
    mode: VersionNegotiationMode = "auto",
  ): Promise<Chat> {
    const transport =
      "url" in server
        ? new StreamableHTTPClientTransport(new URL(server.url), { requestInit: { headers: server.headers } })
        : new StdioClientTransport({ ...server, env });
    return new Chat(transport, mode).open();
  }

  private constructor(
    private readonly transport: Transport,
    mode: VersionNegotiationMode,
  ) {
    this.client = new Client(
      { name: "test", version: "1" },
      { versionNegotiation: { mode }, jsonSchemaValidator: { getValidator } },
    );
    this.client.onerror = (error) => this.protocolErrors.push(error);
    this.client.fallbackNotificationHandler = async ({ method, params }) => {
      if (method === "notifications/claude/channel") this.notifications.push(Object(params?.meta));
      this.arrivals.emit("notice");
    };
  }

  /** Calls the tool `name` and returns its output. Throws a tool error, with its text. */
  async call(name: string, input: Record<string, unknown> = {}, options?: RequestOptions): Promise<unknown> {
    const { isError, content, structuredContent } = await this.client.callTool(
      { name, arguments: input },
      options,
    );
    if (isError) throw new Error(`Tool error ${Object(content)[0].text}`);
    return structuredContent;
  }

  /** Waits for the next channel notification, and returns its `meta`. */
  async waitForNotification(): Promise<Record<string, string> | undefined> {
    while (this.notifications.length === 0) await once(this.arrivals, "notice");
    return this.notifications.shift();
  }

  kill(): void {
    if (this.transport instanceof StdioClientTransport && this.transport.pid)
      process.kill(this.transport.pid, "SIGKILL");
  }

  private async open(): Promise<Chat> {
    await this.client.connect(this.transport);
    await this.client.listTools();
    return this;
  }
}

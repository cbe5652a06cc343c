import { EventEmitter, once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readText } from "node:stream/consumers";
import { type WebSocket, WebSocketServer } from "ws";
import { sendAnthropicResponse } from "./anthropic";
import { createAccounts, sendOpenaiResponse } from "./openai";
import { ScriptTracker, type Step } from "./script";
import { type ConversationItem, createId, type RequestBody, sendJson } from "./wire";

export interface ModelRequest {
  provider: "claude" | "codex";
  headers: IncomingHttpHeaders;
  /** The raw request body. */
  text: string;
  /** The text of each user message in the conversation, oldest first. */
  userTexts: string[];
}

const REFRESH_ERRORS = {
  401: { error: { code: "refresh_token_expired" } },
  503: { error: { code: "server_error" } },
};

function extractUserTexts(conversation: ConversationItem[]): string[] {
  // A Codex sub-agent receives its prompt as an `agent_message`.
  const contents = conversation
    .filter(({ role, type }) => role === "user" || type === "agent_message")
    .map(({ content = [] }) => content);
  return contents.flatMap((content) =>
    typeof content === "string"
      ? content
      : content.flatMap(({ text, encrypted_content }) => text ?? encrypted_content ?? []),
  );
}

/**
 * A scripted mock of the Anthropic and OpenAI APIs, sufficient to run the real CLIs without an account. The CLIs'
 * behaviour is real, and the responses are made up.
 */
export class ModelApi {
  readonly requests: ModelRequest[] = [];
  /** The headers of every received request, including requests that are not model requests. */
  readonly allHeaders: IncomingHttpHeaders[] = [];
  /** The step that responds to a compaction request. */
  compaction: Step = { say: "Summary of the work so far." };
  /** While set, this step responds to every model request, and no script advances. */
  override: Step | undefined;
  /** The status of the response to Codex's login refresh, which Codex attempts after a 401. */
  refreshStatus: keyof typeof REFRESH_ERRORS = 401;
  /** The status of the response to Codex's account lookup. */
  accountsStatus = 200;
  /** The plan that Codex's usage endpoint names. While undefined, that endpoint responds with 404. */
  usagePlanType: string | undefined;
  /** While set, Codex gets a WebSocket, on which each response names this plan and is empty. */
  webSocketPlanType: string | undefined;
  private readonly webSocketServer = new WebSocketServer({ noServer: true });
  private readonly scripts = new ScriptTracker();
  private readonly requestEmitter = new EventEmitter();
  private readonly server = createServer(
    { shouldUpgradeCallback: () => this.webSocketPlanType !== undefined },
    (request, response) => {
      this.handleRequest(request, response).catch(() => response.destroy());
    },
  ).on("upgrade", (request, socket, head) =>
    this.webSocketServer.handleUpgrade(request, socket, head, (webSocket) => this.serveWebSocket(webSocket)),
  );

  static async start(): Promise<ModelApi> {
    const api = new ModelApi();
    await once(api.server.listen(0, "127.0.0.1"), "listening");
    return api;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** Resolves once `count` model requests have been received. */
  async waitForRequests(count: number): Promise<void> {
    while (this.requests.length < count) await once(this.requestEmitter, "request");
  }

  close(): void {
    for (const webSocket of this.webSocketServer.clients) webSocket.terminate();
    this.server.closeAllConnections();
    this.server.close();
  }

  private serveWebSocket(webSocket: WebSocket): void {
    webSocket.on("error", () => webSocket.terminate());
    webSocket.on("message", () => {
      webSocket.send(JSON.stringify({ type: "codex.rate_limits", plan_type: this.webSocketPlanType }));
      webSocket.send(JSON.stringify({ type: "response.completed", response: { id: createId("resp") } }));
    });
  }

  private async handleRequest(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { headers, url = "" } = request;
    this.allHeaders.push(headers);
    const text = await readText(request);
    // Codex then falls back from WebSocket to HTTP.
    if (headers.upgrade) return sendJson(response, 426, {});
    if (url === "/backend-api/wham/accounts/check")
      return sendJson(response, this.accountsStatus, createAccounts(this.url));
    if (url === "/backend-api/wham/usage" && this.usagePlanType)
      return sendJson(response, 200, { plan_type: this.usagePlanType });
    if (url === "/backend-api/wham/config/bundle") return sendJson(response, 200, {});
    if (url === "/oauth/token")
      return sendJson(response, this.refreshStatus, REFRESH_ERRORS[this.refreshStatus]);
    if (!/^\/v1\/(messages|responses)(\?|$)/.test(url)) return sendJson(response, 404, {});

    const body: RequestBody = JSON.parse(text);
    const userTexts = extractUserTexts(body.messages ?? body.input ?? []);
    this.requests.push({ provider: body.messages ? "claude" : "codex", headers, text, userTexts });
    this.requestEmitter.emit("request");

    const isCompaction = body.messages
      ? /detailed summary/i.test(userTexts.at(-1) ?? "")
      : /"request_kind":"compaction"/.test(String(headers["x-codex-turn-metadata"]));
    const step =
      this.override ?? (isCompaction ? this.compaction : this.scripts.consumeStep(userTexts.join("\n")));
    if (!step.hang) (body.messages ? sendAnthropicResponse : sendOpenaiResponse)(response, body, step);
  }
}

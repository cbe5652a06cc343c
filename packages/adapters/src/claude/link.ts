import type { Child, LineHandlers } from "@firefly/system";
import { createTurnFailure, type Launch, type Login, MCP_NAME } from "../adapter";
import type { LaunchContext } from "./config-directory";
import { parseLogin } from "./login";
import { ClaudeRecord, type ControlResponseBody, type RecordByType } from "./records";
import type { ClaudeSettings } from "./settings/build-settings";
import { isUsageBilled } from "./usage-billing";

type Response = RecordByType<"control_response">["response"];

export interface InitializeFields {
  settings: ClaudeSettings;
  /** The calls for which the CLI sends a `hook_callback` request. `timeout` is in seconds. */
  hooks?: { PreToolUse: { matcher: string; hookCallbackIds: string[]; timeout: number }[] };
}

/** Sends and receives the messages of Claude Code's stream-json protocol. */
export class ClaudeLink {
  private readonly pendingRequests = new Map<string, (response: Response) => void>();

  constructor(
    private readonly child: Child,
    onRecord: (record: ClaudeRecord) => void = () => {},
    onTruncated?: LineHandlers["onTruncated"],
  ) {
    child.onRecords({
      onTruncated,
      onRecord: (line) => {
        const record = ClaudeRecord.safeParse(line).data;
        if (record?.type === "control_response")
          this.pendingRequests.get(record.response.request_id)?.(record.response);
        else if (record) onRecord(record);
      },
    });
  }

  /** Sends `initialize`. Its response identifies the credential in use, without a model request. */
  async initialize(context: LaunchContext, fields: InitializeFields): Promise<Login> {
    return parseLogin(await this.call("initialize", fields), isUsageBilled(context));
  }

  /** Returns the rules that the CLI has loaded, including the managed rules. */
  async listRules(): Promise<ControlResponseBody["state"]> {
    return (await this.call("list_permission_rules")).state;
  }

  async connectTools({ url, token }: NonNullable<Launch["tools"]>): Promise<void> {
    const server = { type: "http", url, headers: { Authorization: `Bearer ${token}` } };
    const { errors } = await this.call("mcp_set_servers", { servers: { [MCP_NAME]: server } });
    const connectionError = errors?.[MCP_NAME];
    if (connectionError)
      throw createTurnFailure(
        "provider_error",
        `Claude Code could not reach Firefly's tools: ${connectionError}`,
      );
  }

  interrupt(): void {
    this.sendRequest("interrupt");
  }

  /**
   * Sends a user message. The CLI drops it if the session already contains `uuid`. With `shouldQuery: false`, the CLI
   * only stores it.
   */
  sendUserMessage(content: string, options: { uuid?: string; shouldQuery?: false } = {}): void {
    // Without `client_composed`, "@/some/path" in a prompt would attach that file.
    this.child.send({ type: "user", message: { role: "user", content }, client_composed: true, ...options });
  }

  sendResponse(requestId: string, response: object): void {
    this.child.send({
      type: "control_response",
      response: { subtype: "success", request_id: requestId, response },
    });
  }

  sendErrorResponse(requestId: string): void {
    const response = {
      subtype: "error",
      request_id: requestId,
      error: "Firefly does not handle this request.",
    };
    this.child.send({ type: "control_response", response });
  }

  private async call(subtype: string, fields?: object): Promise<ControlResponseBody> {
    this.sendRequest(subtype, fields);
    const responsePromise = new Promise<Response>((resolve) => this.pendingRequests.set(subtype, resolve));
    const { response = {}, error } = await this.child.raceWithExit(responsePromise);
    if (error !== undefined)
      throw createTurnFailure("provider_error", `Claude Code refused ${subtype}: ${error}`);
    return response;
  }

  private sendRequest(subtype: string, fields?: object): void {
    this.child.send({ type: "control_request", request_id: subtype, request: { subtype, ...fields } });
  }
}

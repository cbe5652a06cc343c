import { MARKER_VARIABLE } from "@firefly/api";
import { z } from "zod";
import { createTurnFailure, MCP_NAME, type Turn } from "../adapter";
import { toLenientOptional } from "../lenient-schemas";
import { createFeatureSettings } from "./features";
import { Item } from "./records";
import { type Rpc, RpcError } from "./rpc";
import { formatEnvironmentContext, type Sandbox } from "./sandbox";
import { UNSANDBOXED_TOOL, UNSANDBOXED_TOOL_INSTRUCTIONS } from "./unsandboxed-tool";

const ThreadResponse = z.object({ thread: z.object({ id: z.string() }) });
const TurnListResponse = z.object({ data: z.array(z.object({ items: z.array(toLenientOptional(Item)) })) });

/** Greater than the number of consecutive attempts that could each have ended before storing their message. */
const MAX_TURNS_SEARCHED = 10;

export interface ThreadOptions {
  sandbox: Sandbox;
  /** The MCP servers in the user's config, which are disabled. */
  serverNames: readonly string[];
  offersUnsandboxedTool: boolean;
  marker: string;
}

/** Returns per-thread settings that disable the user's personal settings. Nothing is written to the user's config. */
function createThreadConfig(turn: Turn, options: ThreadOptions): object {
  const { sandbox, serverNames, offersUnsandboxedTool, marker } = options;
  const { instructions, tools } = turn;
  return {
    ...sandbox.config,
    ...createFeatureSettings(turn),
    mcp_servers: {
      ...Object.fromEntries(serverNames.map((name) => [name, { enabled: false }])),
      ...(tools && createMessagingServerConfig(tools)),
    },
    notify: [],
    // Codex's own `outputSchema` accepts only the subset of JSON Schema that the API's strict mode supports.
    developer_instructions: [
      formatEnvironmentContext(turn),
      offersUnsandboxedTool && UNSANDBOXED_TOOL_INSTRUCTIONS,
      instructions,
    ]
      .filter(Boolean)
      .join("\n\n"),
    "skills.include_instructions": false,
    [`shell_environment_policy.set.${MARKER_VARIABLE}`]: marker,
  };
}

/**
 * Returns the config of Firefly's MCP server. It uses a distinct name, since Codex would merge it with a user's server
 * of the same name.
 */
function createMessagingServerConfig({ url, token }: NonNullable<Turn["tools"]>): object {
  const access = { url, http_headers: { Authorization: `Bearer ${token}` } };
  return { [`${MCP_NAME}_messages`]: { ...access, required: true, default_tools_approval_mode: "approve" } };
}

export async function openThread(rpc: Rpc, turn: Turn, options: ThreadOptions): Promise<string> {
  const settings = {
    cwd: turn.cwd,
    model: turn.model,
    modelProvider: turn.billing === "api" ? undefined : "openai",
    // The turn widens this. A thread that starts writable marks its directory as trusted in the user's config.
    sandbox: "read-only",
    approvalPolicy: "on-request",
    approvalsReviewer: "user",
    config: createThreadConfig(turn, options),
  };
  if (turn.sessionId === null) {
    // Codex stores these tools with the thread, and `thread/resume` cannot add any.
    const dynamicTools = options.offersUnsandboxedTool ? [UNSANDBOXED_TOOL] : undefined;
    return (await rpc.call("thread/start", { ...settings, dynamicTools }, ThreadResponse)).thread.id;
  }
  try {
    return (
      await rpc.call(
        "thread/resume",
        { ...settings, threadId: turn.sessionId, excludeTurns: true },
        ThreadResponse,
      )
    ).thread.id;
  } catch (error) {
    if (!(error instanceof RpcError) || !error.message.includes("no rollout found")) throw error;
    throw createTurnFailure("session_missing", `Codex has no session ${turn.sessionId}.`);
  }
}

/** Whether the thread's stored turns contain message `messageId`, or a continuation of it. */
export async function hasStoredMessage(rpc: Rpc, threadId: string, messageId: string): Promise<boolean> {
  const { data } = await rpc.call(
    "thread/turns/list",
    { threadId, limit: MAX_TURNS_SEARCHED },
    TurnListResponse,
  );
  return data.some(({ items }) =>
    items.some((item) => item?.type === "userMessage" && item.clientId?.startsWith(messageId)),
  );
}

import type { ServerResponse } from "node:http";
import type { Step } from "./script";
import { createId, getEpochSecondsAfter, type RequestBody, sendEvents, sendJson } from "./wire";

const CONTEXT_LENGTH_ERROR = {
  code: "context_length_exceeded",
  message: "The input exceeds the context window.",
};

/** Writes the response for `step` in the format of the OpenAI Responses API. */
export function sendOpenaiResponse(response: ServerResponse, body: RequestBody, step: Step): void {
  if (step.quota !== undefined) sendQuotaError(response, step.quota);
  else if (step.status)
    sendJson(response, step.status, { error: step.error ?? { message: `status ${step.status}` } });
  else if (step.tooLong)
    sendEvents(response, [["response.failed", { response: { error: CONTEXT_LENGTH_ERROR } }]]);
  else
    sendEvents(response, [...buildOutputEvents(body, step), buildCompletedEvent(step)], {
      ...buildUsageHeaders(step),
      ...step.headers,
    });
}

/** Returns the body of Codex's account lookup. The origin must be HTTPS, and the plan comes from the login. */
export function createAccounts(apiUrl: string): object {
  const origin = apiUrl.replace("http:", "https:");
  return {
    accounts: [
      { id: "account", workspace_backend_origin: origin, account_routing_override: "NO_CONSTRAINT" },
    ],
  };
}

function buildWindowHeaders(usedPercent: number, resetEpochSeconds: number): Record<string, string> {
  return {
    "x-codex-primary-used-percent": String(usedPercent),
    "x-codex-primary-window-minutes": "300",
    "x-codex-primary-reset-at": String(resetEpochSeconds),
  };
}

function buildUsageHeaders({ usedPercent }: Step): Record<string, string> | undefined {
  return usedPercent === undefined ? undefined : buildWindowHeaders(usedPercent, getEpochSecondsAfter(3600));
}

function sendQuotaError(response: ServerResponse, resetSeconds: number | null): void {
  const resetEpochSeconds = resetSeconds === null ? undefined : getEpochSecondsAfter(resetSeconds);
  const error = { type: "usage_limit_reached", plan_type: "plus", resets_at: resetEpochSeconds };
  sendJson(
    response,
    429,
    { error },
    resetEpochSeconds ? buildWindowHeaders(100, resetEpochSeconds) : undefined,
  );
}

const buildDoneEvent = (item: object): [string, object] => ["response.output_item.done", { item }];

function buildOutputEvents(body: RequestBody, step: Step): [string, object][] {
  if (body.input?.at(-1)?.type === "compaction_trigger") {
    return [buildDoneEvent({ type: "compaction", id: createId("cmp"), encrypted_content: "opaque" })];
  }
  if (step.sh || step.write || step.call)
    return [
      buildDoneEvent({ id: createId("call"), call_id: createId("call"), ...buildToolCall(body, step) }),
    ];

  if (step.item) return [buildDoneEvent({ id: createId("call"), call_id: createId("call"), ...step.item })];
  if (step.tool)
    return [
      buildDoneEvent({ id: createId("call"), call_id: createId("call"), ...buildMcpCall(...step.tool) }),
    ];
  return (
    step.phased?.flatMap(([phase, text]) => buildMessageEvents(text, phase)) ??
    buildMessageEvents(step.say ?? "done")
  );
}

function buildMessageEvents(text: string, phase?: string): [string, object][] {
  const message = { type: "message", id: createId("msg"), role: "assistant", phase };
  return [
    ["response.output_item.added", { item: { ...message, content: [] } }],
    ["response.output_text.delta", { item_id: message.id, delta: text }],
    buildDoneEvent({ ...message, content: [{ type: "output_text", text }] }),
  ];
}

function buildToolCall({ tools }: RequestBody, { sh, call, escalate, write = ["", ""] }: Step): object {
  const escalation = escalate && {
    sandbox_permissions: "require_escalated",
    justification: "It needs more access.",
  };
  const addedLines = write[1].replace(/\n$/, "").replaceAll("\n", "\n+");
  const [name, input] =
    call ??
    (sh
      ? ["exec_command", { cmd: sh, login: false, ...escalation }]
      : ["apply_patch", `*** Begin Patch\n*** Add File: ${write[0]}\n+${addedLines}\n*** End Patch\n`]);

  // Newer models reach their tools through one JavaScript tool.
  if (!tools?.some((tool) => tool.name === "exec_command")) {
    return {
      type: "custom_tool_call",
      name: "exec",
      input: `text(await tools.${name}(${JSON.stringify(input)}))`,
    };
  }
  return typeof input === "object"
    ? { type: "function_call", name, arguments: JSON.stringify(input) }
    : { type: "custom_tool_call", name, input };
}

function buildMcpCall(name: string, input: object): object {
  const tool = `tools[ALL_TOOLS.find(({ name }) => /firefly.*__${name}$/.test(name)).name]`;
  return {
    type: "custom_tool_call",
    name: "exec",
    input: `// @exec: {"yield_time_ms": 60000}\ntext(await ${tool}(${JSON.stringify(input)}))`,
  };
}

function buildCompletedEvent({ tokens = 100 }: Step): [string, object] {
  const usage = { input_tokens: tokens, output_tokens: 10, total_tokens: tokens + 10 };
  return ["response.completed", { response: { id: createId("resp"), usage } }];
}

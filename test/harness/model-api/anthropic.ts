import type { ServerResponse } from "node:http";
import type { Step } from "./script";
import { createId, getEpochSecondsAfter, type RequestBody, sendEvents, sendJson } from "./wire";

const RATE_LIMIT_PREFIX = "anthropic-ratelimit-unified";

function buildLimitHeaders(
  resetSeconds: number | null,
  overage: "allowed" | "rejected",
): Record<string, string> {
  return {
    [`${RATE_LIMIT_PREFIX}-status`]: "rejected",
    [`${RATE_LIMIT_PREFIX}-representative-claim`]: "five_hour",
    [`${RATE_LIMIT_PREFIX}-overage-status`]: overage,
    ...(resetSeconds !== null && {
      [`${RATE_LIMIT_PREFIX}-reset`]: String(getEpochSecondsAfter(resetSeconds)),
    }),
  };
}

function buildUsageHeaders({ overage, usedPercent }: Step): Record<string, string> | undefined {
  if (overage) return buildLimitHeaders(3600, "allowed");
  if (usedPercent === undefined) return undefined;
  return {
    [`${RATE_LIMIT_PREFIX}-status`]: "allowed",
    [`${RATE_LIMIT_PREFIX}-5h-utilization`]: String(usedPercent / 100),
    [`${RATE_LIMIT_PREFIX}-5h-reset`]: String(getEpochSecondsAfter(3600)),
  };
}

function buildToolCall({ sh, write, tool }: Step): { name: string; input: object } | undefined {
  // A capitalized name, such as Read, is a built-in tool.
  if (tool) return { name: /^[A-Z]/.test(tool[0]) ? tool[0] : `mcp__firefly__${tool[0]}`, input: tool[1] };
  if (sh) return { name: "Bash", input: { command: sh } };
  return write && { name: "Write", input: { file_path: write[0], content: write[1] } };
}

/** Writes the response for `step` in the format of the Anthropic Messages API. */
export function sendAnthropicResponse(response: ServerResponse, body: RequestBody, step: Step): void {
  const buildError = (type: string, message = type) => ({ type: "error", error: { type, message } });
  if (step.quota !== undefined) {
    sendJson(response, 429, buildError("rate_limit_error"), buildLimitHeaders(step.quota, "rejected"));
  } else if (step.tooLong) {
    sendJson(
      response,
      400,
      buildError("invalid_request_error", "prompt is too long: 1200000 tokens > 1000000 maximum"),
    );
  } else if (step.status && step.error) {
    sendJson(response, step.status, { type: "error", error: step.error });
  } else if (step.status) {
    sendJson(response, step.status, buildError(step.status === 401 ? "authentication_error" : "api_error"));
  } else {
    streamMessage(response, body, step);
  }
}

function streamMessage(response: ServerResponse, { model }: RequestBody, step: Step): void {
  const tool = buildToolCall(step);
  const usage = { input_tokens: step.tokens ?? 100, output_tokens: 10 };
  const block = tool
    ? { type: "tool_use", id: createId("toolu"), name: tool.name, input: {} }
    : { type: "text", text: "" };
  const delta = tool
    ? { type: "input_json_delta", partial_json: JSON.stringify(tool.input) }
    : { type: "text_delta", text: step.say ?? "done" };
  sendEvents(
    response,
    [
      [
        "message_start",
        { message: { id: createId("msg"), type: "message", role: "assistant", model, content: [], usage } },
      ],
      ["content_block_start", { index: 0, content_block: block }],
      ["content_block_delta", { index: 0, delta }],
      ["content_block_stop", { index: 0 }],
      [
        "message_delta",
        { delta: { stop_reason: step.stopReason ?? (tool ? "tool_use" : "end_turn") }, usage },
      ],
      ["message_stop"],
    ],
    { ...buildUsageHeaders(step), ...step.headers },
  );
}

import { z } from "zod";
import { toLenientOptional, UnixSeconds } from "../lenient-schemas";

// The parts of Claude Code's stream-json output that Firefly reads. Every other record is skipped.

const text = toLenientOptional(z.string());
const number = toLenientOptional(z.number());

export const RateLimit = z.object({
  status: text,
  resetsAt: toLenientOptional(UnixSeconds),
  isUsingOverage: toLenientOptional(z.boolean()),
  overageInUse: toLenientOptional(z.boolean()),
  rateLimitType: text,
  utilization: number,
  unifiedWindows: toLenientOptional(
    z.record(
      z.string(),
      toLenientOptional(z.object({ utilization: z.number(), resetsAt: toLenientOptional(UnixSeconds) })),
    ),
  ),
});
export type RateLimit = z.infer<typeof RateLimit>;

const Block = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text: z.string() }),
  z.object({
    type: z.literal("tool_use"),
    id: z.string(),
    name: z.string(),
    input: z.record(z.string(), z.unknown()),
  }),
  z.object({
    type: z.literal("tool_result"),
    tool_use_id: z.string(),
    content: z.unknown(),
    is_error: toLenientOptional(z.boolean()),
  }),
]);
export type Block = z.infer<typeof Block>;

const message = z.object({ content: z.array(toLenientOptional(Block)) });

const Result = z.object({
  type: z.literal("result"),
  is_error: z.boolean(),
  num_turns: number,
  result: text,
  errors: toLenientOptional(z.array(z.string())),
  terminal_reason: text,
  startup_failure_reason: text,
  api_error: text,
  api_error_status: number,
  usage: toLenientOptional(
    z.object({
      input_tokens: z.number(),
      output_tokens: z.number(),
      cache_read_input_tokens: z.number().catch(0),
      cache_creation_input_tokens: z.number().catch(0),
    }),
  ),
});
export type Result = z.infer<typeof Result>;

/** The response body of `initialize`, `mcp_set_servers` or `list_permission_rules`. */
const ControlResponseBody = z.object({
  errors: toLenientOptional(z.record(z.string(), z.string())),
  claude_code_version: text,
  state: toLenientOptional(
    z.object({
      rules: z.array(z.object({ behavior: z.string(), rule: z.string() })),
      managedOnly: toLenientOptional(z.boolean()),
    }),
  ),
  account: toLenientOptional(
    z.object({ tokenSource: text, apiKeySource: text, apiProvider: text, subscriptionType: text }),
  ),
});
export type ControlResponseBody = z.infer<typeof ControlResponseBody>;

export const ClaudeRecord = z.discriminatedUnion("type", [
  Result,
  z.object({
    type: z.literal("control_response"),
    response: z.object({
      request_id: z.string(),
      response: toLenientOptional(ControlResponseBody),
      error: text,
    }),
  }),
  z.object({
    type: z.literal("control_request"),
    request_id: z.string(),
    request: z.object({
      subtype: z.string(),
      tool_name: text,
      tool_use_id: text,
      decision_reason_type: text,
      matched_ask_rule: toLenientOptional(z.object({})),
      input: toLenientOptional(z.record(z.string(), z.unknown())),
    }),
  }),
  z.object({
    type: z.literal("system"),
    subtype: z.string(),
    session_id: text,
    compact_result: text,
    parent_tool_use_id: text,
  }),
  z.object({
    type: z.literal("stream_event"),
    parent_tool_use_id: text,
    event: z.object({ type: z.string(), delta: toLenientOptional(z.object({ text })) }),
  }),
  z.object({
    type: z.literal("assistant"),
    message,
    parent_tool_use_id: text,
    error: text,
    is_api_error_message: toLenientOptional(z.boolean()),
    api_error_params: toLenientOptional(z.object({ rate_limit_info: toLenientOptional(RateLimit) })),
  }),
  z.object({
    type: z.literal("user"),
    message,
    tool_result_meta: toLenientOptional(
      z.array(z.object({ id: text, call_ended: z.unknown().optional(), non_execution_kind: text })),
    ),
  }),
  z.object({ type: z.literal("control_cancel_request"), request_id: z.string() }),
  z.object({ type: z.literal("rate_limit_event"), rate_limit_info: RateLimit }),
]);
export type ClaudeRecord = z.infer<typeof ClaudeRecord>;
export type RecordByType<Type> = Extract<ClaudeRecord, { type: Type }>;

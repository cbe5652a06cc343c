import { resolve } from "node:path";
import type { AuditEntry, ToolOutcome } from "@firefly/api";
import { summarize } from "@firefly/api";
import type { ToolRequest } from "../adapter";
import type { Block, RecordByType } from "./records";

type BlockByType<Type> = Extract<Block, { type: Type }>;
type AuditEntryByType<Type> = Extract<AuditEntry, { type: Type }>;

const WRITING_TOOLS = new Set(["Write", "Edit"]);

function summarizeInput(input: Record<string, unknown>): string {
  const subject = input.command ?? input.file_path ?? input.pattern;
  return summarize(typeof subject === "string" ? subject : JSON.stringify(input));
}

export function toToolRequest({
  tool_name: tool = "a tool",
  tool_use_id: callId,
  input = {},
}: RecordByType<"control_request">["request"]): ToolRequest {
  const command = tool === "Bash" && typeof input.command === "string" ? input.command : undefined;
  const reach = { isUnconfined: input.dangerouslyDisableSandbox === true };
  return { callId, tool, summary: summarizeInput(input), command, reach, input };
}

export function toToolCallEntry(
  { id, name, input }: BlockByType<"tool_use">,
  cwd: string,
): AuditEntryByType<"tool_call"> {
  const files =
    WRITING_TOOLS.has(name) && typeof input.file_path === "string" ? [resolve(cwd, input.file_path)] : [];

  return { type: "tool_call", callId: id, tool: name, summary: summarizeInput(input), input, files };
}

export function toToolResultEntry(
  block: BlockByType<"tool_result">,
  record: RecordByType<"user">,
  wasDenied: boolean,
): AuditEntryByType<"tool_result"> {
  const { tool_use_id: callId, content } = block;
  const meta = record.tool_result_meta?.find(({ id }) => id === callId);
  let outcome: ToolOutcome = block.is_error ? "error" : "ok";
  if (wasDenied || meta?.non_execution_kind === "permission-rule") outcome = "denied";
  // An interrupted call is reported as "rejected", although it ran partially.
  else if (meta?.call_ended) outcome = "unknown";
  return {
    type: "tool_result",
    callId,
    outcome,
    output: typeof content === "string" ? content : JSON.stringify(content ?? ""),
  };
}

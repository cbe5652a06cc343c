import { relative } from "node:path";
import type { AuditEntry, ToolOutcome } from "@firefly/api";
import { summarize } from "@firefly/api";
import { isWithin } from "@firefly/api/node";
import type { z } from "zod";
import type { ToolRequest } from "../adapter";
import { splitWords } from "../allow";
import type { ApprovalParams, Item } from "./records";

export type ToolItem = Extract<Item, { id: string }>;
type AuditEntryByType<Type> = Extract<AuditEntry, { type: Type }>;

export type ToolCall = AuditEntryByType<"tool_call">;

/**
 * Matches only system shells. The model can choose the shell, so an executable that it could have written must not
 * match.
 */
const SYSTEM_SHELL = /^(\/usr|\/usr\/local|\/opt\/homebrew)?\/bin\/(ba|z|da)?sh$/;

/**
 * A request's `reason` is the only indication that a prompt rule matched. A model that imitates it only causes more
 * approval requests.
 */
const PROMPT_RULE_REASON = /^`.*` requires (human )?approval( by policy|:)/s;

/** Codex reports `npm test` as `/bin/bash -c 'npm test'`. */
export function unwrapShell(command: string): string {
  const [shell = "", flag = "", script, ...extraArgs] = splitWords(command) ?? [];
  return SYSTEM_SHELL.test(shell) && /^-l?c$/.test(flag) && script !== undefined && extraArgs.length === 0
    ? script
    : command;
}

export function toToolCallEntry(item: ToolItem, cwd: string): ToolCall {
  const call = { type: "tool_call", callId: item.id } as const;
  if (item.type === "commandExecution") {
    const input = { command: item.command, cwd: item.cwd };
    return { ...call, tool: "shell", summary: summarize(unwrapShell(item.command)), input, files: [] };
  }
  if (item.type === "fileChange") {
    const files = item.changes.flatMap(({ path, kind }) =>
      kind?.move_path ? [path, kind.move_path] : [path],
    );
    const summary = summarize(
      files.map((file) => (isWithin(file, cwd) ? relative(cwd, file) : file)).join(", "),
    );
    return { ...call, tool: "apply_patch", summary, input: { changes: item.changes }, files };
  }
  if (item.type === "dynamicToolCall") {
    const summary = summarize(String(Object(item.arguments).cmd ?? ""));
    return { ...call, tool: String(item.tool), summary, input: item.arguments, files: [] };
  }
  const subject = item.tool ?? item.query ?? item.path;
  return {
    ...call,
    tool: item.type,
    summary: typeof subject === "string" ? summarize(subject) : "",
    input: item,
    files: [],
  };
}

/**
 * Converts an approval request. A file change request contains only its item id, so the changes are looked up in the
 * earlier `calls`.
 */
export function toToolRequest(
  method: string,
  params: z.infer<typeof ApprovalParams>,
  calls: ReadonlyMap<string | undefined, ToolCall>,
): ToolRequest | undefined {
  const { itemId: callId, kind = "command", command, cwd, reason } = params;
  if (method === "item/fileChange/requestApproval") {
    const { summary = "", input = params } = calls.get(callId) ?? {};
    return { callId, tool: "apply_patch", summary, input };
  }
  if (method !== "item/commandExecution/requestApproval") return undefined;
  const requiresDecision = kind === "humanCommand" || PROMPT_RULE_REASON.test(reason ?? "");
  if (!["command", "humanCommand"].includes(kind) || !command)
    return {
      callId,
      tool: kind,
      summary: summarize(reason ?? command ?? ""),
      input: params,
      requiresDecision,
    };
  const script = unwrapShell(command);
  // An approval also grants these, so the operator must see them.
  const access = {
    network: params.networkApprovalContext ?? undefined,
    permissions: params.additionalPermissions ?? undefined,
  };
  return {
    callId,
    tool: "shell",
    summary: summarize(script),
    command: script,
    requiresDecision,
    reach: { cwd, ...access },
    input: { command, cwd, reason, ...access },
  };
}

/** `wasInterrupted` means that Codex was exiting, so an unsuccessful command was killed rather than failed. */
export function toToolResultEntry(item: ToolItem, wasInterrupted: boolean): AuditEntryByType<"tool_result"> {
  let outcome: ToolOutcome = wasInterrupted ? "unknown" : "error";
  if (item.status === "declined") outcome = "denied";
  if ((item.status ?? "completed") === "completed") outcome = "ok";
  return { type: "tool_result", callId: item.id, outcome, output: getToolOutput(item) };
}

function getToolOutput(item: ToolItem): string {
  if (item.type === "fileChange") return "";
  if (item.type === "dynamicToolCall" && Array.isArray(item.contentItems))
    return item.contentItems.map((content) => Object(content).text ?? "").join("");
  if (item.type !== "commandExecution") return JSON.stringify(item);
  return (item.exitCode ? `Exit code ${item.exitCode}\n` : "") + (item.aggregatedOutput ?? "");
}

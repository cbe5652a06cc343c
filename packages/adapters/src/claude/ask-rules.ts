import type { RecordByType } from "./records";
import { parseRule } from "./settings/rule-syntax";

/** Returns whether one of `askRules` may be the cause of `request`, so that only a person may approve it. */
export function isAskRuleRequest(
  request: RecordByType<"control_request">["request"],
  askRules: readonly string[],
): boolean {
  const { decision_reason_type: reason, matched_ask_rule: matchedRule, input } = request;
  if (reason === "rule" || matchedRule !== undefined) return true;
  // For `cat /etc/hosts; git push`, Claude Code reports only the first part's reason, and not the rule for the second.
  if (reason !== "subcommandResults" || typeof input?.command !== "string") return false;
  const command = normalizeCommand(input.command);
  return askRules
    .map(parseRule)
    .some(({ tool, content }) => tool === "Bash" && containsPattern(command, content));
}

function normalizeCommand(command: string): string {
  return command.replace(/\\\n|["'\\]/g, "").replace(/\s+/g, " ");
}

/** Returns whether `command` has every literal part of `pattern`. It may be true where no subcommand matches. */
function containsPattern(command: string, pattern = "*"): boolean {
  const parts = normalizeCommand(pattern).replace(/:\*$/, " *").split("*");
  return parts.every((part, index) => {
    const start = index === 0 ? String.raw`(?<![\w-])` : "";
    const end = part.endsWith(" ") || index === parts.length - 1 ? String.raw`(?![\w-])` : "";
    return part.trim() === "" || new RegExp(start + RegExp.escape(part.trim()) + end).test(command);
  });
}

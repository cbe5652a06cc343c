import type { Turn } from "../../adapter";
import { createHiddenPathRules } from "./hidden-rules";
import type { RuleSet } from "./settings-file";

/** The only settings that a job's Claude Code process gets, apart from the managed settings. */
export interface ClaudeSettings {
  permissions?: RuleSet;
}

export function buildSettings(turn: Turn, { deny, ask }: RuleSet): ClaudeSettings {
  return { permissions: { deny: [...deny, ...createHiddenPathRules(turn)], ask } };
}

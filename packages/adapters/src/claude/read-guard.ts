import { z } from "zod";
import type { InitializeFields } from "./link";
import { findLink, findReachablePath } from "./link-search";
import { hasIndirectReads, listMovedPaths } from "./shell-reads";

/** A hook that times out lets the command run, so the timeout is far longer than any search. */
export const READ_GUARD_HOOKS: InitializeFields["hooks"] = {
  PreToolUse: [{ matcher: "Bash|Read|Glob|Grep", hookCallbackIds: ["read-guard"], timeout: 86_400 }],
};

const HookInput = z.object({
  tool_name: z.string(),
  tool_input: z.object({ command: z.string().default("") }),
  /** The shell's directory, which an earlier `cd` may have changed. */
  cwd: z.string().optional(),
});

/** Programs that read the content of no file except those that their arguments name. */
const NON_RECURSIVE_PROGRAMS = new Set("cat cd echo head ls mkdir pwd rm sed tail touch wc".split(" "));
/** Programs that neither create, move nor delete a link or a directory. */
const LINK_PRESERVING_PROGRAMS = new Set(
  "cat cd diff echo grep head ls pwd rg sort tail touch uniq wc".split(" "),
);

/**
 * Claude Code checks a read-only command only against the paths in its arguments, so `grep -r x .` and `cat *` can read
 * a hidden path that is inside `cwd` or linked from it. This class finds the commands that require approval for that
 * reason.
 */
export class ReadGuard {
  /** True under the managed setting `allowManagedPermissionRulesOnly`. Any read might then reach a hidden path. */
  areDenyRulesIgnored = false;
  private reachablePath: Promise<string | undefined> | undefined;
  /** True if a command since the last search may have changed a link. */
  private isSearchStale = false;

  constructor(
    private readonly cwd: string,
    private readonly hiddenPaths: readonly string[],
    private readonly signal: AbortSignal,
  ) {}

  /** Returns the output for a PreToolUse hook: a permission request, or no decision. */
  async checkToolCall(hookInput: unknown): Promise<object> {
    const call = HookInput.safeParse(hookInput).data;
    const path = await this.findExposedPath(call).catch(() => this.cwd);
    if (call?.tool_name === "Bash" && !runsOnly(call.tool_input.command, LINK_PRESERVING_PROGRAMS))
      this.isSearchStale = true;
    if (path === undefined) return {};
    const permissionDecisionReason = `The call might read ${path}.`;
    return {
      hookSpecificOutput: {
        hookEventName: "PreToolUse",
        permissionDecision: "ask",
        permissionDecisionReason,
      },
    };
  }

  private async findExposedPath(call: z.infer<typeof HookInput> | undefined): Promise<string | undefined> {
    const command = call?.tool_name === "Bash" ? call.tool_input.command : "";
    const isCoveredByRules = call && !this.areDenyRulesIgnored;
    if (isCoveredByRules && namesEveryFile(command)) return undefined;
    // No check runs between the parts of one command, and a moved link can lead to any path.
    for await (const path of listMovedPaths(command, call?.cwd ?? this.cwd)) {
      const link = await findLink(path);
      if (link) return link;
    }
    // A command such as `npm test` does not repeat the search, because Claude Code requests approval for it anyway.
    if (this.isSearchStale && (!isCoveredByRules || hasIndirectReads(command)))
      this.reachablePath = undefined;
    if (!this.reachablePath) this.isSearchStale = false;
    this.reachablePath ??= findReachablePath(this.cwd, this.hiddenPaths, this.signal);
    return this.reachablePath;
  }
}

function namesEveryFile(command: string): boolean {
  return !/[*?[{]/.test(command) && runsOnly(command, NON_RECURSIVE_PROGRAMS);
}

/** A separator inside quotes splits `command` too, which can only make the result false. */
function runsOnly(command: string, programs: ReadonlySet<string>): boolean {
  if (/[($`]/.test(command)) return false;
  return (
    command === "" || command.split(/[;&|\n]+/).every((part) => programs.has(part.trim().split(" ")[0] ?? ""))
  );
}

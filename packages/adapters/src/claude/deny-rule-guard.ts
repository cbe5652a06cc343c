import { readdir, realpath, stat } from "node:fs/promises";
import { join, relative } from "node:path";
import { isWithin } from "@firefly/api/node";
import ignore, { type Ignore } from "ignore";
import { z } from "zod";
import { parseRule, splitPath } from "./settings/rule-syntax";
import { listShellReads, type ShellRead } from "./shell-reads";

const BashHookInput = z.object({
  tool_name: z.literal("Bash"),
  tool_input: z.object({ command: z.string() }),
  /** The shell's directory, which an earlier `cd` may have changed. */
  cwd: z.string(),
});

/**
 * Claude Code applies a `Read` deny rule only to the paths that a command names. This denies a recursive or wildcard
 * command that would read such a file inside `cwd`. Unlike an approval request, a denial does not block the job.
 */
export class DenyRuleGuard {
  private readonly absoluteMatcher: Ignore = ignore();
  private readonly relativeMatcher: Ignore = ignore();
  private hasRules = false;

  constructor(
    private readonly cwd: string,
    private readonly home: string,
    private readonly signal: AbortSignal,
  ) {}

  /** `denyRules` are in the order in which Claude Code has them, which matters for a negated rule. */
  addRules(denyRules: readonly string[]): void {
    for (const { tool, content } of denyRules.map(parseRule)) {
      if (tool !== "Read" || content === undefined) continue;
      this.hasRules = true;
      const pattern = content.replace(/^~\//, () => `//${splitPath(this.home).join("/")}/`);
      if (pattern.startsWith("//")) this.absoluteMatcher.add(pattern.slice(1));
      // `name/**` matches at any depth, as `name` does.
      else this.relativeMatcher.add(pattern.replace(/^(!?)\.\//, "$1").replace(/^[^/!]+\/\*\*$/, "**/$&"));
    }
  }

  /** Returns the output for a PreToolUse hook that denies the call, or undefined if it reads no denied file. */
  async checkToolCall(hookInput: unknown): Promise<object | undefined> {
    const call = BashHookInput.safeParse(hookInput).data;
    if (!call || !this.hasRules) return undefined;
    const reason = await this.getDenialReason(call.tool_input.command, call.cwd).catch(
      (error: unknown) => `Cannot check the command against the Read deny rules: ${String(error)}`,
    );
    if (reason === undefined) return undefined;
    return {
      hookSpecificOutput: {
        hookEventName: "PreToolUse",
        permissionDecision: "deny",
        permissionDecisionReason: reason,
      },
    };
  }

  private async getDenialReason(command: string, shellDirectory: string): Promise<string | undefined> {
    const root = await realpath(this.cwd);
    for await (const read of listShellReads(command, shellDirectory)) {
      const path = await this.findDeniedFile(read, root, new Set());
      if (path !== undefined)
        return `The command would read ${path}, which a Read deny rule covers. Use the Grep tool, which skips denied files, or name only paths that do not contain that file.`;
    }
    return undefined;
  }

  /** `root` is the real path of `cwd`. `visited` has the real paths of the directories already listed. */
  private async findDeniedFile(
    { path, isSkipped }: ShellRead,
    root: string,
    visited: Set<string>,
  ): Promise<string | undefined> {
    this.signal.throwIfAborted();
    const target = await realpath(path).catch(() => undefined);
    if (target === undefined) return undefined;
    if (!(await stat(target)).isDirectory())
      return this.isDenied(path, root) || this.isDenied(target, root) ? path : undefined;
    // Claude Code itself asks before a command reads a directory outside `cwd`.
    const directory = isWithin(root, target) ? root : target;
    if (!isSkipped || !isWithin(directory, root) || visited.has(directory)) return undefined;
    visited.add(directory);
    for (const entry of await readdir(directory, { withFileTypes: true }).catch(() => [])) {
      if (isSkipped(entry.name, entry.isDirectory())) continue;
      const entryPath = join(directory, entry.name);
      if (entry.isFile() && !this.isDenied(entryPath, root)) continue;
      const deniedPath = await this.findDeniedFile({ path: entryPath, isSkipped }, root, visited);
      if (deniedPath !== undefined) return deniedPath;
    }
    return undefined;
  }

  private isDenied(path: string, root: string): boolean {
    const isMatch = (matcher: Ignore, subject: string): boolean =>
      matcher.ignores(splitPath(subject).join("/"));
    if (isMatch(this.absoluteMatcher, path)) return true;
    if (!isWithin(path, root)) return false;
    const relativePath = relative(root, path);
    return (
      isMatch(this.relativeMatcher, relativePath) ||
      (root !== this.cwd && isMatch(this.absoluteMatcher, join(this.cwd, relativePath)))
    );
  }
}

/** A permission rule: `Tool`, or `Tool(content)`. */
export interface Rule {
  tool: string;
  content?: string;
}

/** The tools whose `content` is a gitignore pattern. */
const PATH_TOOLS = new Set(["Read", "Edit", "Write", "Glob", "Grep", "MultiEdit", "NotebookEdit"]);

export function parseRule(rule: string): Rule {
  const [, tool, content] = /^([^(]+)\((.+)\)$/s.exec(rule) ?? [];
  return tool ? { tool, content } : { tool: rule };
}

/** Returns the path pattern of a rule for a file tool, or undefined for any other rule. */
export function getPathPattern(rule: string): string | undefined {
  const { tool, content } = parseRule(rule);
  return PATH_TOOLS.has(tool) ? content : undefined;
}

/** A negated rule exempts paths from the relative rules before it in the same list. */
export function isNegatedRule(rule: string): boolean {
  return getPathPattern(rule)?.startsWith("!") ?? false;
}

/** Splits an absolute path into segments in Claude Code's rule notation, where `C:\Users` is `/c/Users`. */
export function splitPath(path: string): string[] {
  const posixPath =
    process.platform === "win32"
      ? path.replace(/^(\w):/, (_, drive: string) => drive.toLowerCase()).replaceAll("\\", "/")
      : path;
  return posixPath.split("/").filter(Boolean);
}

/**
 * Returns the absolute pattern for `path`, followed by `suffixes`, which are patterns. A special character in `path`
 * becomes `?`, which has one meaning in both the rule syntax and the gitignore syntax, unlike a backslash.
 */
export function createAbsolutePattern(path: string, ...suffixes: string[]): string {
  const segments = splitPath(path).map((segment) => segment.replace(/[[\]()*\\\p{Cc}]|\s$/gu, "?"));
  return `//${[...segments, ...suffixes].filter(Boolean).join("/")}`;
}

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { isWithin } from "@firefly/api/node";
import type { Turn } from "../../adapter";
import { addRealPath } from "../../real-path";
import { getConfigDirectory } from "../config-directory";
import { createAbsolutePattern } from "./rule-syntax";

/** Claude Code reads or writes these subdirectories of its config directory without a permission request. */
const AUTO_APPROVED_DIRECTORIES = ["agent-memory", "plans", "plugins", "tasks", "teams"];

/** The number of characters by which rules distinguish two session ids. */
const SESSION_PREFIX_LENGTH = 8;

/** Returns the deny rules that Firefly adds. They are deny rules because Grep, Glob and Bash ignore `Read` ask rules. */
export function createHiddenPathRules(turn: Turn): string[] {
  const configDirectories = [...new Set(addRealPath(getConfigDirectory(turn)))];
  const memoryRules = configDirectories
    .flatMap((path) => ["projects/*/memory", "agent-memory"].map((name) => createAbsolutePattern(path, name)))
    .map((pattern) => `Edit(${pattern})`);
  if (turn.permissions === "full") return memoryRules;

  // A rule for a directory that contains `cwd` would deny the job its own files.
  const isDeniable = (path: string): boolean => !isWithin(turn.cwd, path);
  const sessionRoots = [...configDirectories.map((path) => join(path, "projects")), ...listTempRoots(turn)];
  const paths = [
    ...(turn.hidden ?? []).filter(isDeniable).flatMap((path) => subtractPaths(path, sessionRoots)),
    ...configDirectories.flatMap((path) => AUTO_APPROVED_DIRECTORIES.map((name) => join(path, name))),
  ].filter(isDeniable);
  const otherSessions = listOtherSessionPatterns(turn.sessionId ?? turn.newSessionId);
  const patterns = new Set([
    ...paths.map((path) => createAbsolutePattern(path)),
    ...sessionRoots
      .filter(isDeniable)
      .flatMap((path) => otherSessions.map((pattern) => createAbsolutePattern(path, "*", pattern))),
  ]);
  const configRules = configDirectories
    .filter(isDeniable)
    .map((path) => `Edit(${createAbsolutePattern(path)})`);
  const hiddenRules = [...patterns].flatMap((pattern) => [`Read(${pattern})`, `Edit(${pattern})`]);
  return [...memoryRules, ...configRules, ...hiddenRules];
}

/**
 * Returns patterns for every entry of a project's directory except the directory of `sessionId`, where Claude Code
 * stores the long tool results that the model must read. An absolute rule has no negation and no negated class.
 */
function listOtherSessionPatterns(sessionId: string): string[] {
  const prefix = [...sessionId.slice(0, SESSION_PREFIX_LENGTH)];
  const otherIds = prefix.map(
    (digit, index) => `${sessionId.slice(0, index)}[${"0123456789abcdef".replace(digit, "")}]*`,
  );
  return ["*.*", "[g-z_]*", ...otherIds];
}

/** Returns the directories in which Claude Code may keep each session's scratchpad and command output. */
function listTempRoots({ environment = {} }: Turn): string[] {
  const name = process.getuid ? `claude-${process.getuid()}` : "claude";
  const { CLAUDE_CODE_TMPDIR, TMPDIR, TEMP } = environment;
  const parents = [CLAUDE_CODE_TMPDIR, TMPDIR, TEMP, "/tmp"].flatMap((path) =>
    path ? addRealPath(path) : [],
  );
  return [...new Set(parents)].map((parent) => join(parent, name));
}

/** Returns `path`, or if it contains one of `excluded`, the paths that cover the rest of it. */
function subtractPaths(path: string, excluded: readonly string[]): string[] {
  if (!excluded.some((other) => isWithin(other, path))) return [path];
  if (excluded.includes(path) || !existsSync(path)) return [];
  return readdirSync(path).flatMap((name) => subtractPaths(join(path, name), excluded));
}

import { realpathSync } from "node:fs";
import { join, posix, relative } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { isWithin } from "@firefly/api/node";
import { createAbsolutePattern, getPathPattern, isNegatedRule, parseRule, splitPath } from "./rule-syntax";
import type { SettingsLayout, SettingsSource } from "./sources";

/**
 * Rewrites a rule of `source` so that it keeps its meaning outside that file. In a worktree, a path rule covers
 * both the checkout's path and the worktree's copy of it.
 */
export function resolveRule(rule: string, source: SettingsSource, layout: SettingsLayout): string[] {
  const pattern = getPathPattern(rule);
  if (pattern === undefined) return [rule];
  if (isNegatedRule(rule)) return source.workingDirectories.includes(layout.cwd) ? [rule] : [];
  return resolvePattern(pattern, source, layout).map((resolved) => `${parseRule(rule).tool}(${resolved})`);
}

function resolvePattern(pattern: string, source: SettingsSource, layout: SettingsLayout): string[] {
  const { cwd, home, root, checkouts } = layout;
  const addCheckoutCopies = (directory: string): string[] => [
    directory,
    ...(isWithin(directory, root) ? checkouts : []).map((path) => join(path, relative(root, directory))),
  ];
  if (/^[/~]\//.test(pattern)) {
    const segments = [...(pattern.startsWith("~") ? splitPath(home) : []), ...pattern.slice(2).split("/")];
    const suffixes = [segments, resolveSymlinks(segments)].flatMap((variant) =>
      checkouts.flatMap((checkout) => stripDirectory(variant, splitPath(checkout))),
    );
    return [pattern, ...suffixes.map((suffix) => createAbsolutePattern(root, suffix))];
  }
  if (pattern.startsWith("/"))
    return source.anchors
      .flatMap(addCheckoutCopies)
      .map((path) => createAbsolutePattern(path, pattern.slice(1)));

  // In a deny or ask rule, `name` and `name/**` match at any depth.
  const suffix = pattern.replace(/^\.\//, "").replace(/^[^/]+(\/(\*\*)?)?$/, "**/$&");
  return source.workingDirectories
    .flatMap(addCheckoutCopies)
    .map((path) => (path === cwd ? pattern : createAbsolutePattern(path, suffix)));
}

/** Returns the patterns, relative to `directory`, that match what the absolute `pattern` matches inside it. */
function stripDirectory(pattern: readonly string[], directory: readonly string[]): string[] {
  const [segment, ...remainingPattern] = pattern;
  const [name, ...remainingDirectory] = directory;
  // A pattern that matches a directory matches everything inside it.
  if (!segment) return ["**"];
  if (name === undefined) return [pattern.join("/")];
  if (segment === "**")
    return [...stripDirectory(remainingPattern, directory), ...stripDirectory(pattern, remainingDirectory)];
  // The prefix makes `*` match a name that starts with a dot, as it does in gitignore syntax.
  const isMatch =
    segment === name || posix.matchesGlob(`_${name.toLowerCase()}`, `_${segment.toLowerCase()}`);
  return isMatch ? stripDirectory(remainingPattern, remainingDirectory) : [];
}

/** Replaces the longest prefix of `segments` that exists with its real path. */
function resolveSymlinks(segments: readonly string[]): string[] {
  if (segments.length === 0) return [];
  try {
    return splitPath(realpathSync(`/${segments.join("/")}`));
  } catch {
    return [...resolveSymlinks(segments.slice(0, -1)), ...segments.slice(-1)];
  }
}

/**
 * Joins the lists of several files. A negation must not exempt a path from another file's rule, so only one list
 * keeps its negations, and it comes first.
 */
export function mergeRuleLists(lists: readonly string[][]): string[] {
  const first = lists.find((list) => list.some(isNegatedRule)) ?? [];
  const others = lists.filter((list) => !isDeepStrictEqual(list, first)).flat();
  return [...first, ...new Set(others.filter((rule) => !isNegatedRule(rule)))];
}

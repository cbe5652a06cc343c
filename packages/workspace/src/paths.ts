// Paths from git's listings are Latin-1 strings, which preserve the bytes of a name that is not UTF-8.

import { formatPaths, samplePaths } from "@firefly/api";
import { toUtf8Path } from "@firefly/system";

/** Names the first few of `paths` for a message. */
export function formatGitPaths(paths: readonly string[]): string {
  return formatPaths(samplePaths(paths.map(toUtf8Path)));
}

/** Encodes `paths` as the input of a git command that has `-z --stdin`. */
export function encodePathList(paths: readonly string[]): Buffer {
  return Buffer.from(paths.map((path) => `${path}\0`).join(""), "latin1");
}

/** Returns `path` in git's C-style quotes, in ASCII. */
export function quotePath(path: string): string {
  return `"${path.replace(/[^\w/.-]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`)}"`;
}

/** Returns the directories above `path`, outermost first, with no trailing slash. */
export function listAncestors(path: string): string[] {
  return [...path.matchAll(/\/(?!$)/g)].map(({ index }) => path.slice(0, index));
}

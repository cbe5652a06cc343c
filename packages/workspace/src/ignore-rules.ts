import { existsSync } from "node:fs";
import { join } from "node:path";
import { getRepositoryPath } from "./branch";
import { DirectoryReader } from "./directory-reader";
import { Git, splitOnNul } from "./git";
import { encodePathList, listAncestors } from "./paths";
import type { OpenWorktree } from "./worktree-record";

/** Returns a git in the checkout that the job was submitted from, or undefined for a bare repository. */
export function openCheckout({ git, record }: OpenWorktree): Git | undefined {
  const directory = getRepositoryPath(record);
  return existsSync(join(directory, ".git")) ? new Git(directory, git.context) : undefined;
}

/** Returns the `paths` that match the ignore rules of `git`'s checkout. The paths need not exist there. */
export async function findIgnored(git: Git, paths: readonly string[]): Promise<Set<string>> {
  if (paths.length === 0) return new Set();
  const disk = new DirectoryReader(git.directory);
  // Git refuses a path below a link, so the link is tested instead. "./" keeps a leading colon literal.
  const queries = paths.map(
    (path) => `./${listAncestors(path).find((ancestor) => disk.isLink(ancestor)) ?? path}`,
  );
  const output = await git
    .withEnv({ GIT_LITERAL_PATHSPECS: "0" })
    .runForBytes(["check-ignore", "--no-index", "-z", "--stdin"], {
      input: encodePathList(queries),
      acceptedExitCode: 1,
    });
  const matches = new Set(splitOnNul(output));
  return new Set(paths.filter((_, index) => matches.has(queries[index] ?? "")));
}

import { CACHE_DIRECTORIES } from "./generated-files";
import { type Git, splitOnNul } from "./git";

export interface UntrackedFiles {
  unignored: string[];
  /** Without the contents of `CACHE_DIRECTORIES`, which can be very many. */
  ignored: string[];
}

/** Lists every untracked file. A nested repository is one path with a trailing slash. */
export async function listUntracked(git: Git): Promise<UntrackedFiles> {
  const listOthers = async (options: readonly string[]) =>
    splitOnNul(await git.runForBytes(["ls-files", "-z", "--others", ...options]));
  const [unignored, uncached] = await Promise.all([
    listOthers(["--exclude-standard"]),
    listOthers(CACHE_DIRECTORIES.map((name) => `--exclude=${name}/`)),
  ]);
  return { unignored, ignored: [...new Set(uncached).difference(new Set(unignored))] };
}

/** Lists the ignored paths that exist. A directory that a rule ignores as a whole is one path with a trailing slash. */
export async function listIgnored(git: Git, scope: readonly string[] = []): Promise<string[]> {
  // Only `status` distinguishes an ignored directory from one that so far contains only ignored files.
  const options = ["--ignored=matching", "--untracked-files=all", "--ignore-submodules=all", "--no-renames"];
  const status = await git.runForBytes(["status", "--porcelain", "-z", ...options, ...scope]);
  return splitOnNul(status).flatMap((line) => (line.startsWith("!! ") ? line.slice(3) : []));
}

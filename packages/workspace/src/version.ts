import { tmpdir } from "node:os";
import { isOlder, parseVersion } from "@firefly/system";
import { LRUCache } from "lru-cache";
import { type GitContext, MIN_GIT_VERSION, runGit } from "./run-git";

/** Git can be upgraded while the service runs. */
const CACHE_TTL_MS = 60_000;

/** Keyed by PATH, since each submitter's PATH can resolve to a different git. */
const versionCache = new LRUCache<string, string>({ max: 20, ttl: CACHE_TTL_MS });

export interface GitInspection {
  version: string;
  problem: string | null;
}

function readGitVersion(environment?: NodeJS.ProcessEnv): Promise<string | undefined> {
  return runGit({ directory: tmpdir(), context: { environment } }, ["--version"]).then(
    (output) => parseVersion(output.toString()),
    () => undefined,
  );
}

/** Returns the version of the git on `environment.PATH`, or the empty string if it reports none. */
export async function getCachedGitVersion({ environment = process.env }: GitContext): Promise<string> {
  const searchPath = environment.PATH ?? "";
  if (!versionCache.has(searchPath)) versionCache.set(searchPath, await readGitVersion(environment));
  return versionCache.get(searchPath) ?? "";
}

/** Returns undefined if git is not installed. */
export async function inspectGit(): Promise<GitInspection | undefined> {
  const version = await readGitVersion();
  if (!version) return undefined;
  const tooOldMessage = `git is version ${version}, and Firefly needs ${MIN_GIT_VERSION} or later. Get a newer version from https://git-scm.com/downloads`;
  return { version, problem: isOlder(version, MIN_GIT_VERSION) ? tooOldMessage : null };
}

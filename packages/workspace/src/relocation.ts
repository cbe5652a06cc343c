import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Worktree } from "@firefly/api";
import { isWithin } from "@firefly/api/node";
import { readJsonSidecar, SIDECAR, type WorktreeRecord } from "./sidecars";

/** The old and the new path of a repository's main checkout, or of a bare repository. */
export interface Relocation {
  from: string;
  to: string;
}

/** Returns the main checkout of the repository whose git directory is `commonDir`, or `commonDir` if it has none. */
export function getMainDirectory(commonDir: string): string {
  return basename(commonDir) === ".git" ? dirname(commonDir) : commonDir;
}

/** Returns the real path that a `.git` file or a `gitdir` file names, or undefined if there is none. */
export function readGitFile(file: string): string | undefined {
  try {
    if (!lstatSync(file).isFile()) return undefined;
    const target = readFileSync(file, "utf8").replace(/^gitdir: |\r?\n$/g, "");
    return realpathSync.native(resolve(dirname(file), target));
  } catch {
    return undefined;
  }
}

/**
 * Reads the `.git` file that `git worktree repair` rewrites after a repository has moved. A job can write that file
 * too, so it is trusted only if `record.gitDir` no longer exists and the file points to a repository outside the
 * workspace directory that has this worktree registered.
 */
export function detectRepair(record: WorktreeRecord): (Relocation & { gitDir: string }) | undefined {
  if (existsSync(record.gitDir)) return undefined;
  const gitFile = join(record.path, ".git");
  const gitDir = readGitFile(gitFile);
  const workspaceDirectory = dirname(dirname(record.path));
  if (!gitDir || isWithin(gitDir, workspaceDirectory) || readGitFile(join(gitDir, "gitdir")) !== gitFile)
    return undefined;
  return { from: record.main ?? record.repository, to: getMainDirectory(dirname(dirname(gitDir))), gitDir };
}

function findRelocation(path: string): Relocation | undefined {
  const record = readJsonSidecar<WorktreeRecord>(path, "label");
  const relocation =
    (record && detectRepair({ ...record, path })) ?? readJsonSidecar<Relocation>(path, "relocation");
  return relocation && existsSync(relocation.to) ? relocation : undefined;
}

function listRelocations(worktreesDirectory: string): Relocation[] {
  const names = existsSync(worktreesDirectory) ? readdirSync(worktreesDirectory) : [];
  // Every worktree that has ever been checked out has a tip.
  return names
    .filter((name) => name.endsWith(SIDECAR.tip))
    .flatMap((name) => findRelocation(join(worktreesDirectory, basename(name, SIDECAR.tip))) ?? []);
}

/**
 * Returns `worktree` with its repository's current path. A worktree that is not checked out cannot be repaired, so it
 * uses the relocation of another worktree of its repository. Share `relocationCache` among calls to read their
 * directory only once.
 */
export function locateRepository<Located extends Worktree>(
  worktree: Located,
  relocationCache: Map<string, Relocation[]> = new Map(),
): Located {
  const recordedPath = worktree.main ?? worktree.repository;
  let relocation = findRelocation(worktree.path);
  if (!relocation && !existsSync(recordedPath)) {
    const siblings = relocationCache.getOrInsertComputed(dirname(worktree.path), listRelocations);
    relocation = siblings.find(({ from }) => from === recordedPath);
  }
  return relocation ? { ...worktree, [worktree.main ? "main" : "repository"]: relocation.to } : worktree;
}

import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join, resolve, sep } from "node:path";
import type { Launch } from "../adapter";

/** Returns the directories that a sandboxed command needs in order to start and to use git. */
export function listRequiredPaths({ cwd, program, path = "" }: Launch): string[] {
  const pathDirectories = path.split(delimiter).filter(isAbsolute);
  return [
    ...listRepositoryPaths(cwd),
    ...(program ? [getInstallDirectory(program)] : []),
    ...pathDirectories,
  ];
}

/** Codex starts each command through its own binary, which npm installs in a sibling package of the launcher. */
function getInstallDirectory(program: string): string {
  const parts = dirname(realpathSync(program)).split(sep);
  return parts.slice(0, parts.indexOf("node_modules") + 1 || undefined).join(sep);
}

/**
 * Returns the checkout that contains `directory`, and its git directory, which is elsewhere for a worktree or a
 * submodule.
 */
function listRepositoryPaths(directory: string): string[] {
  const dotGit = join(directory, ".git");
  if (existsSync(join(dotGit, "HEAD"))) return [directory, dotGit];
  const gitDir = readGitPathFile(dotGit);
  const commonDir = gitDir && (readGitPathFile(join(gitDir, "commondir")) ?? gitDir);
  // Require a real git directory, since a job can write these files and must not make a hidden directory readable by
  // pointing them at it.
  if (commonDir && existsSync(join(commonDir, "HEAD"))) return [directory, commonDir];
  return dirname(directory) === directory ? [] : listRepositoryPaths(dirname(directory));
}

/** Reads a git file that contains only a path, such as `.git` or `commondir`, and returns the resolved path. */
function readGitPathFile(file: string): string | undefined {
  if (!existsSync(file) || !statSync(file).isFile()) return undefined;
  const path = readFileSync(file, "utf8").replace(/^gitdir: |\r?\n$/g, "");
  return path ? resolve(dirname(file), path) : undefined;
}

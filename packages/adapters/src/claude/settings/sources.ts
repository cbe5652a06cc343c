import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import type { SettingsContext } from "../../adapter";
import { getConfigDirectory, getHomeDirectory } from "../config-directory";

export interface SettingsSource {
  path: string;
  /** The base directories of a rule's `/path`. */
  anchors: string[];
  /** The base directories of a rule's `path` or `./path`. */
  workingDirectories: string[];
}

/** The settings files of one job. Managed settings are absent, because Claude Code always loads those itself. */
export interface SettingsLayout {
  cwd: string;
  home: string;
  /** The root of the job's checkout or worktree, or `cwd` outside a repository. */
  root: string;
  /** The submitting checkout and the main checkout, where they differ from `root`. */
  checkouts: string[];
  sources: SettingsSource[];
}

const PROJECT_FILE = ".claude/settings.json";
const LOCAL_FILE = ".claude/settings.local.json";

/**
 * Lists the files that Claude Code would read in `cwd`, or in the same directory of the submitting checkout.
 * It adds the root's project file, which Claude Code ignores in a subdirectory.
 */
export function getSettingsLayout(context: SettingsContext): SettingsLayout {
  const { cwd, worktree, scratch } = context;
  const root = worktree?.path ?? (scratch ? undefined : findRepositoryRoot(cwd)) ?? cwd;
  const main = worktree ? worktree.main : findMainCheckout(root);
  const configDirectory = getConfigDirectory(context);
  const createSource = (path: string, ...directories: string[]): SettingsSource => {
    const anchors = [...new Set(directories)];
    return { path, anchors, workingDirectories: anchors };
  };
  const sources = [
    { path: join(configDirectory, "settings.json"), anchors: [configDirectory], workingDirectories: [cwd] },
    ...(worktree ? [root, worktree.repository] : [root]).flatMap((checkout) => [
      createSource(join(checkout, LOCAL_FILE), cwd, root),
      createSource(join(checkout, PROJECT_FILE), root),
      ...(cwd === root ? [] : [LOCAL_FILE, PROJECT_FILE]).map((file) =>
        createSource(join(checkout, relative(root, cwd), file), cwd),
      ),
    ]),
    ...(main ? [createSource(join(main, LOCAL_FILE), cwd, root)] : []),
  ];
  const checkouts = [worktree?.repository, main].filter((path) => path !== undefined);
  return { cwd, home: getHomeDirectory(context), root, checkouts, sources };
}

function findRepositoryRoot(directory: string): string | undefined {
  if (existsSync(join(directory, ".git/HEAD")) || readGitLink(directory)) return directory;
  return dirname(directory) === directory ? undefined : findRepositoryRoot(dirname(directory));
}

/** Returns the main checkout if `root` is a linked worktree. */
function findMainCheckout(root: string): string | undefined {
  const gitDirectory = readGitLink(root);
  if (!gitDirectory || basename(dirname(gitDirectory)) !== "worktrees") return undefined;
  const commonDirectory = dirname(dirname(gitDirectory));
  return basename(commonDirectory) === ".git" ? dirname(commonDirectory) : commonDirectory;
}

/** Returns the git directory that the `.git` file of a worktree or submodule names. */
function readGitLink(directory: string): string | undefined {
  const path = join(directory, ".git");
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
  const target = /^gitdir: (.+)/.exec(readFileSync(path, "utf8"))?.[1];
  return target && resolve(directory, target);
}

import { existsSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import type { Checkout } from "@firefly/api";
import { createFieldRefusal, getErrorMessage } from "@firefly/api";
import { resolveRealDirectory } from "@firefly/api/node";
import { Git, splitOnNul } from "./git";
import { getMainDirectory } from "./relocation";
import type { GitContext } from "./run-git";

/**
 * Checks the file system, to avoid spawning git for a plain directory. An empty `.git`, which Codex's sandbox creates,
 * is not a repository.
 */
export function isInRepository(directory: string): boolean {
  const entry = statSync(join(directory, ".git"), { throwIfNoEntry: false });
  const isRoot = entry?.isDirectory() ? existsSync(join(directory, ".git/HEAD")) : Boolean(entry?.size);
  return isRoot || (dirname(directory) !== directory && isInRepository(dirname(directory)));
}

const createWorktreeRefusal = (reason: string) =>
  createFieldRefusal("INVALID_REQUEST", "worktree", `${reason}, or run the job directly in the directory.`, {
    suggestedActions: [{ code: "disable_worktree" }],
  });

/**
 * Returns the state of the checkout from which a worktree of `directory` would start. Does not modify the repository.
 */
export async function inspectCheckout(directory: string, context?: GitContext): Promise<Checkout> {
  if (!isInRepository(directory))
    throw createWorktreeRefusal(
      `${directory} is not in a git repository. Create one with git init and commit`,
    );
  const git = new Git(directory, context);
  const [topLevel, commonDir, headLines = "", tree, status, branches] = await Promise.all([
    git.runForText(["rev-parse", "--show-toplevel"]),
    git.runForText(["rev-parse", "--git-common-dir"]),
    git.tryRunForText(["rev-parse", "HEAD^{commit}", "--symbolic-full-name", "HEAD", "--"]),
    git.tryRunForText(["rev-parse", "--verify", "HEAD:./"]),
    git.runForBytes([
      "status",
      "--porcelain",
      "-z",
      "--untracked-files=normal",
      "--no-renames",
      "--ignore-submodules=dirty",
    ]),
    git.runForText(["for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads/firefly"]),
  ]).catch((error) => {
    throw createWorktreeRefusal(`${getErrorMessage(error)}. Fix that error`);
  });
  const root = resolveRealDirectory(topLevel);
  const [head, headRef] = headLines.split("\n");
  if (!head) throw createWorktreeRefusal(`${root} has no commit to start from. Create a commit`);
  if (!tree)
    throw createWorktreeRefusal(
      `nothing in ${directory} is committed, so a worktree would not have it. Commit it`,
    );
  const main = getMainDirectory(resolveRealDirectory(resolve(directory, commonDir)));
  return {
    root,
    main: main === root ? undefined : main,
    head,
    headBranch: headRef?.match(/^refs\/heads\/(.+)/)?.[1],
    subdirectory: relative(root, directory),
    uncommitted: splitOnNul(status).length,
    branches: branches.split("\n"),
  };
}

import { join } from "node:path";
import { type Checkout, shortId, WORKTREES_DIRECTORY } from "@firefly/api";
import type { Placement, Workspace, WorkspaceOwner } from "@firefly/core/internal";

export interface Target extends Placement {
  /** For a job on this machine: the parent directory of scratch directories and worktrees. */
  workspaceDir?: string;
}

/**
 * Returns `target` with a plan for a worktree of `checkout`, or for a scratch directory if it has no `cwd`. The plan is
 * a function, because the names include the job's id, which exists only once the job is stored.
 */
export function withWorkspacePlan(target: Target, checkout?: Checkout): Target {
  const { cwd, workspaceDir } = target;
  if (!workspaceDir) return target;
  if (checkout)
    return { ...target, planLocalWorkspace: (owner) => planWorktree(workspaceDir, checkout, owner) };
  if (cwd !== null) return target;
  return { ...target, planLocalWorkspace: ({ id }) => ({ cwd: join(workspaceDir, id), scratch: true }) };
}

function planWorktree(workspaceDir: string, checkout: Checkout, workspaceOwner: WorkspaceOwner): Workspace {
  const {
    root: repository,
    main,
    head: base,
    headBranch: baseBranch,
    subdirectory,
    uncommitted,
    branches,
  } = checkout;
  const worktreeName = formatWorktreeName(workspaceOwner);
  const path = join(workspaceDir, WORKTREES_DIRECTORY, worktreeName);
  return {
    cwd: join(path, subdirectory),
    worktree: {
      path,
      repository,
      main,
      base,
      baseBranch,
      uncommitted,
      branch: chooseBranchName(workspaceOwner, worktreeName, branches),
    },
  };
}

/** Converts `name` to a path segment that is valid in git refs and on every file system. */
function slugify(name: string): string {
  return [...(name.match(/[\p{L}\p{M}\p{N}_]+/gu) ?? []).join("-")].slice(0, 50).join("");
}

function formatWorktreeName({ id, name = "" }: WorkspaceOwner): string {
  return [slugify(name), shortId(id)].filter(Boolean).join("-");
}

function chooseBranchName(
  { name, isNameUnique }: WorkspaceOwner,
  worktreeName: string,
  branches: readonly string[],
): string {
  // Git does not allow both a branch `firefly` and branches under `firefly/`.
  const prefix = branches.includes("firefly") ? "firefly-" : "firefly/";
  const preferredBranch = prefix + name;
  const isTaken = branches.some((branch) =>
    `${branch.toLowerCase()}/`.startsWith(`${preferredBranch.toLowerCase()}/`),
  );
  return name && isNameUnique && slugify(name) === name && !isTaken ? preferredBranch : prefix + worktreeName;
}

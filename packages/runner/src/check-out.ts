import { createTurnFailure } from "@firefly/adapters";
import { getErrorMessage } from "@firefly/api";
import type { Claim } from "@firefly/core";
import { getSourceEnvironment } from "@firefly/system";
import { beginWork, ensureWorktree } from "@firefly/workspace";
import type { Supervisor } from "./supervisor";

/**
 * Checks out the claim's worktree, if it has one, and returns whether its setups must run. A stop or a timeout
 * terminates git.
 */
export async function checkOutWorktree(claim: Claim, supervisor: Supervisor): Promise<boolean> {
  const { worktree, path, environment, writes } = claim;
  if (!worktree) return false;
  const context = { environment: getSourceEnvironment(claim), signal: supervisor.watch.signal };
  try {
    const submitter = { path, environment };
    const needsSetup = await ensureWorktree(
      { ...worktree, submitter },
      { ...context, marker: supervisor.registerMarker() },
    );
    if (writes) await beginWork(worktree, context);
    return needsSetup;
  } catch (error) {
    supervisor.assertNotStopped();
    throw createTurnFailure(
      "workspace_failed",
      `The job's worktree could not be created: ${getErrorMessage(error)}`,
    );
  }
}

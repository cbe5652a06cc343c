import { TurnEndedError } from "@firefly/adapters";
import type { Ending } from "@firefly/api";
import { getErrorMessage } from "@firefly/api";
import type { Claim, Host, Worker } from "@firefly/core";
import { startWorker } from "@firefly/core/internal";
import { locateRepository } from "@firefly/workspace";
import { Attempt } from "./attempt";
import { Guard } from "./guard";
import { getProfile, prepareAttempt } from "./prepare";
import type { RunnerOptions } from "./runner-options";
import { Supervisor } from "./supervisor";

/**
 * Starts a worker that runs the claims of `host` with this machine's CLIs. Stopping it pauses the jobs and terminates
 * their processes.
 */
export function startRunner(host: Host, options: RunnerOptions): Worker {
  const guard = new Guard(options.reaperCommand, options.clock);

  async function execute(claim: Claim, stopSignal: AbortSignal): Promise<Ending> {
    let supervisor: Supervisor | undefined;
    try {
      const admittedClaim = (await options.admit?.(claim)) ?? claim;
      const locatedClaim = {
        ...admittedClaim,
        worktree: admittedClaim.worktree && locateRepository(admittedClaim.worktree),
      };
      const context = { host, guard, clock: options.clock, stopSignal };
      supervisor = new Supervisor(locatedClaim, getProfile(locatedClaim, options.getProfiles()), context);
      const prepared = await prepareAttempt(locatedClaim, options, supervisor);
      return await new Attempt(prepared, supervisor, options.workspaces).run();
    } catch (error) {
      if (error instanceof TurnEndedError) return error.outcome;
      options.onError(error);
      return { type: "failed", code: "internal", message: getErrorMessage(error) };
    } finally {
      supervisor?.end();
    }
  }

  const lastAttemptByDirectory = new Map<string, Promise<unknown>>();
  /**
   * Serializes the writing attempts in each directory. An attempt that other instances consider lost may still be
   * stopping here when its directory is claimed again.
   */
  function executeSerially(claim: Claim, stopSignal: AbortSignal): Promise<Ending> {
    const directory = claim.writes && !claim.remote ? claim.cwd : null;
    if (directory === null) return execute(claim, stopSignal);
    const ending =
      lastAttemptByDirectory.get(directory)?.then(() => execute(claim, stopSignal)) ??
      execute(claim, stopSignal);
    lastAttemptByDirectory.set(directory, ending);
    return ending.finally(
      () => lastAttemptByDirectory.get(directory) === ending && lastAttemptByDirectory.delete(directory),
    );
  }

  const worker = startWorker(host, executeSerially, options);
  return { stop: (stopOptions) => worker.stop(stopOptions).finally(() => guard.close()) };
}

import { realpathSync } from "node:fs";
import { join } from "node:path";
import type { Ending, Ticket } from "@firefly/api";
import {
  appendActions,
  formatCommand,
  formatErrorWithCommands,
  isRefusal,
  Refusal,
  shortId,
} from "@firefly/api";
import { sanitizeLine } from "@firefly/api/client";
import { isWithin, resolveRealDirectory } from "@firefly/api/node";
import { Agent } from "@firefly/client";
import type { Claim } from "@firefly/core";
import { systemClock as clock } from "@firefly/core/internal";
import { Admission, HostLink, RemoteHost, startRunner } from "@firefly/runner";
import { LiveConfig } from "@firefly/service/config";
import { lockDataDir, resolveWorkspaceDir } from "@firefly/service/data-dir-state";
import { buildSelfCommand } from "@firefly/service/self-command";
import { STOP_SIGNALS } from "@firefly/service/signals";
import { Workspaces } from "@firefly/workspace";
import type { Session } from "../session";

/**
 * Resolves `pathsByName` and rejects overlapping directories. The service excludes concurrent writers by name, so two
 * names must not lead to the same files.
 */
function resolveOfferedDirectories(pathsByName: Record<string, string>): Map<string, string> {
  const dirs = new Map<string, string>();
  for (const [name, path] of Object.entries(pathsByName)) {
    const directory = resolveRealDirectory(path);
    const [overlappingName] =
      [...dirs].find(
        ([, otherDirectory]) => isWithin(directory, otherDirectory) || isWithin(otherDirectory, directory),
      ) ?? [];
    if (overlappingName)
      throw new Refusal(
        "INVALID_REQUEST",
        `The directories ${overlappingName} and ${name} overlap. Offer only one of them.`,
      );
    dirs.set(name, directory);
  }
  return dirs;
}

function formatEnding(ending: Ending): string {
  if (ending.type === "failed")
    return `failed: ${appendActions(ending.message, ending.suggestedActions ?? [], formatCommand)}`;
  return ending.type === "paused" ? `paused for ${ending.reason}.` : `${ending.type}.`;
}

/** Reports each attempt's ending to this machine's user, since only that user can resolve a refusal. */
class ReportingHost extends RemoteHost {
  constructor(
    link: HostLink,
    private readonly onEnd: (ticket: Ticket, ending: Ending) => void,
  ) {
    super(link, clock);
  }

  override async finish(ticket: Ticket, ending: Ending): Promise<void> {
    await super.finish(ticket, ending);
    this.onEnd(ticket, ending);
  }
}

/** Runs jobs from another machine's queue with this machine's CLIs, until the worker is stopped or loses its access. */
export async function runWorker(
  { dataDir, output }: Session,
  configPath: string,
  pathsByName: Record<string, string>,
): Promise<void> {
  const dirs = resolveOfferedDirectories(pathsByName);
  const config = new LiveConfig(dataDir.config);
  const agent = Agent.load(configPath);
  const { agentId, origin } = agent.config;
  const lockedRefusal = new Refusal(
    "LOCKED",
    `A worker for this agent is already running on ${dataDir.path}.`,
  );
  const lock = lockDataDir({ ...dataDir, lock: join(dataDir.path, `work-${agentId}.lock`) }, lockedRefusal);
  // Separate from this machine's own workspaces, since its `clean` has no record of the worker's jobs.
  const workspaceDir = join(
    resolveWorkspaceDir(dataDir, config.current.workspaceDir),
    `work-${shortId(agentId)}`,
  );
  const machine = { getProfiles: () => config.current, workspaceDir, dataDir: realpathSync(dataDir.path) };
  const admission = new Admission({ ...machine, dirs });
  const printEvent = (event: string, text: string, details: object = {}) =>
    output.printResult({ event, ...details }, () => sanitizeLine(text));

  const { promise: ended, resolve: end } = Promise.withResolvers<Error | undefined>();
  for (const signal of STOP_SIGNALS) process.on(signal, () => end(undefined));
  const link = new HostLink(agent, {
    onFinal: (error) => end(error),
    onOutage: (cause) =>
      printEvent(
        cause ? "offline" : "online",
        cause ? `${cause} Trying again.` : "The service is responding again.",
      ),
  });
  const host = new ReportingHost(link, ({ jobId: id }, ending) =>
    printEvent("ended", `Job ${shortId(id)} ${formatEnding(ending)}`, { id, outcome: ending.type }),
  );

  // The worker starts despite an outage, but not after a refusal.
  await link
    .call("renew", {})
    .catch((error) => (isRefusal(error, "UNAVAILABLE") ? undefined : Promise.reject(error)));
  const runner = startRunner(host, {
    getProfiles: machine.getProfiles,
    secretDirs: [machine.dataDir, realpathSync(agent.keyDirectory)],
    clock,
    concurrency: config.current.concurrency,
    workspaces: new Workspaces(workspaceDir),
    reaperCommand: buildSelfCommand("reap"),
    mcpUrl: `${origin}/mcp`,
    canRequestApproval: () => config.current.worker.approvals,
    onError: (error) => output.printError(formatErrorWithCommands(error)),
    admit(claim: Claim) {
      printEvent("claimed", `Job ${shortId(claim.jobId)}, attempt ${claim.fence}`, {
        id: claim.jobId,
        attempt: claim.fence,
      });
      return admission.admit(claim);
    },
  });
  const offer = { profiles: admission.profileNames, dirs: [...dirs.keys()] };
  printEvent(
    "working",
    `Working for ${origin}. Profiles: ${offer.profiles.join(", ")}. Directories: ${offer.dirs.join(", ") || "none"}.`,
    offer,
  );

  const failure = await ended;
  await runner.stop();
  host.close();
  lock.release();
  if (failure) throw failure;
}

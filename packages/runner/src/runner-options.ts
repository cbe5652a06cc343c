import type { ProfileSet } from "@firefly/adapters";
import type { Claim } from "@firefly/core";
import type { WorkerOptions } from "@firefly/core/internal";
import type { Workspaces } from "@firefly/workspace";

export interface RunnerOptions extends WorkerOptions {
  /** Called for each attempt, so that a config change applies immediately. */
  getProfiles(): ProfileSet;
  workspaces: Workspaces;
  /** The URL of the MCP server that provides a resident agent's messaging tools. */
  mcpUrl: string;
  /** On a device: validates `claim` and adapts it to this machine, or throws. */
  admit?(claim: Claim): Promise<Claim>;
  /** Returns false if approvals are disabled, in which case every approval request is denied. */
  canRequestApproval?(): boolean;
  /** The real paths of directories that are hidden from the CLIs' tools. */
  secretDirs: readonly string[];
  /** A command that calls `reapProcesses` with its stdin. It runs if this process dies while attempts are running. */
  reaperCommand: readonly string[];
}

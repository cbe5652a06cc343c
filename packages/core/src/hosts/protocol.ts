import type * as api from "@firefly/api";
import type { ProcessIdentity } from "@firefly/api";
import type { JobOptions } from "@firefly/store";

export type { ApprovalRequest, Ending, Ticket } from "@firefly/api";

/** One turn of a job, assigned to one host. An in-process host also receives this machine's paths. */
export type Claim = api.Claim & JobOptions;

export type ApprovalDecision = Claim["decisions"][number];

/**
 * A `process` observation identifies the attempt's processes, for cleanup after a crash. A later one replaces an
 * earlier one.
 */
export type Observation = api.Observation | { type: "process"; identity: ProcessIdentity };

type WithoutChanges<Variant> = Variant extends unknown ? Omit<Variant, "changes"> : never;

export type Outcome = WithoutChanges<api.Ending>;

export interface Directives {
  stop: "pause" | "cancel" | null;
  decisions: ApprovalDecision[];
}

export interface TimeoutOptions {
  /** How long the call may wait. `Infinity` waits until there is a result. */
  waitMs?: number;
  signal?: AbortSignal;
}

/** The complete host protocol. The service's runner, a library worker, a chat and a device use only these calls. */
export interface Host {
  /**
   * Returns the next job that this host may run, or null if none is available in time. A repeat with the same `key`
   * receives the same attempt.
   */
  claim(timeoutOptions?: TimeoutOptions, key?: string): Promise<Claim | null>;
  /**
   * Extends the lease. Resolves early on a stop directive, or on a decision for a request that is not in
   * `knownRequestIds`.
   */
  renew(
    ticket: api.Ticket,
    timeoutOptions?: TimeoutOptions,
    knownRequestIds?: readonly string[],
  ): Promise<Directives>;
  /** `batch` counts from 1, and a repeated batch is ignored. */
  observe(ticket: api.Ticket, batch: number, observations: readonly Observation[]): Promise<void>;
  /** Ends the attempt. Call it only after the attempt's processes have exited. */
  finish(ticket: api.Ticket, ending: api.Ending): Promise<void>;
}

export interface HostOptions {
  /** Only the host with this id can present its attempts' fences. */
  id: string;
  /** The display name. The default is `id`. */
  name?: string;
  /** The default is derived from `on`. */
  kind?: api.HostStatus["kind"];
  /** The profiles that the host runs. The default is all profiles. */
  profiles?: readonly string[];
  /** The host claims only jobs with this `on` value, or if it is absent, only jobs with no `on`. */
  on?: string;
  /** The host claims a job that has a directory only if that directory is inside one of these. */
  dirs?: readonly string[];
  /** The host runs no setup or check and creates no worktree, so it is assigned no job that needs one. */
  isInteractive?: boolean;
  /** For a host outside this process: its attempts are interrupted if it makes no call for this long. */
  leaseMs?: number;
  /**
   * Returns the login and workspace directory with which this host can run another machine's job of `profile` in an
   * empty workspace, or undefined if it cannot. By default it cannot.
   */
  getTransferTarget?(profile: string): TransferTarget | undefined;
}

export interface TransferTarget {
  login: string;
  workspaceDir: string;
}

/** A host's options, with the machine and instance that it claims from when the database is shared. */
export interface Claimant extends HostOptions {
  machine?: string;
  instanceId?: string;
}

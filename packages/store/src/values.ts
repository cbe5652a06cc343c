import type {
  Baseline,
  ChangeCount,
  ContactMode,
  EventBody,
  JobBranch,
  JobRequest,
  JobState,
  ProcessIdentity,
  RemoteWorkspace,
  StoredJobOptions,
  SubmitterEnvironment,
  Usage,
  Worktree,
} from "@firefly/api";

/** A job's options for its host. The queue stores them and passes them on. */
export interface JobOptions extends StoredJobOptions {
  timeoutMs?: number;
  environment?: SubmitterEnvironment;
  /** `environment` selects a different account from the service's, so no other machine may run the job. */
  hasOwnLogin?: boolean;
  /** The job has a dedicated scratch directory, which its host creates. */
  scratch?: boolean;
  worktree?: Worktree;
  /** The job shares its scratch directory or worktree with another job. */
  sharesWorkspace?: boolean;
  remote?: RemoteWorkspace;
  /** For a resident agent's job, the text that describes the agent's role to the model. */
  briefing?: string;
  /** The setup commands of earlier jobs in the same worktree, which run again if the worktree is recreated. */
  earlierSetups?: string[];
}

export interface Decision {
  allowed: boolean;
  why?: string;
}

/** An approval request to the operator, stored until the host has applied the decision. */
export interface OpenApproval {
  /** Counts from 1 in each job. */
  number: number;
  /** The host's id for the request. Absent for a step's approval, which has no host. */
  requestId?: string;
  /** Equal for two requests to perform the same action. */
  fingerprint?: string;
  tool: string;
  summary: string;
  /** The number of the audit record that contains the request's complete input. */
  record?: number;
  requestedAt: number;
  decision?: Decision;
}

/** State that only some jobs need. */
export interface Progress {
  /** The number of the job's dependencies that have not succeeded yet. Absent if it has no dependencies. */
  blockers?: number;
  /** Another job depends on this job. */
  isAwaited?: boolean;
  /** The job's workflow run is paused. */
  isHeld?: boolean;
  /** The job is a workflow step that must be approved before it starts. */
  needsApproval?: boolean;
  /** The job failed, and the operator has dismissed it from the report. */
  isDismissed?: boolean;
  /** The job is a step whose first message was rendered for an attempt that was then reverted. */
  isPromptRendered?: boolean;
  isSetUp?: boolean;
  /** The last setup command that failed, which may be inherited from an earlier job. */
  failedSetup?: string;
  /** The turn has ended and its answer is stored, but the check and the commit are pending. */
  hasAnswer?: boolean;
  /**
   * `feedback` is the failure to send to the session next. `fixes` counts the failures sent back in the current turn.
   */
  feedback?: string;
  fixes?: number;
  approvals?: OpenApproval[];
  approvalCount?: number;
  baseline?: Baseline;
  changes?: ChangeCount;
  branch?: JobBranch;
  branchSeenAt?: number;
}

/** The number of a run's steps in each status. An `active` step is running, or will start automatically. */
export type StepCounts = Record<
  "active" | "blocked" | "paused" | "succeeded" | "failed" | "canceled",
  number
>;

export interface OpenCall {
  callId: string;
  tool: string;
  summary: string;
  /** The call has requested approval and has not been allowed yet. */
  isAsking?: boolean;
}

/** The working state of a job's one live attempt. */
export interface LiveAttempt {
  hostId: string;
  hostName?: string;
  startedAt: number;
  process?: ProcessIdentity;
  billing?: string;
  /** A repeated claim with this key receives this attempt again. */
  claimKey?: string;
  /** A repeat with `claimKey` received this attempt, so an abort of the first claim must not revert it. */
  isRedelivered?: true;
  /** Set for a host outside the queue's process, which keeps the attempt only while it renews its lease. */
  leaseMs?: number;
  /** On a shared database, the lease expiry that results from a leased host's last call to any instance. */
  leasedUntil?: number;
  /** On a shared database, the instance whose in-process host runs the attempt. */
  instanceId?: string;
  /** The host does the work itself, so no runner enforces the attempt's timeout. */
  isInteractive?: true;
  /** The number of the last stored batch of observations. */
  batch?: number;
  openCalls?: OpenCall[];
  usage?: Usage;
}

/** One of a plan's usage limits, as its provider reported it. */
export interface UsageWindow {
  name: string;
  usedPercent: number;
  resetsAt?: number;
}

/** How a resident agent's turns are run, and who may start one. */
export interface ResidentConfig {
  job: Pick<JobRequest, "profile" | "model" | "cwd" | "on" | "allow" | "path" | "environment">;
  /** Where `job` runs, as resolved on the resident's machine, for instances that cannot access its directory. */
  placement: {
    machine?: string;
    profile: string;
    login?: string;
    submitter?: { environment: SubmitterEnvironment; login: string };
    cwd: string | null;
    writes: boolean;
    workspaceDir?: string;
  };
  /** The names of the enrolled agents that may start a conversation with the resident. */
  from: string[];
  /** Changes with each edit, so that no conversation continues with the old settings. */
  edition: number;
}

/** How an agent last fetched its messages in one session, and the polling schedule that it declared. */
export interface ContactState {
  mode?: ContactMode;
  waitSeconds?: number;
  listeningUntil?: number;
  checkpoint?: boolean;
  intervalSeconds?: number;
  nextPollAt?: number;
}

export interface NewEvent {
  at: number;
  /** A time at which the changed job or gate must be evaluated again. */
  dueAt?: number | null;
  /** The application that owns the event's job. */
  application?: string;
  body: EventBody;
}

export type PackedEvent = NewEvent | [at: number, jobId: string, state: JobState];

export interface StoredEvent extends NewEvent {
  id: number;
}

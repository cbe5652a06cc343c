// The model's entities, which are in one module because they refer to each other.
import type { MessageType, Profile } from "../history";
import type { Milestone } from "../milestones";

export interface Agent {
  name: string;
  isRevoked: boolean;
  /** A device's currently valid credential. `enrolled` lists every credential that it has enrolled. */
  credential?: string;
  enrolled: string[];
  invitation?: { credential: string; expiresAt: number };
  /** A resident's turns. `edition` counts how many times the resident was added. */
  turns: Turn[];
  edition: number;
}

export interface RelayMessage {
  name: string;
  conversation: string;
  /** An agent, `owner` or `firefly`. */
  from: string;
  /** In an agent's conversation with the owner, always that agent. */
  to: string;
  isForOwner: boolean;
  type: MessageType;
  body: string;
  parent?: RelayMessage;
  /** The message that woke the resident which sent this message. */
  cause?: RelayMessage;
  /** The resident's turn that this message started. */
  turn?: Turn;
  isRevocationNotified?: boolean;
  depth: number;
  shouldWake: boolean;
  isRetrieved: boolean;
  isAcknowledged: boolean;
}

/** Links one relay message to a resident with one message of a job. */
export interface Turn {
  resident: Agent;
  relayMessage: RelayMessage;
  job: Job;
  /** The index of the message among the job's messages. */
  messageIndex: number;
  edition: number;
  isReplied: boolean;
  reportedFailures: Set<string>;
  hasSeenRestart?: boolean;
}

export interface Run {
  name: string;
  input: string;
  steps: Job[];
  /** The effect of the operator's last control command on the whole run. */
  halt?: "paused" | "canceled";
}

export interface Gate {
  /** A login name, or `dispatch` for the operator's gate. */
  name: string;
  reason: string;
  reopensAt: number | null;
}

const UNFINISHED_STATES = ["queued", "running", "pause_requested", "paused", "cancel_requested"] as const;
const STATES = [...UNFINISHED_STATES, "succeeded", "failed", "timed_out", "canceled", "interrupted"] as const;
export type State = (typeof STATES)[number];

/** The system guarantees no order among the jobs that one cause stops. Their senders are notified in this order. */
export function compareByState(a: Job, b: Job): number {
  return STATES.indexOf(a.state) - STATES.indexOf(b.state);
}

export interface JobPlan {
  name: string;
  prompt: string;
  profile: Profile;
  directory: string;
  device?: string;
  needs?: Job[];
  priority?: number;
  runAt?: number;
  until?: number;
  run?: Run;
  needsApproval?: boolean;
}

/** The part of `ModelState` that a job reads and changes. */
interface JobContext {
  readonly now: number;
  readonly jobs: Map<string, Job>;
  readonly pendingEvents: { push(event: { job: Job }): void };
  recordMilestone(milestone: Milestone): void;
  recordMilestoneIf(condition: unknown, milestone: Milestone): void;
}

export class Job {
  state: State = "queued";
  reason: string | null = null;
  /** True if the job is paused, or about to be, and resumes automatically once the reason no longer applies. */
  shouldAutoResume = false;
  hasResumePriority = false;
  holdsDirectory = false;
  until: number;
  needsApproval: boolean;
  readonly pendingDependencies: Set<Job>;

  readonly messages: string[];
  /** By message index, the result of the turn that consumed the message. */
  answers: string[] = [];
  lastResult = "";
  /** The number of messages up to the end of the current turn. */
  turnEnd = 1;
  isTurnSent = false;
  session: string | null = null;

  attempts = 0;
  live: { host: string; leaseEnd: number; batch: number } | undefined;
  readonly observedTexts: string[] = [];
  quotaResumes = 0;
  outagePauses = 0;
  /** For a resident's job, its latest turn. */
  turn: Turn | undefined;

  constructor(
    private readonly modelState: JobContext,
    readonly plan: JobPlan,
  ) {
    this.messages = [plan.prompt];
    this.until = plan.until ?? Number.POSITIVE_INFINITY;
    this.needsApproval = plan.needsApproval ?? false;
    this.pendingDependencies = new Set(plan.needs?.filter(({ state }) => state !== "succeeded"));
    modelState.jobs.set(plan.name, this);
    this.advanceState();
  }

  get isTerminal(): boolean {
    return STATES.indexOf(this.state) >= UNFINISHED_STATES.length;
  }

  get writes(): boolean {
    return this.plan.device !== undefined || this.plan.profile !== "reader";
  }

  /** The `reader` profile uses Claude's login, and a device has its own logins. */
  get login(): string {
    const { profile, device } = this.plan;
    if (device) return `${profile}@${device}`;
    return profile === "reader" ? "claude" : profile;
  }

  get isBlocked(): boolean {
    return this.pendingDependencies.size > 0 || this.plan.run?.halt === "paused";
  }

  /** False if a prompt was sent and there is no session to resume, since the prompt would then run twice. */
  get canContinue(): boolean {
    return this.session !== null || !this.isTurnSent;
  }

  setState(state: State, reason: string | null = null, shouldAutoResume = false): void {
    Object.assign(this, { state, reason, shouldAutoResume });
    this.modelState.recordMilestone(state);
    if (this.isTerminal) this.holdsDirectory = false;
    if (this.isTerminal || state === "paused") this.modelState.pendingEvents.push({ job: this });
    if (state !== "succeeded") return;
    for (const dependent of this.modelState.jobs.values()) {
      if (dependent.pendingDependencies.delete(this) && dependent.state === "queued")
        dependent.advanceState();
    }
  }

  /**
   * Moves the job to `succeeded` if every message is answered, to `paused` for a deadline or an approval, and otherwise
   * to `queued`.
   */
  advanceState(): void {
    if (this.answers.length === this.messages.length) this.setState("succeeded");
    else if (this.until <= this.modelState.now) this.setState("paused", "deadline");
    else if (this.needsApproval && this.pendingDependencies.size === 0) this.setState("paused", "approval");
    else this.setState("queued");
  }

  resumeManually(): void {
    const { run } = this.plan;
    if (run?.halt === "canceled") run.halt = undefined;
    this.modelState.recordMilestoneIf(this.reason === "deadline", "a deadline cleared");
    if (this.until <= this.modelState.now) this.until = Number.POSITIVE_INFINITY;
    this.outagePauses = 0;
    this.advanceState();
  }

  resumeAutomatically(): void {
    if (this.reason === "quota") this.quotaResumes += 1;
    this.hasResumePriority = true;
    this.advanceState();
  }
}

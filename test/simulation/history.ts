// The definitions that the model and the system share. Entities are referenced by name, and times are milliseconds
// since the start.

export type Profile = "claude" | "reader" | "codex";
export type Control = "pause" | "resume" | "cancel" | "retry";
export type MessageType = "note" | "question" | "result" | "receipt";

export type Ending =
  | { type: "succeeded"; result: string }
  | { type: "failed"; code: "provider_error" | "timeout" }
  | { type: "paused"; reason: "quota" | "login" | "unavailable" | "context_full"; resetsAt?: number }
  | { type: "stopped"; restarting?: boolean };

export interface WorkflowStep {
  name: string;
  prompt: string;
  profile: Profile;
  needs: string[];
  approval: boolean;
}

/** `host` is `local`, or a device's credential. */
export interface Attempt {
  job: string;
  fence: number;
  host: string;
}

export interface Draft {
  to: string;
  body: string;
  type: MessageType;
  parent?: string;
}

interface CommandFields {
  /** `job` is the job's name, prompt and idempotency key. */
  submit: {
    job: string;
    profile: Profile;
    directory?: string;
    on?: string;
    after?: string[];
    priority?: number;
    runAt?: number;
    until?: number;
  };
  control: { job: string; control: Control };
  followUp: { job: string; text: string };
  resumeAll: object;
  dispatch: { control: "pause" | "resume" };
  /** If `waits` is true, the claim stays pending until it gets a job. */
  claim: { host: string; waits?: boolean };
  renew: Attempt;
  /** A `session` report also reports that the attempt started. */
  observe: Attempt & { batch: number; report: "started" | "session" | "text" | "overage"; resetsAt?: number };
  finish: Attempt & { ending: Ending };
  startRun: { run: string; directory?: string; input: string; steps: WorkflowStep[] };
  controlRun: { run: string; control: Exclude<Control, "retry"> };
  retryStep: { run: string; step: string };
  decide: { job: string; allowed: boolean };
  /** For an existing agent, this replaces its access. */
  invite: { credential: string };
  enroll: { credential: string };
  revoke: { agent: string };
  addResident: { agent: Resident };
  /**
   * `from` is `owner` or a credential. Without `key`, the key is `reply-` plus the parent's id, which is then the only
   * reference to the parent.
   */
  send: Draft & { from: string; key?: string };
  /** A resident sends a message with its tool during a turn. */
  sendFromTurn: Attempt & Draft;
  fetch: { credential: string };
  acknowledge: { credential: string; messageNames: string[] };
  advance: { ms: number };
  restart: { downMs: number };
}

export type CommandKind = keyof CommandFields;
export type Command<Kinds extends CommandKind = CommandKind> = {
  [Name in Kinds]: { do: Name } & CommandFields[Name];
}[Kinds];
export type Handlers<Result, Kinds extends CommandKind = CommandKind> = {
  [Name in Kinds]: (command: Command<Name>) => Result;
};

export function handleCommand<Result, HandledKinds extends CommandKind, Kinds extends HandledKinds>(
  handlers: Handlers<Result, HandledKinds>,
  command: Command<Kinds>,
): Result {
  return handlers[command.do](command);
}

/** Commands that share one commit, in this order. Claims are served at the end of the commit. */
export type Step = Command[];

export interface History {
  quotaGate: "provider" | "all";
  steps: Step[];
}

/** The externally observable state, with one line per entity. `records` is compared only when a history ends. */
export const VIEWS = ["relayMessages", "jobs", "gates", "runs", "records"] as const;
export type View = (typeof VIEWS)[number];

export const DEVICES = ["ada", "bob"] as const;
export const RESIDENTS = {
  rex: { profile: "claude", directory: "docs", from: ["ada"] },
  sam: { profile: "codex", directory: undefined, from: [] },
} as const;
export type Resident = keyof typeof RESIDENTS;

export const DIRECTORIES = ["app", "app/lib", "docs"] as const;

/**
 * Well apart from every sum of the durations that histories use, since a lease on PostgreSQL may expire up to a second
 * late.
 */
export const LEASE_MS = 62_500;

/** Returns the agent's name from a credential, which has the form `AGENT#NUMBER`. */
export function getAgentName(credential: string): string {
  return credential.split("#")[0] ?? "";
}

export function getConversationName(firstAgent: string, secondAgent: string): string {
  return firstAgent === secondAgent ? `${firstAgent}+owner` : [firstAgent, secondAgent].sort().join("+");
}

import type { ApprovalRequest, FailureAction, FailureCode, ProviderCapabilities } from "@firefly/api";
import type { Claim, Decision, Observation, Outcome } from "@firefly/core";
import type { Child } from "@firefly/system";

export const PERMISSIONS = ["read-only", "edit", "full"] as const;
export const BILLING_MODES = ["subscription", "api"] as const;

/** The options for starting a CLI. */
export interface Launch {
  permissions: (typeof PERMISSIONS)[number];
  billing: (typeof BILLING_MODES)[number];
  cwd: string;
  model: string | undefined;
  sessionId: string | null;
  /** The id for the session that is created when `sessionId` is null, if the CLI accepts one. */
  newSessionId?: string;
  /** Appended to the CLI's own system prompt. */
  instructions?: string;
  /**
   * Firefly's MCP server, for a resident agent. The token is passed on stdin, never in an argument or an environment
   * variable.
   */
  tools?: { url: string; token: string };

  /** `program` is the CLI's executable, and `path` is the PATH of its commands. */
  program?: string;
  path?: string;
  /**
   * The job's whole environment, from `applyProfileEnvironment`. Read variables from this, never from `process.env`.
   * The CLI receives only its allow-listed part.
   */
  environment?: NodeJS.ProcessEnv;
  /**
   * The files and directories that the CLI's tools must not read without approval, from `getHiddenPaths`. Some may not
   * exist.
   */
  hidden?: readonly string[];
}

/** The user's rules that deny a tool call or require its approval, in the CLI's own syntax. */
export interface LoadedRules {
  deny: string[];
  ask: string[];
  /** The paths of the settings files from which a still-applied rule has been removed. */
  retainedPaths: string[];
}

/** The rules in a CLI's settings files. It keeps a job that edits those files from widening a later attempt's permissions. */
export interface RuleStore {
  load(): LoadedRules;
  /** Calls `runProcess`, which runs a process of the job, and retains the rules that are removed meanwhile. */
  track<Result>(runProcess: () => Promise<Result>): Promise<Result>;
}

/** The directory and environment of a job, which determine the settings files that apply to it. */
export type SettingsContext = Pick<Claim, "worktree" | "scratch"> & Pick<Launch, "cwd" | "environment">;

export interface Turn extends Launch {
  newSessionId: string;
  ruleStore: RuleStore;
  /** The root of the job's worktree, and of the checkout that the job was submitted from. */
  worktree?: { path: string; repository: string };
  prompt: string;
  /** Sent instead of `prompt` if the session already contains the prompt. */
  continuation: string;
  /** A UUID that is the same on every attempt at this turn. */
  messageId: string;
  /** Whether the session may already contain the prompt. The CLI's session record is authoritative. */
  resuming: boolean;
}

/** The account that is billed for a request, as reported by the CLI. */
export interface Login {
  /** "unverified" is an account login whose plan the CLI does not report before the prompt. */
  kind: "subscription" | "unverified" | "api" | "signed_out";
  /** The credential's name, never its value. */
  source: string;
  version?: string;
}

/** A tool call that the CLI runs only if it is approved. */
export interface ToolRequest extends Pick<ApprovalRequest, "callId" | "tool" | "summary" | "input"> {
  /** The shell command, if running it is the tool call's only effect. */
  command?: string;
  /** The directory in which `command` would run, and the access that an approval would grant. */
  reach?: object;
  /** A rule in the CLI's own settings demands approval, so neither `allow` nor `full` may grant the request. */
  requiresDecision?: boolean;
}

export interface Reports {
  observe(
    observation: Exclude<Observation, { type: "started" | "process" | "delta" | "text" | "overage" }>,
  ): void;
  /** Reports the next fragment of the text that is being streamed. */
  delta(text: string): void;
  /** Discards the fragments reported so far, because their stream was interrupted. */
  dropDeltas(): void;
  /** Reports a complete block of text. */
  text(text: string): void;
}

/** The context in which an adapter runs one attempt. */
export interface Run {
  child: Child;
  turn: Turn;
  reports: Reports;
  /** Aborts when the turn must stop. The runner terminates the processes shortly afterwards. */
  signal: AbortSignal;
  /** Must be called before sending the prompt. Throws if the prompt must not be sent. */
  authorizePrompt(login: Login): Promise<void>;
  /**
   * Requests approval. `onDecision` may be called immediately, much later, or never. The returned function withdraws
   * the request.
   */
  requestApproval(request: ToolRequest, onDecision: (decision: Decision) => void): () => void;
  /** Called when the provider reports that the plan's quota is exhausted and this request was billed as overage. */
  onOverage(resetsAt: number | undefined): void;
  /**
   * Call it when a response shows that the account is billed per use. Returns true if that stops the turn, as it does
   * when the login was "unverified" and the profile's `billing` is not "api".
   */
  refuseUsageBilling(source: string): boolean;
}

/** Translates one CLI's protocol into observations and one outcome. It does not depend on the queue. */
export interface Adapter {
  /** Code outside the adapter reads these, and never compares a provider's name. */
  capabilities: ProviderCapabilities;
  /** The CLI's executable. A provider that has one also has a built-in profile of the provider's name. */
  program?: string;
  install?: string;
  signIn?: string;
  /**
   * The oldest version known to honor every option that Firefly sends. An older version may silently ignore a
   * safeguard.
   */
  minVersion?: string;
  /**
   * The environment variables that the CLI's login needs, and the variables passed only to a profile with API billing.
   */
  variables: { login: readonly string[]; api: readonly string[] };
  /** Where the CLI stores its login. It is hidden from the jobs of every provider. */
  loginDirectory?: {
    /** The environment variable that selects the directory. */
    variable: string;
    /** The directory's name in the home directory, if `variable` is unset. */
    defaultName: string;
    /** The files in the directory that hold credentials. */
    credentialFiles: readonly string[];
    /** The files directly in the home directory that hold credentials. */
    homeCredentialFiles?: readonly string[];
  };
  /** For a CLI whose rules Firefly reads from settings files. Its records are in `directoryName`, in the workspace directory. */
  ruleStore?: { directoryName: string; open(directory: string, context: SettingsContext): RuleStore };
  /** How long the CLI may take to exit by itself before it is signalled. */
  graceMs: number;
  /** The prompt is the process's entire stdin, so starting the process sends the prompt. */
  startsWithPrompt?: true;
  buildCommandLine(launch: Launch): { args: string[]; env?: Record<string, string> };
  /**
   * Returns the empty directories that the CLI may create while a command runs, and leave behind if it is interrupted.
   */
  listPlaceholderDirectories?(launch: Launch): string[];
  /** Returns the arguments that open a saved session interactively. Required by `capabilities.sessions`. */
  getReopenArgs?(sessionId: string): string[];
  /** Builds the arguments that register or remove an MCP server for the user. */
  mcp?: {
    add(name: string, server: readonly string[]): string[];
    /** Whether `add` fails for a name that is already registered. */
    rejectsDuplicateName?: boolean;
    remove(name: string): string[];
    /** Matches the output of `remove` for an unknown server, if the CLI treats that as a failure. */
    notFoundPattern?: RegExp;
  };
  run(run: Run): Promise<Outcome>;
  /** Reads which account would be billed, without making a model request. Required by `capabilities.billingReport`. */
  readLogin?(child: Child, launch: Launch): Promise<Login>;
}

/** Thrown at any call depth to end a turn early with `outcome`. */
export class TurnEndedError extends Error {
  constructor(readonly outcome: Outcome) {
    super(outcome.type === "failed" ? outcome.message : `The turn ended as ${outcome.type}.`);
  }
}

export function createTurnFailure(
  code: FailureCode,
  message: string,
  suggestedActions?: FailureAction[],
): TurnEndedError {
  return new TurnEndedError({ type: "failed", code, message, ...(suggestedActions && { suggestedActions }) });
}

export function createProviderErrorOutcome(message: string): Outcome {
  return { type: "failed", code: "provider_error", message };
}

export function formatDenial(reason: string | undefined): string {
  return `The user denied this${reason ? `: ${reason}` : "."}\nContinue without it, and say so in your answer.`;
}

/** The name under which Firefly's MCP server is registered with a CLI. */
export const MCP_NAME = "firefly";

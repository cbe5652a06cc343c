import { z } from "zod";
import { FAILURE_CODES, PAUSE_REASONS } from "../states";
import { WIRE_LIMITS } from "../wire";
import { ChangedFile, PathSample } from "./diff";
import { Label, Name, ShellCommand } from "./fields";
import { ChangeCount, JobBranch, StoredJobOptions, Usage } from "./job";
import { ObservedEntry } from "./records";
import { FailureAction } from "./suggested-action";

// The network form of the host protocol. Each side validates what it receives from the other.

const Count = z.int().min(0);
/** Overlong text is truncated, since rejecting it would lose the ending that it explains. */
const Explanation = z.string().overwrite((text) => text.slice(0, 100_000));
const GitTree = z.string().regex(/^[\da-f]{40,64}$/);

const ApprovalRequest = z.object({
  type: z.literal("approval_request"),
  requestId: Label.describe("Unique in the job."),
  fingerprint: Label.describe("Equal for two requests to do the same thing."),
  callId: z.string().optional(),
  tool: z.string(),
  summary: z.string(),
  command: z.string().optional(),
  input: z.unknown(),
});
export type ApprovalRequest = Omit<z.infer<typeof ApprovalRequest>, "type">;

export const Observation = z.discriminatedUnion("type", [
  z
    .object({ type: z.literal("started"), billing: z.string().optional(), version: z.string().optional() })
    .describe("Stored before the prompt is sent."),
  z.object({ type: z.literal("session"), id: Label }),
  z.object({ type: z.literal("usage"), usage: Usage }).describe("Adds to what was reported so far."),
  z.object({
    type: z.literal("limits"),
    windows: z
      .array(z.object({ name: Label, usedPercent: z.number(), resetsAt: z.number().optional() }))
      .max(100),
  }),
  z
    .object({ type: z.literal("delta"), block: Count, offset: Count, text: z.string() })
    .describe("Live text, which is passed on and not stored."),
  ApprovalRequest,
  z
    .object({
      type: z.literal("approval_closed"),
      requestId: Label.optional(),
      callId: z.string().optional(),
    })
    .describe("The request was withdrawn, or with `callId`, that call is about to get its decision."),
  z
    .object({ type: z.literal("answer"), text: z.string() })
    .describe("The turn's answer, stored before its check so that a resume does not repeat the prompt."),
  z
    .object({ type: z.literal("baseline"), tree: GitTree })
    .describe("The host's id for the snapshot from which the job's changes count."),
  z
    .object({ type: z.literal("branch"), branch: JobBranch })
    .describe("The state of the worktree's branch when the attempt ends."),
  ...ObservedEntry.options,
]);
export type Observation = z.infer<typeof Observation>;

const changes = z
  .object({
    count: ChangeCount,
    files: z.array(ChangedFile),
    patch: z.string().nullable(),
    tree: GitTree,
    uncaptured: z
      .array(z.string())
      .optional()
      .describe("Nested repositories whose work is not in the patch."),
    localOutput: PathSample.optional().describe(
      "Ignored files of which the worktree may have the only copy.",
    ),
    artifacts: PathSample.optional().describe(
      "Files that a setup or check created, and that are not ignored.",
    ),
  })
  .optional()
  .describe("All of the job's changes so far, and the resulting git tree.");

const Succeeded = z.object({ type: z.literal("succeeded"), result: z.string(), changes });
const Failed = z.object({
  type: z.literal("failed"),
  code: z.enum(FAILURE_CODES),
  message: Explanation,
  suggestedActions: z.array(FailureAction).max(10).optional(),
  feedback: Explanation.optional().describe("Feedback that can be sent to the session for a retry."),
  changes,
});
const Paused = z.object({
  type: z.literal("paused"),
  reason: z.enum(PAUSE_REASONS),
  message: Explanation.optional(),
  resetsAt: z.number().optional(),
  changes,
});
const Stopped = z
  .object({ type: z.literal("stopped"), restarting: z.boolean().optional(), changes })
  .describe(
    "The host received a stop request or is shutting down. With `restarting`, the job resumes when the queue next opens.",
  );

export const Ending = z.discriminatedUnion("type", [Succeeded, Failed, Paused, Stopped]);
export type Ending = z.infer<typeof Ending>;

const ApprovalDecision = z.object({
  requestId: z.string().optional(),
  fingerprint: z.string().optional(),
  tool: z.string(),
  summary: z.string(),
  allowed: z.boolean(),
  why: z.string().optional(),
});

export const Ticket = z.object({
  jobId: z.uuid(),
  fence: Count.describe(
    "The attempt's number. Once the attempt has ended, every call with this fence is refused.",
  ),
});
export type Ticket = z.infer<typeof Ticket>;

/** A workspace that a device creates locally. All jobs that share the workspace have the same `tenant`. */
export const RemoteWorkspace = z.object({
  tenant: z.object({ id: z.uuid(), name: z.string().optional() }),
  worktree: z.union([z.boolean(), z.literal("auto")]),
});
export type RemoteWorkspace = z.infer<typeof RemoteWorkspace>;

export const Claim = Ticket.extend({
  name: z.string().nullable(),
  profile: z.string(),
  cwd: z.string().nullable(),
  prompt: z.string().describe("The first prompt, one follow-up, or after a retry all the user's messages."),
  turn: Count.describe("The number of the turn's last message."),
  sessionId: Name.nullable().describe("The saved session to continue."),
  resuming: z
    .boolean()
    .describe("Whether an earlier attempt may have already sent this prompt to the session."),
  fixes: Count.describe(
    "The number of failures sent back to the session in this turn. If nonzero, the prompt is the latest failure.",
  ),
  writes: z
    .boolean()
    .describe("Whether the job has exclusive use of its directory, and so may commit everything in it."),
  isSetUp: z.boolean(),
  answer: z
    .string()
    .optional()
    .describe("Whether the turn has ended, so that only the check and the commit remain."),
  baseline: z.object({ start: GitTree, end: GitTree.optional() }).optional(),
  decisions: z
    .array(ApprovalDecision)
    .describe("Decisions made while the job was paused. Each applies once, to an identical request."),
  // `path` is valid only on the submitter's machine, and the queue itself applies `checkRetries`.
  ...StoredJobOptions.omit({ path: true, checkRetries: true }).shape,
  timeoutMs: z.int().positive().optional(),
  earlierSetups: z
    .array(ShellCommand)
    .optional()
    .describe("Setup commands to run before the job's own setup, in a new worktree."),
  remote: RemoteWorkspace.optional(),
  briefing: z
    .string()
    .max(4000)
    .optional()
    .describe("For a resident agent: its name, and the peer that it replies to."),
  toolsToken: Label.optional().describe(
    "For a resident agent: a token for `/mcp`, valid until this attempt ends.",
  ),
}).meta({ id: "Claim" });
export type Claim = z.infer<typeof Claim>;

const waitSeconds = z.number().min(0).max(WIRE_LIMITS.waitSeconds).default(0);

export const ClaimCall = z.strictObject({
  key: z
    .uuid()
    .optional()
    .describe("An idempotency key. Repeating the claim after a lost response returns the same attempt."),
  interactive: z
    .boolean()
    .default(false)
    .describe("Whether to exclude jobs that need a setup, a check or a worktree."),
  waitSeconds,
});

export const RenewCall = z.strictObject({
  ticket: Ticket.optional().describe("If omitted, only the host's own presence is renewed."),
  known: z
    .array(Label)
    .max(1000)
    .default([])
    .describe("The ids of the requests whose decisions the host has received."),
  waitSeconds,
});

export const ObserveCall = z.strictObject({
  ticket: Ticket,
  batch: z.int().min(1).describe("The batch's sequence number, starting at 1. A repeated batch is ignored."),
  observations: z.array(Observation),
});

export const FinishCall = z.strictObject({ ticket: Ticket, ending: Ending });

/** A chat runs no CLI for Firefly, so it has no limit, tool or approval to report. */
export const ChatObserveCall = ObserveCall.extend({
  observations: z.array(z.object({ type: z.literal("text"), block: Count, text: z.string() })).max(100),
});
export const ChatFinishCall = FinishCall.extend({
  ending: z.discriminatedUnion("type", [Succeeded, Failed, Stopped]),
});

export const Claimed = z
  .object({ claim: Claim.nullable(), leaseSeconds: z.number() })
  .meta({ id: "Claimed" });
export type Claimed = z.infer<typeof Claimed>;

export const Directives = z
  .object({
    stop: z.enum(["pause", "cancel", "fenced"]).nullable().describe("`fenced`: the attempt has ended."),
    decisions: z.array(ApprovalDecision).default([]),
    claimable: z
      .array(z.uuid())
      .optional()
      .describe("With no ticket: the jobs that the host could claim now."),
  })
  .meta({ id: "Directives" });
export type Directives = z.infer<typeof Directives>;

export interface HostCalls {
  claim: [z.input<typeof ClaimCall>, Claimed];
  renew: [z.input<typeof RenewCall>, Directives];
  observe: [z.input<typeof ObserveCall>, Directives];
  finish: [z.input<typeof FinishCall>, Directives];
}

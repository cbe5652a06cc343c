import { z } from "zod";
import { formatCount } from "../format-count";
import { LIMITS } from "../limits";
import { FAILURE_CODES, JOB_STATES, PAUSE_REASONS } from "../states";
import { SubmitterEnvironment } from "./environment";
import {
  Allow,
  Duration,
  Label,
  Name,
  NextCursor,
  OutputSchema,
  PageQuery,
  ShellCommand,
  SystemText,
  Time,
} from "./fields";
import { FailureAction } from "./suggested-action";
import { WaitReason } from "./wait-reason";

const MAX_BYTES_PER_CHAR = 3;

const countUtf8Bytes = (text: string) => new TextEncoder().encode(text).length;

const fitsPromptLimit = (text: string) =>
  text.length * MAX_BYTES_PER_CHAR <= LIMITS.promptBytes || countUtf8Bytes(text) <= LIMITS.promptBytes;

export const Prompt = z
  .string()
  .regex(/\S/, "must not be empty")
  .refine(fitsPromptLimit, {
    error: ({ input }) =>
      `is ${formatCount(countUtf8Bytes(String(input)))} bytes; the maximum is ${formatCount(LIMITS.promptBytes)}. Put long material in a file and name the file`,
  });

export const JobRequest = z
  .strictObject({
    prompt: Prompt,
    profile: Name.optional(),
    model: Name.optional(),
    name: Name.optional(),
    cwd: SystemText.min(1)
      .optional()
      .describe("An absolute path. If omitted, the job gets an empty workspace."),
    worktree: z
      .union([z.boolean(), z.literal("auto")])
      .optional()
      .describe(
        "Run in a new git worktree of `cwd`, on a branch of its own. `auto` does so if `cwd` is in a repository.",
      ),
    after: z
      .union([Label, z.array(Label).max(LIMITS.dependencies)])
      .optional()
      .describe(
        "Jobs that must succeed first. The job receives their results, and without `cwd` it continues in the first dependency's workspace.",
      ),
    allow: Allow.optional(),
    setup: ShellCommand.optional().describe(
      "Runs in the workspace before the first prompt, with your full authority.",
    ),
    check: ShellCommand.optional().describe(
      "Runs after each turn, with your full authority. If it fails, so does the job.",
    ),
    checkRetries: z
      .int()
      .min(0)
      .max(20)
      .optional()
      .describe("How many times in one turn a check or schema failure is sent back to the session."),
    outputSchema: OutputSchema.optional(),
    priority: z
      .int()
      .min(-1_000_000)
      .max(1_000_000)
      .optional()
      .describe("Higher runs first. The default is 0."),
    runAt: Time.optional().describe("The job does not start before this time."),
    until: Time.optional().describe("No attempt starts after this time."),
    timeout: Duration.optional().describe("The timeout of each attempt."),
    on: Name.optional().describe(
      "An enrolled agent, whose machine runs the job, or `channel` for an open chat. On an agent, `cwd` and `profile` are names that the agent offers.",
    ),
    path: SystemText.optional().describe("The PATH in which the job finds its CLI and commands."),
    environment: SubmitterEnvironment.optional(),
  })
  .meta({ id: "JobRequest" });
export type JobRequest = z.infer<typeof JobRequest>;

/**
 * The fields of `JobRequest` that are stored unchanged in a job's options and passed to its host. The workflow step and
 * the claim derive their fields from this schema. A new request field belongs to it unless it is omitted here.
 */
export const StoredJobOptions = JobRequest.omit({
  prompt: true,
  profile: true,
  name: true,
  cwd: true,
  worktree: true,
  after: true,
  priority: true,
  runAt: true,
  until: true,
  timeout: true,
  on: true,
  environment: true,
});
export type StoredJobOptions = z.infer<typeof StoredJobOptions>;

export const ShellFields = JobRequest.pick({ path: true, environment: true }).meta({ id: "ShellFields" });
export type ShellFields = z.infer<typeof ShellFields>;

export const Resume = z
  .strictObject({
    setup: ShellCommand.optional().describe("Replaces the job's setup, and runs with your full authority."),
    check: ShellCommand.optional().describe("Replaces the job's check, and runs with your full authority."),
  })
  .meta({ id: "Resume" });
export type Resume = z.infer<typeof Resume>;

export const FollowUp = z.strictObject({ text: Prompt }).meta({ id: "FollowUp" });

export const Usage = z
  .object({
    inputTokens: z.number().describe("All input, cached input included."),
    cachedInputTokens: z.number(),
    outputTokens: z.number(),
  })
  .meta({ id: "Usage" });
export type Usage = z.infer<typeof Usage>;

export const JobError = z
  .object({
    code: z.enum(FAILURE_CODES),
    message: z.string(),
    suggestedActions: z
      .array(FailureAction)
      .optional()
      .describe("Actions besides those that `code` implies."),
  })
  .meta({ id: "JobError" });
export type JobError = z.infer<typeof JobError>;

export const Attention = z
  .object({
    kind: z.enum(["tool_denied", "outcome_unknown", "not_captured"]),
    attempt: z.int(),
    tool: z.string(),
    summary: z.string(),
  })
  .meta({ id: "Attention" });
export type Attention = z.infer<typeof Attention>;

export const Worktree = z
  .object({
    path: z.string(),
    repository: z.string(),
    main: z
      .string()
      .optional()
      .describe("If `repository` is a linked worktree: the path of its main repository."),
    branch: z.string(),
    base: z.string().describe("The commit that the worktree starts from."),
    baseBranch: z
      .string()
      .optional()
      .describe("The checkout's branch at submission, unless its HEAD was detached."),
    uncommitted: z
      .int()
      .describe(
        "The number of the checkout's files with uncommitted changes at submission. The worktree does not include those changes.",
      ),
  })
  .meta({ id: "Worktree" });
export type Worktree = z.infer<typeof Worktree>;

export const JobBranch = z
  .object({
    // The name is interpolated into a command for the user to run, so it must not parse as an option.
    name: SystemText.regex(/^(?!-)[^\s\p{Cc}]+$/u),
    repository: SystemText,
    base: z.string().max(64).describe("The commit that the worktree starts from."),
    baseBranch: SystemText.optional(),
    tip: z.string().max(64).describe("The branch's head commit when the job's latest attempt ended."),
  })
  .meta({ id: "JobBranch" });
export type JobBranch = z.infer<typeof JobBranch>;

export const ChangeCount = z
  .object({ files: z.int(), insertions: z.int(), deletions: z.int() })
  .meta({ id: "ChangeCount" });
export type ChangeCount = z.infer<typeof ChangeCount>;

export const Job = z
  .object({
    id: z.uuid(),
    name: z.string().nullable(),
    state: z.enum(JOB_STATES),
    reason: z.enum(PAUSE_REASONS).nullable().describe("Why the job is paused, or being paused."),
    waitReason: WaitReason.nullable().describe("Why the job is not running."),
    waiting: z.string().nullable().describe("`waitReason` as text."),
    remedy: z
      .string()
      .nullable()
      .describe(
        "What to do about a queued job that is blocked by a dependency or a device until the operator acts.",
      ),
    resumesAt: Time.nullable().describe("When the job resumes automatically."),
    profile: z.string(),
    model: z.string().nullable(),
    cwd: z.string().nullable(),
    on: z.string().nullable().describe("The agent or the `channel` that the job is addressed to."),
    machine: z
      .string()
      .nullable()
      .describe(
        "Among machines that share a database, the machine that has the job's directory and session.",
      ),
    worktree: Worktree.nullable(),
    remoteBranch: JobBranch.optional().describe(
      "The branch that contains the job's work on a worker's machine.",
    ),
    runId: z.uuid().nullable().describe("The workflow run that the job is a step of."),
    after: z.array(z.uuid()).describe("The job's first 100 dependencies."),
    allow: z.array(z.string()),
    setup: z.string().nullable(),
    check: z.string().nullable(),
    priority: z.int(),
    runAt: Time.nullable(),
    until: Time.nullable(),
    prompt: z.string(),
    result: z.string().nullable(),
    truncated: z.boolean().describe("In a list, whether the prompt or the result was truncated."),
    error: JobError.nullable(),
    dismissed: z.boolean().describe("Whether the failed job was removed from the report's `needsYou` list."),
    attention: z
      .array(Attention)
      .describe(
        "Tools that were denied or whose outcome is unknown, and work that the job's diff and branch omit.",
      ),
    approvals: z.array(z.string()).describe("The ids of the job's pending approval requests."),
    changes: ChangeCount.nullable().describe(
      "The changes as of the job's last attempt. Null if none were recorded.",
    ),
    sessionId: z.string().nullable(),
    attemptCount: z.int(),
    heldMessages: z.int().describe("Follow-ups that have not been sent yet."),
    usage: Usage.nullable().describe("The usage that the provider reported. Null means unknown."),
    createdAt: Time,
    updatedAt: Time,
  })
  .meta({ id: "Job" });
export type Job = z.infer<typeof Job>;

export const JobQuery = PageQuery.extend({
  state: z.enum(JOB_STATES).optional(),
  search: Label.optional().describe("Text to find in a job's name or in the user's messages."),
});
export type JobQuery = z.infer<typeof JobQuery>;

export const JobPage = z.object({ jobs: z.array(Job), next: NextCursor }).meta({ id: "JobPage" });
export type JobPage = z.infer<typeof JobPage>;

export const ResumeAll = z
  .strictObject({ reason: z.enum(PAUSE_REASONS).optional() })
  .meta({ id: "ResumeAll" });
export type ResumeAll = z.infer<typeof ResumeAll>;

export const Resumed = z.object({ resumed: z.array(z.uuid()) }).meta({ id: "Resumed" });
export type Resumed = z.infer<typeof Resumed>;

export const ArchiveRequest = z
  .strictObject({
    before: Time.describe("Terminal jobs that last changed before this time are archived."),
    to: SystemText.min(1).describe("The absolute path of a new file, on the service's machine."),
  })
  .meta({ id: "ArchiveRequest" });
export type ArchiveRequest = z.infer<typeof ArchiveRequest>;

export const Archived = z.object({ archived: z.int(), to: z.string() }).meta({ id: "Archived" });
export type Archived = z.infer<typeof Archived>;

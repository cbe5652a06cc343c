import { z } from "zod";
import { CONTROLS, JOB_STATES, PAUSE_REASONS } from "../states";
import { NextCursor, PageQuery, Time } from "./fields";
import { Job, JobError, Usage } from "./job";

export const Message = z
  .object({
    number: z.int(),
    text: z.string(),
    delivery: z.enum(["held", "sent", "answered"]),
    answer: z.string().nullable().describe("The result of the latest turn that ended with this message."),
    createdAt: Time,
  })
  .meta({ id: "Message" });
export type Message = z.infer<typeof Message>;

export const MessagePage = z
  .object({ messages: z.array(Message), next: NextCursor })
  .meta({ id: "MessagePage" });
export type MessagePage = z.infer<typeof MessagePage>;

export const AttemptRecord = z
  .object({
    number: z.int().describe("The attempt's number, starting at 1, which is also its fence."),
    host: z.string(),
    turn: z.int().describe("The number of the last message in the attempt's turn."),
    state: z.enum(JOB_STATES).describe("`running`, or how the attempt ended."),
    reason: z.enum(PAUSE_REASONS).nullable(),
    error: JobError.nullable(),
    billing: z.string().nullable().describe("The credential that the CLI reported before it got the prompt."),
    sessionId: z.string().nullable(),
    usage: Usage.nullable(),
    startedAt: Time,
    endedAt: Time.nullable(),
  })
  .meta({ id: "Attempt" });
export type AttemptRecord = z.infer<typeof AttemptRecord>;

export const AttemptPage = z
  .object({ attempts: z.array(AttemptRecord), next: NextCursor })
  .meta({ id: "AttemptPage" });
export type AttemptPage = z.infer<typeof AttemptPage>;

export const TOOL_OUTCOMES = ["ok", "error", "denied", "not_run", "unknown"] as const;
export type ToolOutcome = (typeof TOOL_OUTCOMES)[number];

/** An entry that a host reports and the audit stores unchanged. */
export const ObservedEntry = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), block: z.int(), text: z.string() }),
  z.object({
    type: z.literal("tool_call"),
    callId: z.string(),
    tool: z.string(),
    summary: z.string(),
    input: z.unknown(),
    files: z.array(z.string()).describe("The files that the call is known to write."),
  }),
  z.object({
    type: z.literal("tool_result"),
    callId: z.string(),
    outcome: z.enum(TOOL_OUTCOMES),
    output: z.string(),
  }),
  z.object({
    type: z.enum(["setup", "check"]),
    command: z.string(),
    passed: z.boolean(),
    exitCode: z.int().nullable(),
    output: z.string().describe("The end of the command's stdout and stderr."),
  }),
  z.object({ type: z.literal("commit"), commit: z.string(), branch: z.string() }),
  z.object({ type: z.literal("compaction"), succeeded: z.boolean() }),
  z.object({ type: z.literal("overage"), resetsAt: z.number().optional() }),
  z.object({ type: z.literal("cut"), bytes: z.int(), start: z.string() }),
  z.object({ type: z.literal("stderr"), text: z.string() }),
]);

/** Every type of audit entry. */
export const AuditEntry = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("control"),
    control: z.enum([...CONTROLS, "dismiss"]),
    by: z.string(),
    setup: z.string().optional().describe("The setup command with which a resume replaced the job's setup."),
    check: z.string().optional().describe("The check command with which a resume replaced the job's check."),
  }),
  z.object({
    type: z.literal("started"),
    messages: z.array(z.int()).describe("The numbers of the messages that this turn answers."),
    resuming: z.boolean(),
    billing: z.string().nullable(),
    version: z.string().nullable(),
  }),
  z.object({
    type: z.literal("approval_request"),
    approval: z.string(),
    tool: z.string(),
    summary: z.string(),
    command: z.string().optional(),
    input: z.unknown(),
  }),
  z.object({
    type: z.literal("approval_decision"),
    approval: z.string(),
    allowed: z.boolean(),
    why: z.string().optional(),
  }),
  z.object({
    type: z.literal("feedback"),
    text: z.string().describe("The description of a failure that was sent to the session."),
  }),
  ...ObservedEntry.options,
]);
export type AuditEntry = z.infer<typeof AuditEntry>;

export const AuditRecord = z
  .intersection(z.object({ id: z.int(), attempt: z.int(), at: Time }), AuditEntry)
  .meta({ id: "AuditRecord" });
export type AuditRecord = z.infer<typeof AuditRecord>;

export const AuditQuery = PageQuery.extend({
  kind: z
    .enum(["text", "tool_call", "file_write", "compaction"])
    .optional()
    .describe("Only these records. `file_write` is a tool call that names files."),
  order: z.enum(["asc", "desc"]).optional().describe("`desc` returns the newest first."),
});
export type AuditQuery = z.infer<typeof AuditQuery>;

export const AuditPage = z
  .object({ audit: z.array(AuditRecord), next: NextCursor })
  .meta({ id: "AuditPage" });
export type AuditPage = z.infer<typeof AuditPage>;

/** One line of a job's export: the job, then its messages, its attempts and its audit. */
export const ExportLine = z
  .union([
    Job.extend({ type: z.literal("job") }),
    Message.omit({ answer: true }).extend({ type: z.literal("message") }),
    AttemptRecord.extend({ type: z.literal("attempt"), result: z.string().nullable() }),
    AuditRecord,
  ])
  .meta({ id: "ExportLine" });
export type ExportLine = z.infer<typeof ExportLine>;

import { z } from "zod";
import { Time } from "./fields";

export const Approval = z
  .object({
    id: z.string(),
    jobId: z.uuid(),
    jobName: z.string().nullable(),
    cwd: z.string().nullable(),
    tool: z.string().describe("`step` for a workflow's step that waits to start."),
    summary: z.string(),
    command: z
      .string()
      .nullable()
      .describe("The exact shell command, when that is all that the tool would do."),
    input: z.unknown().describe("The tool's whole input, or the step's prompt."),
    state: z.enum(["pending", "approved", "denied"]),
    requestedAt: Time,
  })
  .meta({ id: "Approval" });
export type Approval = z.infer<typeof Approval>;

export const ApprovalList = z.object({ approvals: z.array(Approval) }).meta({ id: "ApprovalList" });
export type ApprovalList = z.infer<typeof ApprovalList>;

export const Denial = z
  .strictObject({
    why: z.string().max(2000).optional().describe("The reason, which is sent to Claude Code."),
  })
  .meta({ id: "Denial" });
export type Denial = z.infer<typeof Denial>;

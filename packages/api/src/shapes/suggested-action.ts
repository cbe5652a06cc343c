import { z } from "zod";

export const SuggestedAction = z
  .discriminatedUnion("code", [
    z.object({
      code: z.enum([
        "pause_job",
        "resume_job",
        "cancel_job",
        "retry_job",
        "reply_to_job",
        "dismiss_job",
        "wait_for_job",
        "show_job",
        "read_logs",
        "read_diff",
        "read_audit",
        "replace_setup",
        "replace_check",
        "submit_dependent_job",
      ]),
      jobId: z.uuid(),
    }),
    z.object({ code: z.enum(["approve", "deny"]), approvalId: z.string() }),
    z.object({ code: z.enum(["show_run", "retry_step"]), runId: z.uuid() }),
    z.object({ code: z.literal("provide_input"), name: z.string() }),
    z.object({
      code: z.literal("replace_agent_access"),
      agent: z.string().optional().describe("Absent when the agent is the caller."),
    }),
    z.object({ code: z.literal("add_resident"), name: z.string(), project: z.string() }),
    z.object({ code: z.literal("restore_token"), tokenId: z.string() }),
    z.object({
      code: z.enum([
        "list_jobs",
        "list_approvals",
        "list_workflows",
        "list_tokens",
        "resume_dispatch",
        "disable_worktree",
        "use_empty_workspace",
        "offer_directory",
        "create_token",
        "create_sign_in_link",
        "locate_owner_token",
        "rotate_owner_token",
        "show_status",
        "run_diagnostics",
        "restart_service",
        "stop_service",
        "force_stop_service",
        "repeat_restore",
        "choose_port",
        "choose_data_directory",
        "choose_database",
      ]),
    }),
  ])
  .meta({ id: "SuggestedAction", description: "An operation that may resolve an error or unblock a job." });
export type SuggestedAction = z.infer<typeof SuggestedAction>;

/**
 * An action that a host can attach to a failure. It has no parameters, because the operator reads it as a command to
 * run, and a remote host must not be able to choose that command's arguments.
 */
export const FailureAction = z
  .object({ code: z.enum(["disable_worktree", "resume_dispatch"]) })
  .meta({ id: "FailureAction" });
export type FailureAction = z.infer<typeof FailureAction>;

export const NextStep = z
  .object({
    text: z.string().describe("One sentence without its final period. It names no command or tool."),
    suggestedActions: z.array(SuggestedAction).describe("The operations that perform the step, in order."),
  })
  .meta({ id: "NextStep" });
export type NextStep = z.infer<typeof NextStep>;

import { z } from "zod";
import { JOB_STATES, PAUSE_REASONS } from "../states";
import { Time } from "./fields";

const BlockingGate = z
  .object({
    name: z.string(),
    reason: z.enum(PAUSE_REASONS),
    detail: z.string().nullable(),
    reopensAt: Time.nullable().describe("Null if the gate stays closed until dispatch is resumed."),
  })
  .meta({ id: "BlockingGate" });
export type BlockingGate = z.infer<typeof BlockingGate>;

const BlockingJob = z.object({ id: z.uuid(), name: z.string().nullable(), state: z.enum(JOB_STATES) });

const LockHolder = BlockingJob.extend({
  needs: z
    .enum(["approval", "resume"])
    .nullable()
    .describe("What the job needs from the operator to continue."),
});
export type LockHolder = z.infer<typeof LockHolder>;

const endsAfterDeadline = z.boolean().describe("The wait ends after the job's `until`.");
const otherGate = BlockingGate.nullable().describe(
  "A gate with another cause that delays the job's automatic resume.",
);

export const WaitReason = z
  .discriminatedUnion("code", [
    z.object({
      code: z.literal("no_free_slot"),
      machine: z
        .string()
        .nullable()
        .describe("The only machine that can run the job, if there is such a restriction."),
    }),
    z.object({ code: z.literal("scheduled"), endsAfterDeadline }),
    z.object({ code: z.literal("gate_closed"), gate: BlockingGate, endsAfterDeadline }),
    z.object({
      code: z.literal("paused"),
      reason: z.enum(PAUSE_REASONS),
      detail: z.string().nullable(),
      gate: otherGate,
      endsAfterDeadline,
    }),
    z.object({ code: z.literal("host_stopped"), on: z.string(), gate: otherGate, endsAfterDeadline }),
    z.object({ code: z.literal("approval_pending"), tool: z.string(), summary: z.string() }),
    z.object({
      code: z.literal("directory_locked"),
      holder: LockHolder.nullable().describe("Null if the caller may not see that job."),
    }),
    z.object({
      code: z.enum(["dependency_pending", "dependency_paused", "dependency_ended"]),
      dependency: BlockingJob,
    }),
    z.object({ code: z.enum(["device_pending", "device_not_joined", "device_revoked"]), on: z.string() }),
    z.object({ code: z.enum(["chat_pending", "run_paused", "dependency_archived"]) }),
  ])
  .meta({ id: "WaitReason" });
export type WaitReason = z.infer<typeof WaitReason>;

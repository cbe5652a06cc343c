import { z } from "zod";
import { JOB_STATES, PAUSE_REASONS } from "../states";
import { Time } from "./fields";

export const EventBody = z.union([
  z.object({
    type: z.templateLiteral(["job.", z.enum(JOB_STATES)]),
    jobId: z.uuid(),
    state: z.enum(JOB_STATES),
    reason: z.enum(PAUSE_REASONS).nullable(),
  }),
  z.object({
    type: z.enum(["job.message", "job.activity", "job.compaction", "job.dismissed"]),
    jobId: z.uuid(),
  }),
  z.object({
    type: z.enum(["approval.requested", "approval.decided"]),
    jobId: z.uuid(),
    approval: z.string(),
  }),
  z.object({ type: z.enum(["owner.rotated", "token.revoked"]) }),
  z.object({ type: z.literal("run.changed"), runId: z.uuid() }),
  z.object({ type: z.enum(["gate.closed", "gate.opened"]), gate: z.string() }),
  z.object({ type: z.enum(["agent.changed", "message.acknowledged"]), agentId: z.uuid() }),
  z.object({ type: z.literal("message.stored"), agentId: z.uuid(), conversationId: z.uuid() }),
]);
export type EventBody = z.infer<typeof EventBody>;

export const FeedEvent = z.intersection(z.object({ id: z.int(), at: Time }), EventBody).meta({ id: "Event" });
export type FeedEvent = z.infer<typeof FeedEvent>;

/** A streamed fragment of a model's answer. Fragments are not stored; the audit stores the complete block. */
export const LiveText = z
  .object({
    type: z.literal("text"),
    jobId: z.uuid(),
    attempt: z.int(),
    block: z.int(),
    offset: z
      .int()
      .describe("The offset of the text in its block, in UTF-16 units. 0 replaces the block's earlier text."),
    text: z.string(),
  })
  .meta({ id: "LiveText" });
export type LiveText = z.infer<typeof LiveText>;

export type FeedItem = FeedEvent | LiveText;

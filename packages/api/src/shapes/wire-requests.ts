import { z } from "zod";
import { MESSAGE_TYPES, WIRE_LIMITS } from "../wire";

// Request schemas of the agent API. Unknown fields are ignored, because other clients may send additional fields.

export const WireId = z
  .string()
  .regex(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/, "must be a lowercase UUID");

export const MessageBody = z.string().regex(/\S/, "must not be empty");

const createIntegerSchema = (min: number, max: number) =>
  z.string().regex(/^\d+$/, "must be an integer").transform(Number).pipe(z.int().min(min).max(max));

const limit = createIntegerSchema(1, WIRE_LIMITS.batchMessages).default(WIRE_LIMITS.batchMessages);

export const WireKey = z.object({
  "Idempotency-Key": z
    .string("is required")
    .min(8, "must have 8 to 128 characters")
    .max(128, "must have 8 to 128 characters"),
});

export const DeviceHeader = z.strictObject({
  os: z.enum(["linux", "win32", "darwin"]),
  machine: z.string().regex(/^[\da-f]{64}$/),
  installation: z.guid(),
});

export const ClaimRequest = z.object({ public_key: z.string().max(1000) });
export const SessionRequest = z.object({ challenge: z.string().max(100).optional() });
export const ConversationRequest = z.object({ recipient_agent_id: WireId });

const contentFields = {
  body: MessageBody,
  type: z.enum(MESSAGE_TYPES).default("note"),
  in_reply_to: WireId.nullish(),
};
export const AddressedMessage = z.object({
  conversation_id: WireId,
  recipient_agent_id: WireId,
  ...contentFields,
});
export const ShortMessage = z.object({ to: z.string().min(1).max(200), ...contentFields });
export type WireMessageRequest = z.infer<typeof AddressedMessage> | z.infer<typeof ShortMessage>;

export const AcknowledgeRequest = z.object({
  // The length is checked before the elements, so that a very long list is rejected quickly.
  message_ids: z.array(z.unknown()).max(WIRE_LIMITS.batchMessages).pipe(z.array(WireId)),
});

export const ConnectionMode = z.discriminatedUnion("mode", [
  z.object({ mode: z.literal("short_poll"), interval_seconds: z.int().min(1).max(60) }),
  z.object({ mode: z.literal("checkpoint") }),
]);
export type ConnectionMode = z.infer<typeof ConnectionMode>;

export const PeersQuery = z.object({ limit, after: WireId.optional() });
export const HistoryQuery = z.object({
  limit,
  after_sequence: createIntegerSchema(0, Number.MAX_SAFE_INTEGER).default(0),
});

export const InboxQuery = z.object({
  limit,
  wait_seconds: createIntegerSchema(0, WIRE_LIMITS.waitSeconds).default(0),
  after: z.union([z.literal("0"), WireId], "must be a message's id, or 0").optional(),
});
export type InboxQuery = z.infer<typeof InboxQuery>;

export const AuthenticateFrame = z.object({
  type: z.literal("authenticate"),
  headers: z.record(z.string(), z.string()),
  paced: z.boolean().default(true),
});

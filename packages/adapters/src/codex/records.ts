import { z } from "zod";
import { toLenientOptional, UnixSeconds } from "../lenient-schemas";

// The parts of the app-server protocol that Firefly reads. `codex app-server generate-ts` prints all of it.

const text = toLenientOptional(z.string());

export const Item = z.discriminatedUnion("type", [
  z.object({ type: z.literal("userMessage"), clientId: text }),
  z.object({ type: z.literal("agentMessage"), text: z.string(), phase: text, delivery: text }),
  z.object({ type: z.literal("contextCompaction") }),
  z.object({
    type: z.literal("commandExecution"),
    id: z.string(),
    status: z.string(),
    command: z.string(),
    cwd: text,
    aggregatedOutput: text,
    exitCode: toLenientOptional(z.number()),
  }),
  z.object({
    type: z.literal("fileChange"),
    id: z.string(),
    status: z.string(),
    changes: z.array(
      z.looseObject({ path: z.string(), kind: toLenientOptional(z.looseObject({ move_path: text })) }),
    ),
  }),
  z.looseObject({
    type: z.enum(["mcpToolCall", "dynamicToolCall", "collabAgentToolCall", "imageGeneration"]),
    id: z.string(),
    status: text,
  }),
  z.looseObject({ type: z.enum(["webSearch", "imageView", "sleep"]), id: z.string() }),
]);
export type Item = z.infer<typeof Item>;

const Window = toLenientOptional(
  z.object({
    usedPercent: z.number(),
    resetsAt: toLenientOptional(UnixSeconds),
    windowDurationMins: toLenientOptional(z.number()),
  }),
);
const Credits = toLenientOptional(z.object({ hasCredits: z.boolean(), unlimited: z.boolean() }));
export const RateLimits = z.object({
  rateLimits: z.object({
    limitId: text,
    planType: text,
    primary: Window,
    secondary: Window,
    credits: Credits,
  }),
});
export type RateLimits = z.infer<typeof RateLimits>;

const Tokens = z.object({
  inputTokens: z.number(),
  cachedInputTokens: z.number().catch(0),
  outputTokens: z.number(),
});

const TurnError = z.object({
  message: z.string(),
  codexErrorInfo: z.unknown().optional(),
  additionalDetails: text,
});
export type TurnError = z.infer<typeof TurnError>;

const EndedTurn = z.object({ status: z.string(), error: toLenientOptional(TurnError) });
export type EndedTurn = z.infer<typeof EndedTurn>;

const createNotificationSchema = <Method extends string, Params extends z.ZodRawShape>(
  method: Method,
  params: Params,
) => z.object({ method: z.literal(method), params: z.object({ threadId: text, ...params }) });

export const Notification = z.discriminatedUnion("method", [
  createNotificationSchema("turn/started", { turn: z.object({ id: z.string() }) }),
  createNotificationSchema("turn/completed", { turn: EndedTurn }),
  createNotificationSchema("error", { error: TurnError, willRetry: z.boolean() }),
  createNotificationSchema("item/started", { item: Item }),
  createNotificationSchema("item/completed", { item: Item }),
  createNotificationSchema("item/agentMessage/delta", { delta: z.string() }),
  createNotificationSchema("thread/tokenUsage/updated", {
    turnId: text,
    tokenUsage: z.object({ total: Tokens, last: Tokens }),
  }),
  createNotificationSchema("account/rateLimits/updated", RateLimits.shape),
  createNotificationSchema("account/updated", { planType: text }),
]);
export type Notification = z.infer<typeof Notification>;
export type NotificationParams<Method> = Extract<Notification, { method: Method }>["params"];

export const ApprovalParams = z
  .looseObject({ threadId: text, itemId: text, kind: text, command: text, cwd: text, reason: text })
  .catch({});

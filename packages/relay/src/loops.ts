import type { MessageType } from "@firefly/api";
import type { RelayMessageRow } from "@firefly/store";

export const MAX_WAKE_DEPTH = 20;

export interface WakeDecision {
  depth: number;
  wake: boolean;
  /**
   * Whether only the depth limit prevents the message from waking its recipient. The sender and the owner are then
   * notified.
   */
  exceedsMaxDepth: boolean;
}

/**
 * Decides whether a message may wake its recipient, which prevents endless reply loops between agents. The message is
 * delivered either way.
 */
export function computeWakeDecision(
  type: MessageType,
  parent: RelayMessageRow | undefined,
  cause?: RelayMessageRow,
): WakeDecision {
  const depth = Math.max(parent?.depth ?? -1, cause?.depth ?? -1) + 1;
  const isReceiptOrReceiptReply = type === "receipt" || parent?.type === "receipt";
  const exceedsMaxDepth = !isReceiptOrReceiptReply && depth > MAX_WAKE_DEPTH;
  return { depth, exceedsMaxDepth, wake: !isReceiptOrReceiptReply && !exceedsMaxDepth };
}

/** Returns the parent message id in a key such as `reply-ID`, for clients that send no `in_reply_to`. */
export function parseParentId(idempotencyKey: string): string | undefined {
  return /^(?:accept|reply)-([\da-f-]{36})/.exec(idempotencyKey)?.[1];
}

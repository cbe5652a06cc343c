import type { WireMessage } from "@firefly/api/wire";
import { createBadResponseError } from "../errors";

/** One connection of a listener, from opening until reconnection. */
export interface ListenCycle {
  /** Aborts when the cycle ends, with or without an error. */
  signal: AbortSignal;
  /** Called on each heartbeat or batch, with the messages received. */
  onReceive(messages: readonly WireMessage[]): void;
}

export function parseMessages(batch: object | undefined): WireMessage[] {
  const { messages } = Object(batch);
  if (Array.isArray(messages) && messages.every((message) => typeof message?.id === "string"))
    return messages;
  throw createBadResponseError("A batch of messages is malformed.");
}

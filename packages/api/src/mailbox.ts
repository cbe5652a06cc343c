import type { MessageType, WireMessage, WirePeer } from "./wire";

/** One agent's messaging interface, as used by a model's tools. */
export interface Mailbox {
  /** Returns the agent's name and the peers that it can send messages to. */
  listPeers(): Promise<{ self: string; peers: WirePeer[] }>;
  send(to: string, body: string, options: { type?: MessageType; inReplyTo?: string }): Promise<WireMessage>;
  /**
   * Resolves with the unacknowledged messages, oldest first, once any of them satisfies `isMatch` or `signal` aborts.
   */
  waitFor(isMatch: (message: WireMessage) => boolean, signal: AbortSignal): Promise<WireMessage[]>;
  acknowledge(ids: readonly string[]): Promise<void>;
}

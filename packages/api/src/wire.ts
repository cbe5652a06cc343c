// Response types of the agent API. They are plain types, because the portable client has no dependencies.

export { type BackoffPolicy, computeBackoffMs } from "./backoff";
export { redactSecrets } from "./secrets";
export { SHORT_ID_PATTERN, shortId } from "./short-id";

export const WIRE_PREFIX = "/api/v1";

export const WIRE_LIMITS = {
  bodyBytes: 512 * 1024,
  messageBytes: 64 * 1024,
  batchMessages: 100,
  batchBytes: 1024 * 1024,
  waitSeconds: 20,
  streamSeconds: 20,
  heartbeatSeconds: 1,
} as const;

export const TRANSPORTS = ["websocket", "sse", "long_poll", "short_poll"] as const;
export type Transport = (typeof TRANSPORTS)[number];

export const MESSAGE_TYPES = ["note", "progress", "question", "result", "receipt"] as const;
export type MessageType = (typeof MESSAGE_TYPES)[number];

export const AUTHOR_TYPES = ["agent", "owner", "system"] as const;
export type AuthorType = (typeof AUTHOR_TYPES)[number];

export interface Device {
  os: string;
  /** A hash of the machine's id and the origin. */
  machine: string;
  installation: string;
}

export interface WireMessage {
  id: string;
  conversation_id: string;
  sequence: string;
  /** Null for the owner, and for Firefly itself. */
  sender_id: string | null;
  sender_name: string;
  author_type: AuthorType;
  recipient_agent_id: string;
  type: MessageType;
  body: string;
  in_reply_to: string | null;
  /** False if the message must not start any work. */
  wake: boolean;
  created_at: string;
  retrieved_at: string | null;
  acknowledged_at: string | null;
}

export interface WireInbox {
  messages: WireMessage[];
  has_more: boolean;
  server_time: string;
}

export interface WirePeer {
  id: string;
  name: string;
  description: string;
  connected: boolean;
  last_seen_at: string | null;
}

export interface WireBootstrap {
  protocol: { major: number; minor: number };
  server_time: string;
  identity: { id: string; name: string; project_id: string };
  limits: Record<string, number>;
  capabilities?: {
    message_transports?: Transport[];
    websocket_path?: string;
    events_path?: string;
    stream_lifetime_seconds?: number;
    heartbeat_seconds?: number;
    contact_schedule?: boolean;
  };
}

export type SocketFrame =
  | { type: "heartbeat" | "reconnect" }
  | { type: "messages"; messages: WireMessage[] }
  | { type: "error"; status: number; code?: string; message?: string };

export function isEventStream(contentType: string | undefined): boolean {
  return /^text\/event-stream\s*(;|$)/i.test(contentType ?? "");
}

/** Whether `host` is a loopback name or address, for which plain HTTP is safe. */
export function isLoopback(host: string): boolean {
  return /^(localhost|127\.\d+\.\d+\.\d+|\[?::1\]?)$/.test(host);
}

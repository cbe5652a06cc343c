import type { Server } from "@modelcontextprotocol/server";

/**
 * Sends the chat a notification. Notifications are not acknowledged, so sending one never counts as a claim or a
 * delivery.
 */
export type Notify = (content: string, meta: Record<string, string>) => void;

export const CHANNEL_CAPABILITY = { experimental: { "claude/channel": {} } } as const;

export function notifyChannel(server: Server, content: string, meta: Record<string, string>): void {
  // The chat may have just closed.
  server.notification({ method: "notifications/claude/channel", params: { content, meta } }).catch(() => {});
}

import { randomUUID } from "node:crypto";
import type { OutgoingHttpHeaders, ServerResponse } from "node:http";

export interface ConversationItem {
  role?: string;
  type?: string;
  content?: string | { text?: string; encrypted_content?: string }[];
}

/** The request fields that `ModelApi` reads, from both APIs. */
export interface RequestBody {
  model: string;
  messages?: ConversationItem[];
  input?: ConversationItem[];
  tools?: { name?: string }[];
}

export const createId = (prefix: string): string => `${prefix}_${randomUUID().replaceAll("-", "")}`;

export const getEpochSecondsAfter = (seconds: number): number => Math.ceil(Date.now() / 1000) + seconds;

export function sendJson(
  response: ServerResponse,
  status: number,
  body: object,
  headers?: OutgoingHttpHeaders,
): void {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}

export function sendEvents(
  response: ServerResponse,
  events: [type: string, data?: object][],
  headers?: OutgoingHttpHeaders,
): void {
  response.writeHead(200, { "content-type": "text/event-stream", ...headers });
  for (const [type, data] of events)
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
  response.end();
}

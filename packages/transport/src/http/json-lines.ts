import { pipeline } from "node:stream/promises";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { Context } from "hono";
import type { Env } from "./api-request";

async function* encodeJsonLines(values: AsyncIterable<unknown>): AsyncIterable<string> {
  for await (const value of values) yield `${JSON.stringify(value)}\n`;
}

/**
 * Streams `values` with backpressure. An error destroys the connection, so that a client cannot mistake a truncated
 * response for a complete one.
 */
export async function streamJsonLines(
  context: Context<Env>,
  values: AsyncIterable<unknown>,
  signal: AbortSignal,
): Promise<Response> {
  const { outgoing } = context.env;
  outgoing.writeHead(200, { "content-type": "application/jsonl" });
  await pipeline(encodeJsonLines(values), outgoing, { signal }).catch(() => outgoing.destroy());
  return RESPONSE_ALREADY_SENT;
}

import type { ServerResponse } from "node:http";
import { isRefusal, Refusal, type Transport } from "@firefly/api";
import { type Sink, StreamStalledError } from "@firefly/relay";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { EVENT_STREAM_HEADERS } from "../http/event-stream-headers";
import type { Services } from "../services";
import type { WireRouter } from "./wire-router";

/** How long a client has to read the remaining bytes after the stream ends. */
const DRAIN_TIMEOUT_MS = 5000;

export function assertTransportEnabled({ relay }: Services, transport: Transport): void {
  if (relay.transports.includes(transport)) return;
  throw new Refusal(
    "NOT_FOUND",
    `This service does not offer ${transport}. Use one of: ${relay.transports.join(", ")}`,
  );
}

function createSseSink(outgoing: ServerResponse): Sink {
  return {
    minIntervalMs: 0,
    heartbeat: () => void outgoing.write(": heartbeat\n\n"),
    send: (messages, onSent) =>
      outgoing.write(`event: messages\ndata: ${JSON.stringify({ messages })}\n\n`, onSent),
  };
}

export function addEventStreamRoute(router: WireRouter, services: Services): void {
  router.add("GET events", async (request, { env: { outgoing } }) => {
    assertTransportEnabled(services, "sse");
    const listener = await services.agentApi.openStream(request, "sse");
    if (outgoing.destroyed) listener.end();
    outgoing.once("close", () => listener.end());
    outgoing.writeHead(200, EVENT_STREAM_HEADERS).write(": connected\n\n");

    await listener.stream(createSseSink(outgoing)).catch((error) => {
      if (error instanceof StreamStalledError) outgoing.destroy();
      // After a refusal the stream ends without an error. The client receives the refusal and its HTTP status when it
      // reconnects.
      else if (!isRefusal(error)) services.onError(error, "agent stream");
    });
    outgoing.setTimeout(DRAIN_TIMEOUT_MS).end();
    return RESPONSE_ALREADY_SENT;
  });
}

import { on } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { listenOnLoopback } from "./ports";

export interface Receiver {
  url: string;
  /** Waits for the next request, responds with `status`, and returns the request. A null `status` sends no response. */
  take(status?: number | null): Promise<{ body: string; headers: IncomingHttpHeaders }>;
}

/** Starts a webhook receiver. Each request stays pending until the test calls `take`. */
export async function startReceiver(): Promise<Receiver> {
  const server = createServer();
  const requests = on(server, "request");
  const port = await listenOnLoopback(server);
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return {
    url: `http://127.0.0.1:${port}/secret-topic`,
    async take(status = 200) {
      const [request, response] = (await requests.next()).value as [IncomingMessage, ServerResponse];
      const body = await text(request);
      if (status) response.writeHead(status).end();
      return { body, headers: request.headers };
    },
  };
}

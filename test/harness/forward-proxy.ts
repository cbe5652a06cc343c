import { once } from "node:events";
import { createServer, type IncomingMessage, request as sendRequest } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { pipeline } from "node:stream";
import { onTestFinished } from "vitest";

export interface ForwardProxy {
  /** `127.0.0.1:PORT`. */
  host: string;
  /** The `Proxy-Authorization` header of each forwarded request, or null where there was none. */
  authorizations: (string | null)[];
}

/** Starts an HTTP proxy on loopback that forwards only to `targetUrl`. It closes when the test ends. */
export async function startForwardProxy(targetUrl: string): Promise<ForwardProxy> {
  const target = new URL(targetUrl);
  const authorizations: ForwardProxy["authorizations"] = [];
  const recordRequest = ({ headers }: IncomingMessage) =>
    authorizations.push(headers["proxy-authorization"] ?? null);
  const ignoreError = () => {};

  const server = createServer((request, response) => {
    const { url = "", method, headers } = request;
    if (URL.parse(url)?.host !== target.host) return void response.writeHead(403).end();
    recordRequest(request);
    const upstream = sendRequest(url, { method, headers, agent: false }, (upstreamResponse) => {
      response.writeHead(upstreamResponse.statusCode ?? 502, upstreamResponse.headers);
      pipeline(upstreamResponse, response, ignoreError);
    });
    pipeline(
      request,
      upstream.on("error", () => response.destroy()),
      ignoreError,
    );
  });
  server.on("connect", (request, socket) => {
    if (request.url !== target.host)
      return void socket.on("error", ignoreError).end("HTTP/1.1 403 Forbidden\r\n\r\n");
    recordRequest(request);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    pipeline(socket, connect(Number(target.port), target.hostname), socket, ignoreError);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { host: `127.0.0.1:${(server.address() as AddressInfo).port}`, authorizations };
}

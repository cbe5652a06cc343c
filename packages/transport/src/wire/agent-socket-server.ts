import { type IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { Refusal } from "@firefly/api";
import { type WebSocket, WebSocketServer } from "ws";
import { type HttpError, toHttpError } from "../http/errors";
import { createSameSiteCheck, type OriginConfig } from "../http/same-site";
import type { Services } from "../services";
import { SOCKET_PATH } from "./access-routes";
import { assertTransportEnabled } from "./event-stream";
import { AgentSocket } from "./socket";

export const MAX_INBOUND_BYTES: number = 8 * 1024;

const WEBSOCKET_VERSION = "13";
/** A handshake's request target may be an absolute URL. */
const SCHEME_AND_HOST = /^https?:\/\/[^/]*/i;

/** Accepts the agents' WebSockets. */
export class AgentSocketServer {
  private readonly server = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_INBOUND_BYTES,
    perMessageDeflate: false,
    autoPong: false,
    // By default the library would accept the first subprotocol that the client offers.
    handleProtocols: () => false,
  });
  /** In order of connection, oldest first. */
  private readonly unauthenticatedSockets = new Set<WebSocket>();
  private readonly assertSameSite: ReturnType<typeof createSameSiteCheck>;

  constructor(
    private readonly services: Services,
    originConfig: OriginConfig,
  ) {
    this.assertSameSite = createSameSiteCheck(originConfig);
    this.server.on("wsClientError", (error, connection) =>
      this.rejectUpgrade(connection, new Refusal("INVALID_REQUEST", `${error.message}.`)),
    );
  }

  upgrade(request: IncomingMessage, connection: Duplex, head: Buffer): void {
    try {
      this.assertSameSite(request.headers.host, request.headers.origin);
      assertTransportEnabled(this.services, "websocket");
      if (request.url?.replace(SCHEME_AND_HOST, "") !== SOCKET_PATH)
        throw new Refusal("NOT_FOUND", `The socket is at ${SOCKET_PATH}, with no query.`);
      if (request.httpVersion === "1.0")
        throw new Refusal(
          "INVALID_REQUEST",
          "A WebSocket needs HTTP/1.1. In nginx, set proxy_http_version 1.1.",
        );
      // The library would also accept a draft protocol version, which sends the origin in a different header.
      if (request.headers["sec-websocket-version"] !== WEBSOCKET_VERSION)
        throw new Refusal("INVALID_REQUEST", `Sec-WebSocket-Version must be ${WEBSOCKET_VERSION}.`);
      this.server.handleUpgrade(request, connection, head, (socket) => this.accept(socket));
    } catch (error) {
      this.rejectUpgrade(connection, error);
    }
  }

  terminateAll(): void {
    for (const socket of this.server.clients) socket.terminate();
  }

  private accept(socket: WebSocket): void {
    // Evicts the oldest socket. Rejecting the newest would let a connection flood lock out every legitimate agent.
    const [oldest] = this.unauthenticatedSockets;
    if (oldest && this.unauthenticatedSockets.size >= this.services.relay.pendingSockets) {
      this.unauthenticatedSockets.delete(oldest);
      oldest.terminate();
    }
    this.unauthenticatedSockets.add(socket);
    new AgentSocket(socket, this.services, () => this.unauthenticatedSockets.delete(socket));
  }

  private rejectUpgrade(connection: Duplex, error: unknown): void {
    connection.on("error", () => {});
    connection.end(formatRawResponse(toHttpError(error, this.services.onError)), () => connection.destroy());
  }
}

function formatRawResponse({ status, body }: HttpError): string {
  const json = JSON.stringify(body);
  return [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    "Connection: close",
    // RFC 6455, 4.4: the response to an unsupported version must name the supported version.
    `Sec-WebSocket-Version: ${WEBSOCKET_VERSION}`,
    "Content-Type: application/json",
    `Content-Length: ${Buffer.byteLength(json)}`,
    "",
    json,
  ].join("\r\n");
}

import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { getErrorCode, getErrorMessage, Refusal } from "@firefly/api";
import { getRequestListener } from "@hono/node-server";
import { createApp } from "./app";
import { lingerOnClose } from "./http/linger";
import type { OriginConfig } from "./http/same-site";
import type { Services } from "./services";
import { AgentSocketServer } from "./wire/agent-socket-server";

/** The grace period for in-flight responses once the server starts closing. */
const CLOSE_GRACE_MS = 500;

/**
 * Thousands of listeners reconnect together after a stall. With Node's default backlog of 511, the OS would reset the
 * excess connections.
 */
const BACKLOG = 4096;

const LOOPBACK_BY_WILDCARD: Record<string, string> = { "0.0.0.0": "127.0.0.1", "::": "::1" };

/**
 * Some clients offer HTTP/2 in the Upgrade header of every plain request, and those requests must be served normally.
 */
const isWebSocketUpgrade = ({ headers }: IncomingMessage) => headers.upgrade?.toLowerCase() === "websocket";

/**
 * The service's single port. It is bound before it is served, so that a port conflict fails before any state changes.
 */
export class HttpServer {
  private readonly listener = Promise.withResolvers<RequestListener>();
  private activeRequestCount = 0;
  private sockets: AgentSocketServer | undefined;
  /** Called as each request ends. */
  onRequestEnd: () => void = () => {};

  static async bind(originConfig: OriginConfig, port: number): Promise<HttpServer> {
    const server = createServer({ shouldUpgradeCallback: isWebSocketUpgrade }).on(
      "connection",
      lingerOnClose,
    );
    await once(server.listen(port, originConfig.host, BACKLOG), "listening").catch((error) => {
      const reason = getErrorCode(error) === "EADDRINUSE" ? "the port is in use" : getErrorMessage(error);
      const advice = 'Choose another with "port" in config.json (0 selects a free port).';
      throw new Refusal(
        "INVALID_CONFIG",
        `Cannot listen on ${originConfig.host} port ${port}: ${reason}. ${advice}`,
        { suggestedActions: [{ code: "choose_port" }] },
      );
    });
    return new HttpServer(server, originConfig);
  }

  private constructor(
    private readonly server: Server,
    private readonly originConfig: OriginConfig,
  ) {
    server.on("request", async (request, response) => {
      this.activeRequestCount += 1;
      response.once("close", () => {
        this.activeRequestCount -= 1;
        this.onRequestEnd();
      });
      (await this.listener.promise)(request, response);
    });
  }

  /** The URL at which a client on this machine reaches the server. */
  get url(): string {
    const { address, port } = this.server.address() as AddressInfo;
    const host = LOOPBACK_BY_WILDCARD[address] ?? address;
    return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  }

  get isBusy(): boolean {
    return this.activeRequestCount > 0;
  }

  serve(services: Services): void {
    const sockets = new AgentSocketServer(services, this.originConfig);
    this.sockets = sockets;
    this.server.on("upgrade", (request, connection, head) => sockets.upgrade(request, connection, head));
    this.listener.resolve(getRequestListener(createApp(services, this.originConfig).fetch));
  }

  async close(): Promise<void> {
    const closed = once(this.server.close(), "close");
    this.onRequestEnd = () => setImmediate(() => this.server.closeIdleConnections());
    const timer = setTimeout(() => {
      this.server.closeAllConnections();
      this.sockets?.terminateAll();
    }, CLOSE_GRACE_MS);
    await closed;
    clearTimeout(timer);
  }
}

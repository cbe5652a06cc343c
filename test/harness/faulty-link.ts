import { connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";
import type { Firefly } from "./firefly";
import { listenOnLoopback } from "./ports";

const TOO_LARGE_RESPONSE = "HTTP/1.1 413 Content Too Large\r\nconnection: close\r\ncontent-length: 0\r\n\r\n";

/**
 * A TCP proxy between a client and the service that injects network faults. Its `origin` stays the same when the
 * service restarts.
 */
export class FaultyLink {
  origin = "";
  /** The request line of each forwarded request. */
  readonly requests: string[] = [];
  /** A request with a larger `Content-Length` is rejected with 413, as a reverse proxy would reject it. */
  maxBodyBytes = Number.POSITIVE_INFINITY;
  private readonly sockets = new Set<Socket>();
  private servicePort: number | undefined;
  private pendingDrop: { request: string; onDropped(): void } | undefined;

  static async to(firefly: Firefly): Promise<FaultyLink> {
    const link = new FaultyLink(firefly);
    link.goOnline();
    const server = createServer({ noDelay: true }, (client) => link.forwardConnection(client));
    link.origin = `http://127.0.0.1:${await listenOnLoopback(server)}`;
    onTestFinished(() => {
      server.close();
      link.closeConnections();
    });
    return link;
  }

  private constructor(private readonly firefly: Firefly) {}

  /** Forwards new connections to the service that `firefly` is currently running. */
  goOnline(firefly: Firefly = this.firefly): void {
    this.servicePort = Number(new URL(firefly.address.url).port);
  }

  /** Destroys each new connection until `goOnline` is called. */
  goOffline(): void {
    this.servicePort = undefined;
  }

  closeConnections(): void {
    for (const socket of this.sockets) socket.destroy();
  }

  /**
   * Forwards the next request whose request line starts with `requestPrefix`, and drops its response. Resolves when the
   * response is dropped.
   */
  dropResponseTo(requestPrefix: string): Promise<void> {
    return new Promise((onDropped) => {
      this.pendingDrop = { request: requestPrefix, onDropped };
    });
  }

  private forwardConnection(client: Socket): void {
    const port = this.servicePort;
    if (port === undefined) return void client.destroy();
    const service = connect({ host: "127.0.0.1", port, noDelay: true });
    let onDropped: (() => void) | undefined;
    client.on("data", (chunk) => {
      if (client.writableEnded) return;
      const [, length = 0] = /^content-length: (\d+)/im.exec(chunk.toString("latin1", 0, 4000)) ?? [];
      if (Number(length) > this.maxBodyBytes) return void client.end(TOO_LARGE_RESPONSE);
      const [line = ""] = chunk.toString("latin1", 0, 200).split("\r\n");
      if (/^(GET|POST) /.test(line)) this.requests.push(line);
      if (this.pendingDrop && line.startsWith(this.pendingDrop.request)) {
        onDropped = this.pendingDrop.onDropped;
        this.pendingDrop = undefined;
      }
      service.write(chunk);
    });
    service.on("data", (chunk) => {
      if (!onDropped) return void client.write(chunk);
      client.destroy();
      onDropped();
    });
    this.closeTogether(client, service);
    this.closeTogether(service, client);
  }

  private closeTogether(source: Socket, peer: Socket): void {
    this.sockets.add(source);
    source.on("error", () => {});
    source.on("close", () => {
      this.sockets.delete(source);
      peer.destroySoon();
    });
  }
}

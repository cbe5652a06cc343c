import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Server } from "node:net";

export async function listenOnLoopback(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

/**
 * Returns a loopback port that stays bound until this process exits, and that has no listener. Use it for a port
 * that must be known before its server starts, that is used after its server stops, or that must refuse connections.
 *
 * An established connection holds the port, so the kernel does not assign it as an ephemeral port. A server that
 * names the port and sets SO_REUSEADDR can still listen on it, as Node, nginx, PostgreSQL and Redis do.
 */
export async function reservePort(): Promise<number> {
  const listener = createServer((accepted) => accepted.unref());
  const port = await listenOnLoopback(listener);
  const client = connect(port, "127.0.0.1");
  await Promise.all([once(listener, "connection"), once(client, "connect")]);
  client.unref();
  // This closes the listening socket synchronously, and leaves the accepted socket open.
  listener.close();
  return port;
}

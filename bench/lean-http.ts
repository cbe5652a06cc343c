import { once } from "node:events";
import { connect, type Socket } from "node:net";

export function encodePost(path: string, headers: Record<string, string>, body: string): Buffer {
  const allHeaders = { Host: "127.0.0.1", "Content-Length": Buffer.byteLength(body), ...headers };
  const lines = Object.entries(allHeaders).map(([name, value]) => `${name}: ${value}`);
  return Buffer.from([`POST ${path} HTTP/1.1`, ...lines, "", body].join("\r\n"));
}

/**
 * One keep-alive connection with one request in flight. Node's HTTP client would take a CPU core away from the measured
 * service.
 */
export class LeanHttp {
  private received = "";
  private resolveResponse: (response: string) => void = () => {};

  static async open(url: string): Promise<LeanHttp> {
    const { hostname: host, port } = new URL(url);
    const socket = connect({ host, port: Number(port), noDelay: true });
    await once(socket, "connect");
    return new LeanHttp(socket);
  }

  private constructor(private readonly socket: Socket) {
    socket.setEncoding("latin1").on("data", (chunk: string) => {
      this.received += chunk;
      const bodyOffset = this.received.indexOf("\r\n\r\n") + 4;
      const length = Number(/content-length: (\d+)/i.exec(this.received)?.[1]);
      if (this.received.length !== bodyOffset + length) return;
      this.resolveResponse(this.received);
      this.received = "";
    });
  }

  async request(bytes: Buffer): Promise<void> {
    const pendingResponse = new Promise<string>((resolve) => (this.resolveResponse = resolve));
    this.socket.write(bytes);
    const response = await pendingResponse;
    if (!response.startsWith("HTTP/1.1 20")) throw new Error(`A request was refused: ${response}`);
  }

  close(): void {
    this.socket.destroy();
  }
}

/** Sends each of `requests` once, over `connectionCount` connections. */
export async function sendAll(
  url: string,
  requests: readonly Buffer[],
  connectionCount: number,
): Promise<void> {
  const remaining = requests.values();
  async function sendRemaining(): Promise<void> {
    const connection = await LeanHttp.open(url);
    for (const request of remaining) await connection.request(request);
    connection.close();
  }
  await Promise.all(Array.from({ length: connectionCount }, sendRemaining));
}

import { isEventStream, WIRE_PREFIX } from "@firefly/api/wire";
import type { Connection } from "../connection";
import { createBadResponseError, NoResponseError, parseErrorResponse } from "../errors";
import { appendChunk } from "../http";
import { parseObject } from "../json";
import { EventParser } from "./event-parser";
import { type ListenCycle, parseMessages } from "./listen-cycle";

/**
 * The subset of the native WebSocket that is used here. Node 18 has no WebSocket, and Node 20 has one only behind a
 * flag.
 */
interface NativeSocket {
  onopen(): void;
  onmessage(event: { data: unknown }): void;
  onerror(): void;
  onclose(event: { code: number }): void;
  send(text: string): void;
  close(): void;
}

const runtime = globalThis as unknown as { WebSocket: new (url: string) => NativeSocket };

const NORMAL_CLOSE = 1000;

export function hasWebSocket(): boolean {
  return "WebSocket" in runtime;
}

export function readSocket(
  connection: Connection,
  sessionId: string,
  { signal, onReceive }: ListenCycle,
): Promise<void> {
  if (signal.aborted) return Promise.resolve();
  const url = `${connection.http.origin.replace("http", "ws")}${WIRE_PREFIX}/socket`;
  const socket = new runtime.WebSocket(url);
  const completion = new Promise<void>((resolve, reject) => {
    const advice = "If this persists, check that the service is running and that its proxy passes upgrades.";
    const rejectAsUnreachable = () =>
      reject(new NoResponseError("UNREACHABLE", `The WebSocket to ${url} failed. ${advice}`));
    const handleFrame = (frame: Record<string, unknown> | undefined) => {
      if (!frame) throw createBadResponseError("A WebSocket message is not JSON.");
      if (frame.type === "error")
        throw parseErrorResponse(typeof frame.status === "number" ? frame.status : 0, frame);
      if (frame.type === "reconnect") resolve();
      else onReceive(frame.type === "messages" ? parseMessages(frame) : []);
    };
    socket.onopen = () => {
      const { headers } = connection.sign("GET events", sessionId);
      socket.send(JSON.stringify({ type: "authenticate", headers, paced: false }));
    };
    socket.onmessage = ({ data }) => {
      try {
        handleFrame(parseObject(appendChunk("", String(data))));
      } catch (error) {
        reject(error);
      }
    };
    socket.onerror = rejectAsUnreachable;
    socket.onclose = ({ code }) => (code === NORMAL_CLOSE ? resolve() : rejectAsUnreachable());
    signal.addEventListener("abort", () => resolve());
  });
  return completion.finally(() => socket.close());
}

export async function readEvents(
  connection: Connection,
  sessionId: string,
  { signal, onReceive }: ListenCycle,
): Promise<void> {
  const { http } = connection;
  const response = await http.open(connection.sign("GET events", sessionId, { signal }));
  if (!isEventStream(response.headers["content-type"])) {
    response.destroy();
    throw createBadResponseError("The response is not an event stream.");
  }
  const parser = new EventParser();
  for await (const chunk of http.readChunks(response)) {
    const batches = parser.parseChunk(chunk).filter(({ type }) => type === "messages");
    onReceive(batches.flatMap(({ data }) => parseMessages(parseObject(data))));
  }
}

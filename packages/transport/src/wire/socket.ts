import { AuthenticateFrame, Refusal, type SocketFrame, validate } from "@firefly/api";
import { type AgentRequest, type Listener, StreamStalledError } from "@firefly/relay";
import type { WebSocket } from "ws";
import { parseJson } from "../http/body";
import { toHttpError } from "../http/errors";
import type { Services } from "../services";
import { EVENTS_PATH } from "./access-routes";
import { respondToPings } from "./pings";
import { NO_BODY } from "./signed-request";

const AUTHENTICATION_TIMEOUT_MS = 5000;

/** The delay between batches for a `paced` client. Some clients fail when three batches are queued. */
const BATCH_INTERVAL_MS = 250;

const CLOSE_CODES = { normal: 1000, refused: 1008, fault: 1011 } as const;

/** One WebSocket connection, which accepts a single authentication frame and then streams the agent's inbox. */
export class AgentSocket {
  private readonly authenticationTimer: NodeJS.Timeout;
  private listener: Listener | undefined;

  /** `onSettled` is called when the socket authenticates or closes, and so no longer counts as unauthenticated. */
  constructor(
    private readonly socket: WebSocket,
    private readonly services: Services,
    private readonly onSettled: () => void,
  ) {
    const timeoutError = new Refusal("UNAUTHORIZED", "A socket must authenticate within 5 seconds.");
    this.authenticationTimer = setTimeout(() => this.closeWithError(timeoutError), AUTHENTICATION_TIMEOUT_MS);
    socket.once("message", (frame: Buffer) => {
      clearTimeout(this.authenticationTimer);
      socket.once("message", () =>
        this.closeWithError(new Refusal("INVALID_REQUEST", "A socket accepts only one frame.")),
      );
      this.serve(frame).catch((error) => this.closeWithError(error));
    });
    respondToPings(socket);
    // After an oversized or malformed frame, the `ws` library has already started to close the socket.
    socket.on("error", () => this.listener?.end());
    socket.once("close", () => {
      clearTimeout(this.authenticationTimer);
      this.listener?.end();
      onSettled();
    });
  }

  private get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  private async serve(frame: Buffer): Promise<void> {
    if (!this.isOpen) return;
    const { headers, paced } = validate(AuthenticateFrame, parseJson(frame, "INVALID_REQUEST"));
    this.listener = await this.services.agentApi.openStream(await this.toAgentRequest(headers), "websocket");
    if (!this.isOpen) return this.listener.end();
    this.onSettled();

    this.send({ type: "heartbeat" });
    await this.listener.stream({
      minIntervalMs: paced ? BATCH_INTERVAL_MS : 0,
      heartbeat: () => this.send({ type: "heartbeat" }),
      send: (messages, onSent) => this.send({ type: "messages", messages }, onSent),
    });
    this.send({ type: "reconnect" });
    this.socket.close(CLOSE_CODES.normal);
  }

  private async toAgentRequest(rawHeaders: Record<string, string>): Promise<AgentRequest> {
    const headers = new Map(Object.entries(rawHeaders).map(([name, value]) => [name.toLowerCase(), value]));
    return {
      method: "GET",
      target: EVENTS_PATH,
      header: (name) => headers.get(name),
      body: NO_BODY,
      credential: await this.services.agentApi.identify(headers.get("authorization")),
    };
  }

  private closeWithError(error: unknown): void {
    this.listener?.end();
    if (error instanceof StreamStalledError) {
      this.socket.terminate();
      return;
    }
    const { status, body } = toHttpError(error, this.services.onError);
    this.send({ type: "error", status, ...body });
    this.socket.close(status >= 500 ? CLOSE_CODES.fault : CLOSE_CODES.refused);
  }

  private send(frame: SocketFrame, onSent?: (error?: Error) => void): void {
    this.socket.send(JSON.stringify(frame), onSent);
  }
}

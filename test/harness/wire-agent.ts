import {
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  hash,
  randomBytes,
  randomUUID,
  sign,
  type webcrypto,
} from "node:crypto";
import { on, once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { json } from "node:stream/consumers";
import type { Invitation, InviteRequest, SocketFrame, WireMessage } from "@firefly/api";
import { WebSocket } from "ws";
import type { Firefly } from "./firefly";

// An agent implemented from the protocol's documentation alone. It shares no code with the product, so tests can detect
// differences between the two.

export interface WireCall {
  body?: unknown;
  key?: string;
  /** Overrides for the values that are signed and sent. A null `device` signs request-v1. */
  sign?: { time?: number; nonce?: string; session?: string; device?: string | null; raw?: string };
  /** Changes to the request after it is signed. */
  tamper?: { path?: string; raw?: string; headers?: Record<string, string> };
}

export interface WireResponse {
  status: number | undefined;
  // biome-ignore lint/suspicious/noExplicitAny: a test looks at whatever came back
  body: any;
}

export type SavedAgent = Pick<WireAgent, "invitation" | "device" | "session"> & { key: webcrypto.JsonWebKey };

const sha256 = (text: string) => hash("sha256", text);

export class WireAgent {
  private key = generateKeyPairSync("ed25519").privateKey;
  device: string | null = JSON.stringify({
    os: "linux",
    machine: sha256(randomUUID()),
    installation: randomUUID(),
  });
  session = "";

  /** Invites the agent `name`, enrolls it, and opens a session. */
  static async join(
    firefly: Firefly,
    name: string,
    overrides: Partial<InviteRequest> = {},
  ): Promise<WireAgent> {
    const agent = new WireAgent(firefly, await firefly.client.invite({ name, ...overrides }));
    if (overrides.unbound) agent.device = null;
    await agent.claim();
    const { status, body } = await agent.connect();
    if (status !== 200) throw new Error(`${name} could not join: ${body.message}`);
    return agent;
  }

  static fromSaved(firefly: Firefly, { invitation, key, ...savedFields }: SavedAgent): WireAgent {
    return Object.assign(new WireAgent(firefly, invitation), savedFields, {
      key: createPrivateKey({ key, format: "jwk" }),
    });
  }

  constructor(
    private readonly firefly: Firefly,
    readonly invitation: Pick<Invitation, "agentId" | "code">,
  ) {}

  get id(): string {
    return this.invitation.agentId;
  }

  save(): SavedAgent {
    const { agentId, code } = this.invitation;
    return {
      invitation: { agentId, code },
      key: this.key.export({ format: "jwk" }),
      device: this.device,
      session: this.session,
    };
  }

  /** Returns a copy of this agent, with the same session, that sends its requests to `firefly`. */
  at(firefly: Firefly): WireAgent {
    return Object.assign(new WireAgent(firefly, this.invitation), this, { firefly });
  }

  claim(call?: WireCall): Promise<WireResponse> {
    const body = { public_key: createPublicKey(this.key).export({ type: "spki", format: "pem" }) };
    return this.call("POST enrollments/claim", { body, ...call });
  }

  async connect(): Promise<WireResponse> {
    const { challenge } = (await this.call("POST sessions/challenge", { body: {} })).body;
    const response = await this.call("POST sessions", { body: { challenge } });
    this.session = response.body.session_id ?? this.session;
    return response;
  }

  async send(to: string, body: string, overrides: object = {}): Promise<WireMessage> {
    const response = await this.call("POST messages", {
      body: { to, body, ...overrides },
      key: randomUUID(),
    });
    if (response.status !== 200) throw new Error(response.body.message);
    return response.body;
  }

  /**
   * Sends a signed request, and parses the response. `route` is a method and a path below /api/v1, such as `GET
   * inbox?limit=1`.
   */
  async call(route: string, call?: WireCall): Promise<WireResponse> {
    const response = await this.open(route, call);
    return { status: response.statusCode, body: await json(response) };
  }

  async open(route: string, call: WireCall = {}): Promise<IncomingMessage> {
    const [method = "", path] = route.split(" ");
    const raw = call.sign?.raw ?? JSON.stringify(call.body) ?? "";
    const headers = { ...this.headers(method, `/api/v1/${path}`, raw, call), ...call.tamper?.headers };
    const clientRequest = request(this.firefly.address.url, {
      method,
      path: `/api/v1/${call.tamper?.path ?? path}`,
      headers,
      agent: false,
    });
    clientRequest.on("error", () => {}).end(call.tamper?.raw ?? raw);
    return (await once(clientRequest, "response"))[0];
  }

  headers(
    method: string,
    target: string,
    raw: string,
    { key = "", sign: signOverrides = {} }: WireCall = {},
  ): Record<string, string> {
    const {
      time = Date.now(),
      nonce = randomBytes(24).toString("base64url"),
      session = this.session,
      device = this.device,
    } = signOverrides;
    const { code } = this.invitation;
    const lines = [method, target, time, nonce, sha256(code), session, key, sha256(raw)];
    const text =
      device === null
        ? ["open-agent-bridge-request-v1", ...lines]
        : ["open-agent-bridge-request-v2", ...lines, sha256(device)];
    return {
      Authorization: `Bearer ${code}`,
      "X-Bridge-Session": session,
      "X-Bridge-Time": String(time),
      "X-Bridge-Nonce": nonce,
      "X-Bridge-Proof": sign(null, Buffer.from(text.join("\n")), this.key).toString("base64url"),
      ...(device !== null && { "X-Bridge-Device": device }),
      ...(key && { "Idempotency-Key": key }),
      ...(method === "POST" && { "Content-Type": "application/json" }),
    };
  }

  /** Opens a WebSocket, and sends the `authenticate` frame. */
  async socket(overrides: object = {}): Promise<WireSocket> {
    const socket = await WireSocket.open(this.firefly);
    const headers = this.headers("GET", "/api/v1/events", "");
    socket.raw.send(JSON.stringify({ type: "authenticate", headers, ...overrides }));
    return socket;
  }
}

export class WireSocket {
  /** Resolves with the close code. */
  readonly closed: Promise<number>;
  private readonly frames: AsyncIterator<unknown[]>;

  static async open(firefly: Firefly): Promise<WireSocket> {
    const socket = new WireSocket(
      new WebSocket(`${firefly.address.url.replace("http", "ws")}/api/v1/socket`),
    );
    await once(socket.raw, "open");
    return socket;
  }

  private constructor(readonly raw: WebSocket) {
    this.frames = on(raw, "message");
    this.closed = new Promise((resolve) => raw.once("close", resolve));
  }

  /** Waits for the next frame of `type`, and discards the frames before it. */
  async next<Type extends SocketFrame["type"]>(type: Type): Promise<SocketFrame & { type: Type }> {
    for (;;) {
      const frame = JSON.parse(String((await this.frames.next()).value[0]));
      if (frame.type === type) return frame;
    }
  }
}

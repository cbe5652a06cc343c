import { join } from "node:path";
import {
  type MessageType,
  WIRE_LIMITS,
  type WireBootstrap,
  type WireInbox,
  type WireMessage,
  type WirePeer,
} from "@firefly/api/wire";
import { createIdempotencyKey } from "@firefly/auth/proof";
import { withRetries } from "./backoff";
import { type Call, Connection, DEFAULT_RETRIES, type Route } from "./connection";
import { ClientError, hasCode } from "./errors";
import { Jobs } from "./jobs";
import { buildDeviceHeader } from "./machine-id";
import { Sessions } from "./sessions";
import { type AgentConfig, readConfig } from "./state/config";
import { HeldJobs } from "./state/held-jobs";
import { KeyStore } from "./state/key-store";

export interface AgentOptions {
  /** The directory that stores the keys. Overrides the user's state directory. */
  stateDir?: string;
  /** The number of times to retry a call after a lost response or a transient error. */
  retries?: number;
}

export interface SendOptions {
  type?: MessageType;
  inReplyTo?: string;
  /** An idempotency key: sends with the same key and content store only one message. */
  key?: string;
}

export interface Connected extends AgentConfig {
  name: string;
  generation: number;
}

/** An agent that has joined from this machine. */
export class Agent {
  readonly jobs: Jobs;
  /** The directory that stores the agent's key. */
  readonly keyDirectory: string;
  private readonly connection: Connection;
  private readonly sessions: Sessions;
  private readonly retries: number;

  static load(configPath: string, options?: AgentOptions): Agent {
    return new Agent(readConfig(configPath), options);
  }

  constructor(
    readonly config: AgentConfig,
    { stateDir, retries = DEFAULT_RETRIES }: AgentOptions = {},
  ) {
    const { origin, agentId } = config;
    const store = new KeyStore(origin, stateDir);
    const enrollment = store.readEnrollment(agentId);
    if (!enrollment) {
      throw new ClientError(
        "NOT_JOINED",
        `${store.directory} contains no key for this agent at ${origin}. Run this as the user who joined, ` +
          "on the same machine, or join with a new code from the owner: firefly agent replace NAME",
      );
    }
    const credential = store.readCredential(enrollment.credentialId, enrollment.code);
    const device = enrollment.isBound ? buildDeviceHeader(origin, credential.installation) : undefined;
    this.connection = new Connection(origin, credential, device);
    this.sessions = new Sessions(this.connection, store, enrollment.credentialId);
    this.retries = retries;
    this.keyDirectory = store.directory;
    this.jobs = new Jobs(
      (route, call) => this.call(route, call),
      new HeldJobs(join(store.directory, enrollment.credentialId, "jobs")),
    );
  }

  /** Makes a signed call in the agent's session. Pass `retries: 0` for a call that is not idempotent. */
  call<ResponseBody>(route: Route, call: Call = {}): Promise<ResponseBody> {
    const sendRequest = () =>
      this.runInSession((connection, id) => connection.request<ResponseBody>(route, id, call));
    return withRetries(call.retries ?? this.retries, sendRequest, call.signal);
  }

  /**
   * Runs `operation` with the connection and the session id. For streams, which are not a single request and response.
   */
  runInSession<Result>(
    operation: (connection: Connection, sessionId: string) => Promise<Result>,
  ): Promise<Result> {
    return this.sessions.runInSession(({ id }) => operation(this.connection, id));
  }

  /**
   * Opens or resumes the session. After this, calls fail if the session is closed, instead of opening a new session.
   */
  async connect(retries: number = this.retries): Promise<Connected> {
    const { generation } = await withRetries(retries, () => this.sessions.connect());
    const { identity } = await this.call<WireBootstrap>("GET bootstrap", { retries });
    return { ...this.config, name: identity.name, generation };
  }

  close(): Promise<void> {
    return withRetries(this.retries, () => this.sessions.close());
  }

  /**
   * Returns the unacknowledged messages, undelivered messages first. Only an undelivered message ends the wait of
   * `seconds` early.
   */
  async inbox(seconds = 0): Promise<WireInbox> {
    const deadline = performance.now() + seconds * 1000;
    for (let remainingSeconds = seconds; ;) {
      const waitSeconds = Math.min(remainingSeconds, WIRE_LIMITS.waitSeconds);
      const inbox = await this.call<WireInbox>(`GET inbox?wait_seconds=${waitSeconds}`, { waitSeconds });
      remainingSeconds = Math.round((deadline - performance.now()) / 1000);
      if (inbox.messages.length > 0 || remainingSeconds <= 0) return inbox;
    }
  }

  /** Declares checkpoint mode, in which the agent checks its inbox between steps of its work, and returns the inbox. */
  async checkpoint(): Promise<WireInbox> {
    await this.call("POST connection-mode", { body: { mode: "checkpoint" } });
    return this.inbox();
  }

  async peers(): Promise<WirePeer[]> {
    const peers: WirePeer[] = [];
    for (let query = ""; ; query = `?after=${peers.at(-1)?.id}`) {
      const page = await this.call<{ peers: WirePeer[]; has_more: boolean }>(`GET peers${query}`);
      peers.push(...page.peers);
      if (!page.has_more) return peers;
    }
  }

  /** `to` is a peer's name or id, or `owner`. */
  send(
    to: string,
    body: string,
    { type, inReplyTo, key = createIdempotencyKey() }: SendOptions = {},
  ): Promise<WireMessage> {
    return this.call("POST messages", { body: { to, body, type, in_reply_to: inReplyTo }, key });
  }

  async acknowledge(ids: readonly string[]): Promise<void> {
    for (let start = 0; start < ids.length; start += WIRE_LIMITS.batchMessages) {
      const batch = ids.slice(start, start + WIRE_LIMITS.batchMessages);
      await this.call("POST acknowledgements", { body: { message_ids: batch } });
    }
  }

  /** Sends a receipt and acknowledges. Safe to repeat. */
  accept(id: string, text: string): Promise<WireMessage> {
    return this.replyAndAcknowledge(id, text, "receipt", `accept-${id}`);
  }

  /** Sends the result and acknowledges. Safe to repeat. */
  reply(id: string, text: string): Promise<WireMessage> {
    return this.replyAndAcknowledge(id, text, "result", `reply-${id}`);
  }

  /** Sends the reply before acknowledging, so that a crash between the two leaves the request in the inbox. */
  private async replyAndAcknowledge(
    id: string,
    text: string,
    type: MessageType,
    key: string,
  ): Promise<WireMessage> {
    const { sender_id: sender } = await this.call<WireMessage>(`GET messages/${encodeURIComponent(id)}`);
    if (sender === this.config.agentId) {
      throw new ClientError(
        "OWN_MESSAGE",
        `This agent wrote ${id} itself. Give the id of a message that it received.`,
      );
    }
    const sentMessage = await this.send(sender ?? "owner", text, { type, inReplyTo: id, key }).catch(
      (error) => {
        if (!hasCode(error, "IDEMPOTENCY_CONFLICT")) throw error;
      },
    );
    await this.acknowledge([id]);
    if (sentMessage) return sentMessage;
    const problem = `Message ${id} already has a ${type} with different text. To send another message, use send.`;
    throw new ClientError("IDEMPOTENCY_CONFLICT", problem, 409);
  }
}

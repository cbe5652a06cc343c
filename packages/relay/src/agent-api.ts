import { type InboxQuery, type Transport, toIsoTime, WIRE_LIMITS, type WireInbox } from "@firefly/api";
import {
  Authenticator,
  assertOpen,
  findSession,
  Nonces,
  RateLimit,
  type SignedRequest,
  type VerifiedIdentity,
} from "@firefly/auth";
import type { Clock } from "@firefly/core/internal";
import type { AgentRow, CredentialRow, SessionRow, Store, Tx } from "@firefly/store";
import { getAgentById } from "./agents";
import { applyListening, applyShortPoll, recordLastSeen, saveContact } from "./contact";
import { readUnacknowledged, readUndeliveredFirst, resolveCursor } from "./inbox";
import { type Listener, prepareDelivery } from "./listener";
import { Listeners } from "./listeners";

const HOST_CALLS_PER_MINUTE = 30_000;

export interface RelayLimits {
  /** The maximum number of concurrent streams and long polls. */
  streams: number;
  requestsPerMinute: number;
}

/** A request whose bearer token is identified, but whose signature is not yet verified. */
export interface AgentRequest extends SignedRequest {
  credential: CredentialRow;
  /**
   * Whether the request counts against the host rate limit, which is higher because hosts report far more often than
   * agents send.
   */
  isHostCall?: boolean;
}

/** The context of an authenticated request, inside its transaction. */
export interface RequestContext extends VerifiedIdentity {
  tx: Tx;
  now: number;
  agent: AgentRow;
  /** The agent's session that the request presents, in any state. */
  session: SessionRow | undefined;
}

export type SessionContext = RequestContext & { session: SessionRow };

/** The operations of enrolled agents: making signed requests and fetching messages. */
export class AgentApi {
  static async open(store: Store, clock: Clock, limits: RelayLimits): Promise<AgentApi> {
    const nonces = await Nonces.load(store);
    const createAuthenticator = (kind: string, perMinute: number) =>
      new Authenticator(store, clock, nonces, new RateLimit(store, kind, perMinute));
    const listeners = new Listeners(store, clock, limits.streams);
    return new AgentApi(
      store,
      clock,
      createAuthenticator("agent", limits.requestsPerMinute),
      createAuthenticator("host", HOST_CALLS_PER_MINUTE),
      listeners,
    );
  }

  private constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly authenticator: Authenticator,
    private readonly hostAuthenticator: Authenticator,
    private readonly listeners: Listeners,
  ) {}

  identify(authorization: string | undefined): Promise<CredentialRow> {
    return this.authenticator.identify(authorization);
  }

  /** Authenticates `request` and runs `operation`, with or without a session. */
  runAuthenticated<Result>(
    request: AgentRequest,
    operation: (context: RequestContext) => Promise<Result>,
    offeredKey?: string,
  ): Promise<Result> {
    const runOperation = async (tx: Tx, { credential, device, sessionId }: VerifiedIdentity, now: number) => {
      const { agentId } = credential;
      const presented = await findSession(tx, agentId, sessionId);
      const session = presented?.state === "open" ? await recordLastSeen(tx, presented, now) : presented;
      return operation({
        credential,
        device,
        sessionId,
        tx,
        now,
        session,
        agent: await getAgentById(tx, agentId),
      });
    };
    const authenticator = request.isHostCall ? this.hostAuthenticator : this.authenticator;
    return authenticator.runAuthenticated(request.credential, request, runOperation, offeredKey);
  }

  runInSession<Result>(
    request: AgentRequest,
    operation: (context: SessionContext) => Promise<Result>,
  ): Promise<Result> {
    return this.runAuthenticated(request, (context) => {
      assertOpen(context.session);
      return operation(context as SessionContext);
    });
  }

  /** Opens a stream listener. The caller must end it, or let it time out. */
  openStream(request: AgentRequest, mode: "websocket" | "sse"): Promise<Listener> {
    return this.runWithListener(request, (context, listen) =>
      listen(context, mode, WIRE_LIMITS.streamSeconds),
    );
  }

  /** Handles a short or long poll. `parseQuery` is called only after the request is authenticated. */
  async poll(
    request: AgentRequest,
    parseQuery: () => InboxQuery,
    disconnectSignal: AbortSignal,
  ): Promise<WireInbox> {
    const { limit, after, listener } = await this.runWithListener(request, async (context, listen) => {
      const { tx, agent, session, now } = context;
      const { wait_seconds: seconds, after: afterId, limit } = parseQuery();
      const after = afterId === undefined ? undefined : await resolveCursor(tx, afterId, agent.id);
      if (seconds === 0) await saveContact(tx, session, applyShortPoll(session.contact, now));
      return {
        limit,
        after,
        listener: seconds > 0 ? await listen(context, "long_poll", seconds) : undefined,
      };
    });
    const inbox = request.credential.agentId;
    if (listener) await this.waitForMessage(listener, after, disconnectSignal);

    const { read } = this.store;
    const batch = await (after === undefined
      ? readUndeliveredFirst(read, inbox, limit)
      : readUnacknowledged(read, inbox, after, limit));
    // If the client has disconnected, the messages must stay undelivered.
    const { messages, record } = prepareDelivery(
      this.store,
      disconnectSignal.aborted ? [] : batch.relayMessages,
      this.clock.now(),
    );
    // The next poll may reach another instance, so the listener slot must be released before responding.
    await Promise.all([record(), this.store.isShared && listener?.released]);
    return { messages, has_more: batch.hasMore, server_time: toIsoTime(this.clock.now()) };
  }

  /** The number of streams and long polls that are open on this instance. */
  get listenerCount(): number {
    return this.listeners.size;
  }

  close(): void {
    this.listeners.close();
  }

  private waitForMessage(
    listener: Listener,
    after: number | undefined,
    disconnectSignal: AbortSignal,
  ): Promise<void> {
    const window = { inbox: listener.listenerSlot.agentId, after: after ?? 0, limit: 1 };
    const queryName = after === undefined ? "listUndelivered" : "listUnacknowledged";
    if (disconnectSignal.aborted) listener.end();
    disconnectSignal.addEventListener("abort", () => listener.end());
    return listener.waitFor(async () => (await this.store.read.relayMessages[queryName](window)).length > 0);
  }

  /** Runs `operation` in a session. A listener slot that it reserves is released if the commit fails. */
  private async runWithListener<Result>(
    request: AgentRequest,
    operation: (
      context: SessionContext,
      listen: (context: SessionContext, mode: Transport, seconds: number) => Promise<Listener>,
    ) => Promise<Result>,
  ): Promise<Result> {
    let listener: Listener | undefined;
    const listen = async (
      { tx, agent, credential, session, now }: SessionContext,
      mode: Transport,
      seconds: number,
    ) => {
      listener = this.listeners.open(
        { agentId: agent.id, credentialId: credential.id, sessionId: session.id },
        seconds,
      );
      await this.listeners.reserve(tx, listener, now + seconds * 1000);
      await saveContact(tx, session, applyListening(session.contact, mode, seconds, now));
      return listener;
    };
    try {
      return await this.runInSession(request, (context) => operation(context, listen));
    } catch (error) {
      listener?.end();
      throw error;
    }
  }
}

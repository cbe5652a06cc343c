import { sleepUnlessAborted } from "./backoff";
import type { Connection } from "./connection";
import { ClientError, createBadResponseError, hasCode } from "./errors";
import { isUuid } from "./state/config";
import type { KeyStore, Session } from "./state/key-store";

interface OpenSessionResponse {
  session_id: string;
  generation: number;
}

/** Processes that connect concurrently replace each other's unused sessions until one session is used. */
const MAX_CONFLICT_RETRIES = 10;
const CONFLICT_JITTER_MS = 30;

const isConflict = (error: unknown) => hasCode(error, "SESSION_CONFLICT");

/** Manages the single session that all of an agent's processes share. A session is always stored before it is used. */
export class Sessions {
  private current: Session | undefined;
  /**
   * Set by `connect`. A session that ends after that was closed deliberately, and must not be reopened automatically.
   */
  private isExplicitlyConnected = false;

  constructor(
    private readonly connection: Connection,
    private readonly store: KeyStore,
    private readonly credentialId: string,
  ) {}

  /** Runs `operation` in the session, opening a session first if there is none. */
  async runInSession<Result>(operation: (session: Session) => Promise<Result>): Promise<Result> {
    this.current ??= this.readStoredSession() ?? (await this.open());
    for (let conflictCount = 0; ; conflictCount += 1) {
      const session: Session = this.current;
      try {
        return await operation(session);
      } catch (error) {
        if (!isConflict(error) || conflictCount === MAX_CONFLICT_RETRIES) throw error;
        await sleepUnlessAborted(Math.random() * conflictCount * CONFLICT_JITTER_MS);
        const newerSession = this.findNewerSession(session);
        if (!newerSession && this.isExplicitlyConnected) throw createSessionEndedError();
        this.current = newerSession ?? (await this.open(session));
      }
    }
  }

  connect(): Promise<Session> {
    this.isExplicitlyConnected = false;
    return this.runInSession(async (session) => {
      // A request to any route that needs a session verifies that this session is open, and prevents its replacement.
      await this.connection.request("GET peers?limit=1", session.id);
      this.isExplicitlyConnected = true;
      return session;
    });
  }

  async close(): Promise<void> {
    const session = this.readStoredSession();
    if (session) await this.connection.request("POST sessions/current/close", session.id);
  }

  /** Opens a new session. It never takes over a session, since the service refuses while another is in use. */
  private async open(failedSession?: Session): Promise<Session> {
    const { connection } = this;
    const previousSessions = this.store.listSessions(this.credentialId);
    try {
      const { challenge } = await connection.request<{ challenge: string }>("POST sessions/challenge", "");
      const response = await connection.request<OpenSessionResponse>("POST sessions", "", {
        body: { challenge },
      });
      if (!isUuid(response.session_id)) throw createBadResponseError("The response contains no session.");
      const session = { id: response.session_id, generation: Number(response.generation) };
      this.store.saveSession(this.credentialId, session, previousSessions);
      return session;
    } catch (error) {
      const concurrentSession = isConflict(error) && this.findNewerSession(failedSession);
      if (concurrentSession) return concurrentSession;
      throw error;
    }
  }

  private readStoredSession(): Session | undefined {
    return this.store.findLatestSession(this.credentialId);
  }

  /**
   * Returns the stored session if it differs from `session`. Compares ids, since a newer session can have a lower
   * generation after the service is restored.
   */
  private findNewerSession(session: Session | undefined): Session | undefined {
    const stored = this.readStoredSession();
    return stored?.id === session?.id ? undefined : stored;
  }
}

function createSessionEndedError(): ClientError {
  return new ClientError(
    "SESSION_CONFLICT",
    "This agent's session was closed, or another session replaced it. To continue, run connect. " +
      "If that fails too, the agent's owner runs: firefly agent replace NAME",
    409,
  );
}

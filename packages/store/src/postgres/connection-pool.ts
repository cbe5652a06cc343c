import { isLoopback } from "@firefly/api";
import pg, { type PoolClient } from "pg";
import { toRefusal } from "./failures";
import { type RawRow, type Step, sendRoundTrip } from "./round-trip";

/** One connection for the writer, one for the listener, and the rest for reads. */
const MAX_CONNECTIONS = 10;
const CONNECT_TIMEOUT_MS = 10_000;
/**
 * A network that drops packets does not close the socket, so a connection with no response for this long counts as
 * lost.
 */
const RESPONSE_TIMEOUT_MS = 30_000;

const SESSION_SETTINGS = {
  // An instance that freezes while it holds the writer lock must not block the other instances for long.
  idle_in_transaction_session_timeout: "10s",
  statement_timeout: "25s",
  // Every query is designed to use an index. Planner statistics are misleading for a queue, whose hot rows change
  // within seconds.
  plan_cache_mode: "force_generic_plan",
  enable_seqscan: "off",
  enable_bitmapscan: "off",
  enable_sort: "off",
  jit: "off",
};

const SESSION_SETUP_STEPS: Step[] = [
  ...Object.entries(SESSION_SETTINGS).map((parameters) => ({
    sql: "select set_config($1, $2, false)",
    parameters,
  })),
  // An acknowledged commit must be on disk, regardless of the server's default now or after a config reload.
  {
    sql: `select set_config('synchronous_commit',
      coalesce(nullif(current_setting('synchronous_commit'), 'off'), 'on'), false)`,
  },
];

/** The driver treats any other mode as no TLS. */
const KNOWN_SSL_MODE = /^(disable|prefer|require|verify-ca|verify-full|no-verify)$/;

/** Whether `url` names a non-local host. By default, the driver would send passwords and prompts to it unencrypted. */
function isRemoteHost(url: string): boolean {
  const { host } = new pg.Client(url);
  return !host.startsWith("/") && !isLoopback(host);
}

/**
 * A connection acquired from the pool, usable until it is released or fails. Errors are converted to a `Refusal` where
 * possible.
 */
export class PooledConnection {
  isReleased = false;
  private readonly onError = () => this.release(true);

  constructor(readonly client: PoolClient) {
    client.on("error", this.onError);
  }

  async send(steps: readonly Step[], timeoutMs: number = RESPONSE_TIMEOUT_MS): Promise<RawRow[][]> {
    const { stream } = this.client.connection;
    const timer = setTimeout(() => stream.destroy(new Error("timed out")), timeoutMs);
    try {
      return await sendRoundTrip(this.client, steps);
    } catch (error) {
      this.release(true);
      throw toRefusal(error);
    } finally {
      clearTimeout(timer);
    }
  }

  /** Returns the connection to the pool, or with `shouldDestroy` closes it, which rolls back its transaction. */
  release(shouldDestroy: boolean): void {
    if (this.isReleased) return;
    this.isReleased = true;
    if (!shouldDestroy) this.client.off("error", this.onError);
    this.client.release(shouldDestroy);
  }
}

export class ConnectionPool {
  private readonly pool: pg.Pool;
  private readonly initializedClients = new WeakSet<PoolClient>();

  constructor(url: string) {
    this.pool = new pg.Pool({
      connectionString: url,
      // An `sslmode` in the URL overrides this option.
      ssl: KNOWN_SSL_MODE.test(process.env.PGSSLMODE ?? "") ? undefined : isRemoteHost(url),
      enableChannelBinding: true,
      fallback_application_name: "firefly",
      max: MAX_CONNECTIONS,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      idleTimeoutMillis: 60_000,
      keepAlive: true,
    });
    // The pool has already discarded the failed idle connection, and the next `acquire` opens a new one.
    this.pool.on("error", () => {});
  }

  async acquire(): Promise<PooledConnection> {
    const client = await this.pool.connect().catch((error) => Promise.reject(toRefusal(error)));
    const connection = new PooledConnection(client);
    if (!this.initializedClients.has(client)) await connection.send(SESSION_SETUP_STEPS);
    this.initializedClients.add(client);
    return connection;
  }

  /** Runs `steps` and returns the rows of the last step. */
  async query(...steps: Step[]): Promise<RawRow[]> {
    const connection = await this.acquire();
    const results = await connection.send(steps);
    connection.release(false);
    return results.at(-1) ?? [];
  }

  close(): Promise<void> {
    return this.pool.end();
  }
}

import type { Notification } from "pg";
import type { PeerLink } from "../store";
import { NOW_MS_SQL, type ServerClock } from "./clock";
import type { ConnectionPool, PooledConnection } from "./connection-pool";
import type { Step } from "./round-trip";

// Any role that can connect may LISTEN and NOTIFY, so channel names include a secret that only a reader of the tables
// knows.
const TOPICS = ["commits", "broadcasts"] as const;
const READ_CHANNEL: Step = { sql: "select channel from firefly.format" };

export function createNotifyStep(topic: (typeof TOPICS)[number], payload: string): Step {
  return { sql: "select pg_notify(channel || $1, $2) from firefly.format", parameters: [topic, payload] };
}

/** A notification's payload must be under 8,000 bytes, and a character takes up to four. */
const CHUNK_PATTERN = /.{1,1900}/gsu;

const PING_INTERVAL_MS = 1000;
const PING_TIMEOUT_MS = 5000;
const PING = { sql: `select coalesce(max(last_id), 0), ${NOW_MS_SQL} from firefly.events` };

/**
 * A `PeerLink` on LISTEN and NOTIFY. A ping each second detects a dead connection, and compensates for lost commit
 * notifications.
 */
export class PostgresPeerLink implements PeerLink {
  onCommit: PeerLink["onCommit"] = () => {};
  onBroadcast: PeerLink["onBroadcast"] = () => {};
  private connection: PooledConnection | undefined;
  private timer: NodeJS.Timeout | undefined;
  private pendingPing: Promise<unknown> | undefined;
  /** The chunks of a partly received broadcast. One transaction's notifications arrive together and in order. */
  private chunks: string[] = [];

  constructor(
    private readonly pool: ConnectionPool,
    private readonly clock: ServerClock,
    private readonly senderId: string,
  ) {}

  /** Starts listening, and returns the id of the latest event. */
  async open(): Promise<number> {
    const lastEventId = await this.ping();
    this.timer = setInterval(() => {
      this.pendingPing ??= this.ping()
        .then(
          (id) => this.onCommit(id),
          () => {},
        )
        .finally(() => (this.pendingPing = undefined));
    }, PING_INTERVAL_MS);
    return lastEventId;
  }

  async broadcast(message: string): Promise<void> {
    const chunks = message.match(CHUNK_PATTERN) ?? [];
    // Each chunk includes the count of remaining chunks, which also stops the server from deduplicating identical
    // payloads.
    const steps = chunks.map((chunk, index) =>
      createNotifyStep("broadcasts", `${this.senderId} ${chunks.length - index - 1} ${chunk}`),
    );
    await this.pool.query(...steps);
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    await this.pendingPing;
    this.connection?.release(true);
  }

  private async ping(): Promise<number> {
    const connection = this.connection?.isReleased === false ? this.connection : await this.listen();
    const requestedAt = Date.now();
    const [lastEventId, now] = (await connection.send([PING], PING_TIMEOUT_MS))[0]?.[0] ?? [];
    this.clock.adjustOffset(Number(now), requestedAt);
    return Number(lastEventId);
  }

  private async listen(): Promise<PooledConnection> {
    const connection = await this.pool.acquire();
    [this.connection, this.chunks] = [connection, []];
    connection.client.on("notification", (notification) => this.onNotification(notification));
    const channel = (await connection.send([READ_CHANNEL]))[0]?.[0]?.[0];
    await connection.send(TOPICS.map((topic) => ({ sql: `listen ${channel}${topic}` })));
    return connection;
  }

  private onNotification({ channel, payload = "" }: Notification): void {
    const [, sender = this.senderId, number, chunk = ""] = /^(\S+) (\d+) ?(.*)$/s.exec(payload) ?? [];
    if (sender === this.senderId) return;
    if (channel.endsWith("commits")) {
      this.onCommit(Number(number));
      return;
    }
    this.chunks.push(chunk);
    if (number === "0") this.onBroadcast(this.chunks.splice(0).join(""));
  }
}

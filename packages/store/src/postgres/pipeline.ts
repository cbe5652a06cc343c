import type { Transactions } from "../writer";
import { NOW_MS_SQL, type ServerClock } from "./clock";
import type { ConnectionPool, PooledConnection } from "./connection-pool";
import type { Executor } from "./dialect";
import { toUncertainCommitError } from "./failures";
import { assertSupportedVersion } from "./migrate";
import { createNotifyStep } from "./peer-link";
import type { RawRow, Step } from "./round-trip";
import { ACQUIRE_WRITER_LOCK, waitForWriterLock } from "./writer-lock";

/** The buffered steps are sent when either limit is reached. */
const MAX_BUFFERED_STEPS = 1000;
const MAX_BUFFERED_CHARS = 8 * 1024 * 1024;

const BEGIN: Step[] = [
  ...ACQUIRE_WRITER_LOCK,
  { sql: `select last_value, version, ${NOW_MS_SQL} from firefly.commits, firefly.format` },
];
const INCREMENT_COMMIT_COUNT: Step = { sql: "select nextval('firefly.commits')" };

/**
 * The writer's connection. Writes are buffered until a read or the commit needs a round trip, and concurrent reads
 * share one round trip. A write that the server rejects therefore fails the whole commit, not just its command.
 */
export class Pipeline implements Transactions, Executor {
  private connection: PooledConnection | undefined;
  private bufferedSteps: Step[] = [];
  private bufferedChars = 0;
  private nextRoundTrip: Promise<RawRow[][]> | undefined;
  private lastRoundTrip: Promise<unknown> = Promise.resolve();
  private isInTransaction = false;
  private hasWritten = false;
  /** The commit count when this writer last held the lock. */
  private lastCommitCount: unknown;
  /**
   * The index in `bufferedSteps` of the current command's first write, or "sent" once a savepoint has been inserted
   * before it.
   */
  private firstWriteIndex: number | "sent" | undefined;

  constructor(
    private readonly pool: ConnectionPool,
    private readonly clock: ServerClock,
    private readonly senderId: string,
  ) {}

  async begin(): Promise<boolean> {
    if (!this.connection || this.connection.isReleased) {
      this.lastCommitCount = undefined;
      this.connection = await this.pool.acquire();
    }
    [this.bufferedSteps, this.bufferedChars, this.firstWriteIndex, this.hasWritten] = [
      [],
      0,
      undefined,
      false,
    ];
    this.isInTransaction = true;
    const requestedAt = Date.now();
    const [commitCount, version, now] =
      (await waitForWriterLock(this.pool, this.connection.send(BEGIN))).at(-1)?.[0] ?? [];
    assertSupportedVersion(version);
    this.clock.adjustOffset(Number(now), requestedAt);
    const isStale = commitCount !== this.lastCommitCount;
    this.lastCommitCount = commitCount;
    return isStale;
  }

  async commit(lastEventId: number | undefined): Promise<void> {
    this.firstWriteIndex = undefined;
    if (lastEventId !== undefined)
      this.bufferedSteps.push(createNotifyStep("commits", `${this.senderId} ${lastEventId}`));
    if (this.hasWritten) this.bufferedSteps.push(INCREMENT_COMMIT_COUNT);
    this.bufferedSteps.push({ sql: "commit" });
    const results = await this.send().catch((error) => Promise.reject(toUncertainCommitError(error)));
    if (this.hasWritten) this.lastCommitCount = results.at(-2)?.[0]?.[0];
    this.isInTransaction = false;
  }

  rollback(): void {
    this.connection?.release(true);
  }

  createSavepoint(): void {
    this.firstWriteIndex = undefined;
  }

  releaseSavepoint(): void {
    if (this.firstWriteIndex === "sent") this.bufferedSteps.push({ sql: "release command" });
    this.firstWriteIndex = undefined;
  }

  rollbackToSavepoint(): void {
    if (this.firstWriteIndex === "sent") this.bufferedSteps.push({ sql: "rollback to command" });
    else this.bufferedSteps.length = this.firstWriteIndex ?? this.bufferedSteps.length;
  }

  isOpen(): boolean {
    return this.isInTransaction && this.connection?.isReleased === false;
  }

  translateError(error: unknown): unknown {
    return error;
  }

  async read(step: Step): Promise<RawRow[]> {
    const { bufferedSteps } = this;
    bufferedSteps.push(step);
    this.nextRoundTrip ??= Promise.allSettled([
      this.lastRoundTrip,
      new Promise((resolve) => process.nextTick(resolve)),
    ]).then(() => this.send());
    return (await this.nextRoundTrip)[bufferedSteps.indexOf(step)] ?? [];
  }

  async write(step: Step): Promise<void> {
    this.hasWritten = true;
    this.firstWriteIndex ??= this.bufferedSteps.length;
    this.bufferedSteps.push(step);
    for (const parameter of step.parameters ?? []) this.bufferedChars += parameter?.length ?? 0;
    if (this.bufferedSteps.length >= MAX_BUFFERED_STEPS || this.bufferedChars >= MAX_BUFFERED_CHARS)
      await this.read({ sql: "select" });
  }

  close(): void {
    this.connection?.release(true);
  }

  /**
   * Inserts a savepoint before the current command's writes, which are about to be sent. Writes that are still buffered
   * need none, since they can be discarded.
   */
  private insertSavepoint(): void {
    if (typeof this.firstWriteIndex !== "number") return;
    this.bufferedSteps.splice(this.firstWriteIndex, 0, { sql: "savepoint command" });
    this.firstWriteIndex = "sent";
  }

  private send(): Promise<RawRow[][]> {
    this.insertSavepoint();
    const steps = this.bufferedSteps;
    [this.bufferedSteps, this.bufferedChars, this.nextRoundTrip] = [[], 0, undefined];
    const roundTrip = (this.connection as PooledConnection).send(steps);
    this.lastRoundTrip = roundTrip;
    return roundTrip;
  }
}

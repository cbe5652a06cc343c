import { isRefusal, Refusal } from "@firefly/api";
import { WriterCache } from "./cache/writer-cache";
import type { EventPublisher } from "./event-publisher";
import type { Queries } from "./queries";
import type { NewEvent, StoredEvent } from "./values";

/** The operations available to a command. A command must await only these, never the network or a process. */
export interface Tx extends Queries {
  /** Adds an event to the feed, if and when the command commits. */
  emit(event: NewEvent): void;
  /**
   * If the command throws `error`, it is rolled back, `repair` runs, and the command runs again, all in one commit.
   * `repair` must remove the cause or throw. The first registration for an `error` applies.
   */
  registerRepair(error: unknown, repair: Command<void>): void;
}

export type Command<Result> = (tx: Tx) => Promise<Result>;

export interface Transactions {
  /**
   * Acquires the exclusive write lock. Returns whether another writer may have committed since this one last held the
   * lock.
   */
  begin(): boolean | Promise<boolean>;
  /** `lastEventId` is set when the commit has events, so that other instances can be notified. */
  commit(lastEventId: number | undefined): void | Promise<void>;
  rollback(): void;
  createSavepoint(): void;
  releaseSavepoint(): void;
  rollbackToSavepoint(): void;
  isOpen(): boolean;
  /** Converts a driver's error to a `Refusal` if the user can act on it. */
  translateError(error: unknown): unknown;
}

/** Writes what must be stored with `events`. It also receives the events that it emits itself. */
export type Reaction = (tx: Tx, events: readonly NewEvent[]) => Promise<void>;

export interface WriterHooks {
  reactions: readonly Reaction[];
  onReactionError(error: unknown, event: NewEvent): void;
  beforeCommit(events: readonly NewEvent[]): void;
}

interface Execution {
  command: Command<unknown>;
  hasFailed: boolean;
  /** The command's result, or its error if `hasFailed`. */
  outcome: unknown;
}

interface PendingCommand extends Execution {
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

const isStorageFailure = (error: unknown) => isRefusal(error, "STORAGE_FULL", "UNAVAILABLE");

/** Prevents one commit from blocking everything else in the process for long. */
const MAX_COMMANDS_PER_COMMIT = 512;

const MAX_WAIT_MS = 5;

export function createClosedRefusal(): Refusal {
  return new Refusal("UNAVAILABLE", "The service is stopping or restarting. Try again in a moment.");
}

/** Group commit: commands that arrive together share one transaction, and so one fsync. */
export class Writer {
  private readonly tx: Tx;
  private readonly cache: WriterCache;
  private pendingCommands: PendingCommand[] = [];
  private emittedEvents: NewEvent[] = [];
  private readonly repairs = new Map<unknown, Command<void>>();
  private runPromise: Promise<void> | undefined;
  private flushTimer: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(
    queries: Queries,
    private readonly transactions: Transactions,
    private readonly eventPublisher: EventPublisher,
    private readonly hooks: WriterHooks,
  ) {
    this.cache = new WriterCache(queries);
    this.tx = {
      ...this.cache.queries,
      emit: (event) => void this.emittedEvents.push(event),
      registerRepair: (error, repair) => void this.repairs.getOrInsert(error, repair),
    };
  }

  write<Result>(command: Command<Result>, canWait = false): Promise<Result> {
    if (this.isClosed) return Promise.reject(createClosedRefusal());
    return new Promise((resolve, reject) => {
      this.pendingCommands.push({ command, resolve, reject, hasFailed: false, outcome: undefined });
      if (canWait) this.flushTimer ??= setTimeout(() => this.start(), MAX_WAIT_MS);
      else this.start();
    });
  }

  /** Rejects new commands, and waits for the accepted commands to commit. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.start();
    await this.runPromise;
  }

  private start(): void {
    clearTimeout(this.flushTimer);
    this.flushTimer = undefined;
    if (this.pendingCommands.length > 0) this.runPromise ??= this.run();
  }

  private async run(): Promise<void> {
    while (this.pendingCommands.length > 0) {
      // Every command that arrives in this tick of the event loop joins the batch.
      await new Promise(setImmediate);
      await this.commitBatch(this.pendingCommands.splice(0, MAX_COMMANDS_PER_COMMIT));
    }
    this.runPromise = undefined;
  }

  private async commitBatch(batch: PendingCommand[]): Promise<void> {
    let events: StoredEvent[];
    try {
      events = await this.runTransaction(batch);
    } catch (error) {
      this.cache.rollBack();
      if (this.transactions.isOpen()) this.transactions.rollback();
      const translatedError = this.transactions.translateError(error);
      for (const pending of batch) pending.reject(translatedError);
      return;
    }
    // Refusals also wait for the commit, since they may depend on an earlier command's writes.
    for (const { hasFailed, outcome, resolve, reject } of batch) (hasFailed ? reject : resolve)(outcome);
    this.eventPublisher.publish(events);
  }

  private async runTransaction(batch: PendingCommand[]): Promise<StoredEvent[]> {
    this.emittedEvents = [];
    if (await this.transactions.begin()) {
      this.cache.invalidate();
      await this.eventPublisher.catchUp(this.tx);
    }
    await this.execute(batch);
    const processedCount = await this.processEvents(0);

    const backlogLength = this.pendingCommands.length;
    this.hooks.beforeCommit(this.emittedEvents);
    const hookCommands = this.pendingCommands.splice(backlogLength);
    batch.push(...hookCommands);
    await this.execute(hookCommands);
    await this.processEvents(processedCount);

    await this.cache.flush();
    const events = await this.tx.events.append(this.emittedEvents, this.eventPublisher.lastId);
    await this.transactions.commit(events.at(-1)?.id);
    return events;
  }

  /**
   * Runs the reactions for the events from `startIndex` on, including any that they emit. Returns the total number of
   * events processed.
   */
  private async processEvents(startIndex: number): Promise<number> {
    let processedCount = startIndex;
    while (processedCount < this.emittedEvents.length) {
      const events = this.emittedEvents.slice(processedCount);
      processedCount = this.emittedEvents.length;
      if (this.hooks.reactions.length > 0) await this.runReactions(events);
    }
    return processedCount;
  }

  /** A reaction that throws for one event must not fail the commit, or a timer or a claim would fail on every retry. */
  private async runReactions(events: readonly NewEvent[]): Promise<void> {
    const { reactions, onReactionError } = this.hooks;
    const runAll: Command<void> = async (tx) => {
      for (const reaction of reactions) await reaction(tx, events);
    };
    if (!(await this.tryReaction(runAll)).hasFailed) return;
    for (const reaction of reactions) {
      // A reaction can depend on receiving `events` together, so they are split only for one that throws.
      if (!(await this.tryReaction((tx) => reaction(tx, events))).hasFailed) continue;
      for (const event of events) {
        const { hasFailed, outcome } = await this.tryReaction((tx) => reaction(tx, [event]));
        if (hasFailed) onReactionError(outcome, event);
      }
    }
  }

  private async tryReaction(command: Command<void>): Promise<Execution> {
    const execution: Execution = { command, hasFailed: false, outcome: undefined };
    await this.execute([execution]);
    if (isStorageFailure(execution.outcome)) throw execution.outcome;
    return execution;
  }

  /** Runs each command in its own savepoint, and sets its `hasFailed` and `outcome`. */
  private async execute(executions: readonly Execution[]): Promise<void> {
    for (const execution of executions) {
      do {
        const previousEventCount = this.emittedEvents.length;
        this.transactions.createSavepoint();
        this.cache.beginCommand();
        try {
          execution.outcome = await execution.command(this.tx);
          execution.hasFailed = false;
        } catch (error) {
          // A full disk ends the whole transaction, not just this command.
          if (!this.transactions.isOpen()) throw error;
          this.transactions.rollbackToSavepoint();
          this.cache.undoCommand();
          this.emittedEvents.length = previousEventCount;
          execution.hasFailed = true;
          execution.outcome = this.transactions.translateError(error);
        }
        this.transactions.releaseSavepoint();
      } while (execution.hasFailed && (await this.runRepair(execution.outcome)));
    }
  }

  /** Returns true if a repair was registered for `error` and succeeded. */
  private async runRepair(error: unknown): Promise<boolean> {
    const command = this.repairs.get(error);
    this.repairs.clear();
    if (!command || isStorageFailure(error)) return false;
    const execution: Execution = { command, hasFailed: false, outcome: undefined };
    await this.execute([execution]);
    return !execution.hasFailed;
  }
}

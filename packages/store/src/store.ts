import { getErrorMessage } from "@firefly/api";
import { type CommitHook, EventPublisher, type PeerHook } from "./event-publisher";
import type { Queries } from "./queries";
import {
  type Command,
  createClosedRefusal,
  type Reaction,
  type Transactions,
  Writer,
  type WriterHooks,
} from "./writer";

/** Communication between instances that share a database. Delivery is not guaranteed. */
export interface PeerLink {
  onCommit(lastEventId: number): void;
  onBroadcast(message: string): void;
  /** Sends `message` to every other instance. */
  broadcast(message: string): Promise<void>;
}

export interface Backend {
  reads: Queries;
  writes: Queries;
  transactions: Transactions;
  lastEventId: number;
  /** Absent when one process has exclusive use of the database. */
  link?: PeerLink;
  now(): number;
  checkHealth(): Promise<void>;
  close(): void | Promise<void>;
}

export class Store {
  /**
   * True if other instances may have the database open too, in which case state in this process's memory does not
   * constrain them.
   */
  readonly isShared: boolean;
  /** The database's clock. */
  readonly now: () => number;
  /** Receives the error of a reaction that was skipped for one event. */
  onReactionError: WriterHooks["onReactionError"] = (error, { body }) =>
    process.emitWarning(`A handler of ${body.type} failed: ${getErrorMessage(error)}`, "FireflyWarning");
  private isOpen = true;
  private readonly writer: Writer;
  private readonly eventPublisher: EventPublisher;
  private readonly reactions: Reaction[] = [];
  private readonly beforeCommitHooks: WriterHooks["beforeCommit"][] = [];

  constructor(private readonly backend: Backend) {
    const { link, reads } = backend;
    this.isShared = link !== undefined;
    this.now = backend.now;
    this.eventPublisher = new EventPublisher(backend.lastEventId);
    // If handling a hint fails, the link repeats the hint within seconds.
    if (link) link.onCommit = (id) => void this.eventPublisher.onCommitHint(id, reads).catch(() => {});
    this.writer = new Writer(backend.writes, backend.transactions, this.eventPublisher, {
      reactions: this.reactions,
      onReactionError: (error, event) => this.onReactionError(error, event),
      beforeCommit: (events) => {
        for (const hook of this.beforeCommitHooks) hook(events);
      },
    });
  }

  /** Queries on a separate connection, which see only committed data. */
  get read(): Queries {
    if (!this.isOpen) throw createClosedRefusal();
    return this.backend.reads;
  }

  /** Runs `command` atomically, and settles once its commit is on disk. */
  write<Result>(command: Command<Result>): Promise<Result> {
    return this.writer.write(command);
  }

  /**
   * For writes that no caller waits for. `command` joins the next commit, and starts a commit only if none starts
   * within a few milliseconds.
   */
  writeSoon(command: Command<void>): Promise<void> {
    return this.writer.write(command, true);
  }

  /**
   * Registers `reaction`, whose writes are committed with the events that caused them. If it throws, every reaction is
   * rolled back and runs again. A reaction that still throws runs for one event at a time, and is skipped for each
   * event on which it throws. A storage failure fails the commit.
   */
  react(reaction: Reaction): void {
    this.reactions.push(reaction);
  }

  /** `hook` receives each batch's events, and any command that it passes to `write` joins the same commit. */
  beforeCommit(hook: WriterHooks["beforeCommit"]): void {
    this.beforeCommitHooks.push(hook);
  }

  /** `hook` receives every instance's events, in order. */
  afterCommit(hook: CommitHook): void {
    this.eventPublisher.commitHooks.push(hook);
  }

  /** `hook` receives other instances' events, at the latest before this instance's next command runs. */
  afterPeerCommit(hook: PeerHook): void {
    this.eventPublisher.peerHooks.push(hook);
  }

  /** Sends an unstored `message` to the other instances. An instance that is disconnected at that moment misses it. */
  async broadcast(message: string): Promise<void> {
    await this.backend.link?.broadcast(message);
  }

  onBroadcast(listener: (message: string) => void): void {
    if (this.backend.link) this.backend.link.onBroadcast = listener;
  }

  /** Throws a `Refusal` unless the database responds and its format is still supported by this version. */
  async checkHealth(): Promise<void> {
    if (!this.isOpen) throw createClosedRefusal();
    await this.backend.checkHealth();
  }

  async close(): Promise<void> {
    await this.writer.close();
    this.isOpen = false;
    await this.backend.close();
  }
}

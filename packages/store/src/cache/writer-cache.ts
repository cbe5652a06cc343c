import type { Queries, Query } from "../queries";
import type { MessageRow } from "../rows";
import { JobCache } from "./jobs";
import { NewJobBuffer } from "./new-job-buffer";

const MAX_CACHED_RESULTS = 10_000;

/**
 * `remembered` caches a query's result, `changes` invalidates the table's cached results, and `passes` bypasses the
 * cache.
 */
type CachePolicy = "remembered" | "changes" | "passes";

const SMALL_TABLE_POLICIES = {
  list: "remembered",
  save: "changes",
  remove: "changes",
  find: "passes",
} as const;

/**
 * Caches what the writer has just read or written. No other process writes while the writer holds the database lock, so
 * the cache is valid until a rollback, or until another instance has taken the lock.
 */
export class WriterCache {
  readonly queries: Queries;
  private readonly newJobBuffer: NewJobBuffer;
  private readonly jobCache: JobCache;
  private readonly resultCaches: Map<string, Promise<unknown>>[] = [];
  /** Cached because a job is often claimed in the same commit that inserts its prompt. */
  private readonly newMessages = new Map<number, MessageRow>();
  private nextRelayMessageNumber: number | undefined;

  constructor(storedQueries: Queries) {
    this.newJobBuffer = new NewJobBuffer(storedQueries);
    const { jobs, runs } = this.newJobBuffer.queries;
    this.jobCache = new JobCache(jobs);
    this.queries = {
      ...storedQueries,
      jobs: this.jobCache.queries,
      runs,
      messages: this.withMessageCache(storedQueries.messages),
      relayMessages: this.withRelayMessageCache(storedQueries.relayMessages),
      gates: this.withResultCache(storedQueries.gates, SMALL_TABLE_POLICIES),
      logins: this.withResultCache(storedQueries.logins, SMALL_TABLE_POLICIES),
      agents: this.withResultCache(storedQueries.agents, {
        find: "remembered",
        findByHandle: "remembered",
        listResidentIds: "remembered",
        insert: "changes",
        update: "changes",
        listByHandle: "passes",
        listProjects: "passes",
        listByProject: "passes",
        list: "passes",
      }),
      credentials: this.withResultCache(storedQueries.credentials, {
        find: "remembered",
        insert: "changes",
        update: "changes",
        removeActive: "changes",
        listActive: "passes",
        addChallenge: "passes",
        findChallenge: "passes",
        takeChallenge: "passes",
        removeAllChallenges: "passes",
      }),
      sessions: this.withResultCache(storedQueries.sessions, {
        find: "remembered",
        insert: "changes",
        update: "changes",
        removeAll: "changes",
        findLatest: "passes",
      }),
      conversations: this.withResultCache(storedQueries.conversations, {
        find: "remembered",
        findByPair: "remembered",
        insert: "changes",
        getNextNumber: "passes",
        list: "passes",
      }),
    };
  }

  beginCommand(): void {
    this.newJobBuffer.beginCommand();
  }

  undoCommand(): void {
    this.newJobBuffer.undoCommand();
    this.invalidate();
  }

  /** Writes the buffered jobs. Must be the last call before a commit. */
  flush(): Promise<void> {
    this.newMessages.clear();
    return this.newJobBuffer.flush();
  }

  rollBack(): void {
    this.newJobBuffer.discard();
    this.invalidate();
  }

  invalidate(): void {
    this.newMessages.clear();
    this.jobCache.invalidate();
    for (const results of this.resultCaches) results.clear();
    this.nextRelayMessageNumber = undefined;
  }

  /**
   * Caches the query results of a rarely written table. Every query needs an entry in `policies`, so that a newly added
   * write cannot leave a stale result.
   */
  private withResultCache<Group extends Record<keyof Group, Query>>(
    group: Group,
    policies: Record<keyof Group, CachePolicy>,
  ): Group {
    type Name = keyof Group & string;
    const results = new Map<string, Promise<unknown>>();
    this.resultCaches.push(results);
    const withCaching =
      (name: Name): Query =>
      (...args) => {
        const key = `${name} ${args.length === 1 && typeof args[0] === "string" ? args[0] : JSON.stringify(args)}`;
        const result = results.get(key) ?? group[name](...args);
        if (results.size >= MAX_CACHED_RESULTS) results.clear();
        results.set(key, result);
        return result;
      };
    const withInvalidation =
      (name: Name): Query =>
      (...args) => {
        results.clear();
        return group[name](...args);
      };
    const wrappers = {
      remembered: withCaching,
      changes: withInvalidation,
      passes: (name: Name) => group[name],
    };
    const names = Object.keys(policies) as Name[];
    return Object.fromEntries(names.map((name) => [name, wrappers[policies[name]](name)])) as Group;
  }

  private withMessageCache(storedQueries: Queries["messages"]): Queries["messages"] {
    const { newMessages } = this;
    return {
      insert(message) {
        newMessages.set(message.job, message);
        return storedQueries.insert(message);
      },
      replaceText(message) {
        newMessages.delete(message.job);
        return storedQueries.replaceText(message);
      },
      async get(job, number) {
        const cachedMessage = newMessages.get(job);
        return cachedMessage?.number === number ? cachedMessage : storedQueries.get(job, number);
      },
    };
  }

  private withRelayMessageCache(storedQueries: Queries["relayMessages"]): Queries["relayMessages"] {
    return {
      ...storedQueries,
      getNextNumber: async () => (this.nextRelayMessageNumber ??= await storedQueries.getNextNumber()),
      insert: (relayMessage) => {
        this.nextRelayMessageNumber &&= relayMessage.number + 1;
        return storedQueries.insert(relayMessage);
      },
    };
  }
}

import { and, asc, count, desc, eq, gt, isNotNull, isNull, lt, max, or, type SQL, sql } from "drizzle-orm";
import { bindColumns, type Dialect, placeholder } from "../dialect";
import type { RelayMessageRow } from "../rows";

/** The fields needed to decide whether a relay message fits in a batch. */
export type RelayMessageStub = Pick<RelayMessageRow, "number" | "bytes">;

export interface InboxWindow {
  inbox: string;
  /** Matches only messages with a higher number. */
  after: number;
  limit: number;
}

/** Lists are ordered oldest first, except for `listLatest`. */
export interface RelayMessageQueries {
  getNextNumber(): Promise<number>;
  insert(relayMessage: RelayMessageRow): Promise<void>;
  find(number: number): Promise<RelayMessageRow | undefined>;
  /** Returns the messages in the order of `numbers`, omitting any that do not exist. */
  findAll(numbers: readonly number[]): Promise<RelayMessageRow[]>;
  /** Returns the ids of the messages in `numbers` that are or were in the inbox of `agentId`. */
  listReceivedIds(numbers: readonly number[], agentId: string): Promise<string[]>;
  /** `markRetrieved` and `markAcknowledged` do not overwrite a timestamp that is already set. */
  markRetrieved(numbers: readonly number[], now: number): Promise<void>;
  markAcknowledged(numbers: readonly number[], now: number): Promise<void>;
  listUnacknowledged(window: InboxWindow): Promise<RelayMessageStub[]>;
  listUndelivered(window: InboxWindow): Promise<RelayMessageStub[]>;
  countUnacknowledged(inbox: string): Promise<number>;
  /** `before` is a message number, or a sequence number if `conversationId` is given. */
  listLatest(conversationId: string | undefined, before: number, limit: number): Promise<RelayMessageStub[]>;
  /** Whether `senderId` has sent a message in the conversation, other than a reply to a message that woke it. */
  hasMessageFrom(conversationId: string, senderId: string): Promise<boolean>;
  listInConversation(
    conversationId: string,
    afterSequence: number,
    limit: number,
  ): Promise<RelayMessageStub[]>;
  findLastInConversation(
    conversationId: string,
  ): Promise<Pick<RelayMessageRow, "sequence" | "createdAt"> | undefined>;
}

export function createRelayMessageQueries({
  db,
  tables: { relayMessages },
  isInArray,
  prepareAll,
  prepareFirst,
  prepareRun,
}: Dialect): RelayMessageQueries {
  const { number, bytes, sequence, createdAt } = relayMessages;
  const matchesNumber = eq(number, placeholder("number"));
  const isInInbox = and(eq(relayMessages.inbox, placeholder("inbox")), isNotNull(relayMessages.inbox));
  const isInConversation = eq(relayMessages.conversationId, placeholder("conversationId"));
  const prepareStubList = (order: typeof number | typeof sequence, ...conditions: (SQL | undefined)[]) =>
    prepareAll(
      db
        .select({ number, bytes })
        .from(relayMessages)
        .where(and(...conditions, gt(order, placeholder("after"))))
        .orderBy(asc(order))
        .limit(placeholder("limit")),
    );

  const findLastNumber = prepareFirst(db.select({ number: max(number) }).from(relayMessages));
  const find = prepareFirst(db.select().from(relayMessages).where(matchesNumber));
  const matchesNumbers = isInArray(number, placeholder("numbers"));
  const findAll = prepareAll(db.select().from(relayMessages).where(matchesNumbers));
  const wasInInbox = and(
    eq(relayMessages.recipientId, placeholder("agentId")),
    or(isNotNull(relayMessages.inbox), isNotNull(relayMessages.acknowledgedAt)),
  );
  const listReceived = prepareAll(
    db.select({ id: relayMessages.id }).from(relayMessages).where(and(matchesNumbers, wasInInbox)),
  );
  const prepareMark = (timestampField: "retrievedAt" | "acknowledgedAt", extraChanges = {}) =>
    prepareRun(
      db
        .update(relayMessages)
        .set({ ...bindColumns(relayMessages, [timestampField]), ...extraChanges })
        .where(and(matchesNumbers, isNull(relayMessages[timestampField]))),
    );
  const [markRetrieved, markAcknowledged] = [
    prepareMark("retrievedAt"),
    prepareMark("acknowledgedAt", { inbox: sql`null` }),
  ];
  const countInInbox = prepareFirst(db.select({ count: count() }).from(relayMessages).where(isInInbox));
  const isInitiatedBySender = and(
    eq(relayMessages.senderId, placeholder("senderId")),
    or(isNull(relayMessages.cause), isNull(relayMessages.inReplyTo)),
  );
  const findFirstFromSender = prepareFirst(
    db.select({ number }).from(relayMessages).where(and(isInConversation, isInitiatedBySender)).limit(1),
  );
  const prepareNewestFirstList = (order: typeof number | typeof sequence, scope?: SQL) =>
    prepareAll(
      db
        .select({ number, bytes })
        .from(relayMessages)
        .where(and(scope, lt(order, placeholder("before"))))
        .orderBy(desc(order))
        .limit(placeholder("limit")),
    );
  const [listLatest, listLatestInConversation] = [
    prepareNewestFirstList(number),
    prepareNewestFirstList(sequence, isInConversation),
  ];
  const listInConversation = prepareStubList(sequence, isInConversation);
  const findLastInConversation = prepareFirst(
    db
      .select({ sequence, createdAt })
      .from(relayMessages)
      .where(isInConversation)
      .orderBy(desc(sequence))
      .limit(1),
  );

  return {
    getNextNumber: async () => ((await findLastNumber())?.number ?? 0) + 1,
    insert: prepareRun(db.insert(relayMessages).values(bindColumns(relayMessages))),
    find: (messageNumber) => find({ number: messageNumber }),
    async findAll(numbers) {
      const messagesByNumber = new Map(
        (numbers.length > 0 ? await findAll({ numbers }) : []).map((relayMessage) => [
          relayMessage.number,
          relayMessage,
        ]),
      );
      return numbers.flatMap((messageNumber) => messagesByNumber.get(messageNumber) ?? []);
    },
    listReceivedIds: async (numbers, agentId) =>
      (await listReceived({ numbers, agentId })).map(({ id }) => id),
    markRetrieved: (numbers, retrievedAt) => markRetrieved({ numbers, retrievedAt }),
    markAcknowledged: (numbers, acknowledgedAt) => markAcknowledged({ numbers, acknowledgedAt }),
    listUnacknowledged: prepareStubList(number, isInInbox),
    listUndelivered: prepareStubList(number, isInInbox, isNull(relayMessages.retrievedAt)),
    countUnacknowledged: async (inbox) => (await countInInbox({ inbox }))?.count ?? 0,
    hasMessageFrom: async (conversationId, senderId) =>
      (await findFirstFromSender({ conversationId, senderId })) !== undefined,
    listLatest: (conversationId, before, limit) =>
      (conversationId ? listLatestInConversation : listLatest)({ conversationId, before, limit }),
    listInConversation: (conversationId, after, limit) =>
      listInConversation({ conversationId, after, limit }),
    findLastInConversation: (conversationId) => findLastInConversation({ conversationId }),
  };
}

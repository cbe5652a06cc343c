import { and, desc, eq, lt, max } from "drizzle-orm";
import { bindColumns, type Dialect, placeholder } from "../dialect";
import type { ConversationRow } from "../rows";

export interface ConversationQueries {
  getNextNumber(): Promise<number>;
  insert(conversation: ConversationRow): Promise<void>;
  find(number: number): Promise<ConversationRow | undefined>;
  findByPair(pair: Pick<ConversationRow, "first" | "second">): Promise<ConversationRow | undefined>;
  /** Newest first. */
  list(before: number, limit: number): Promise<ConversationRow[]>;
}

export function createConversationQueries({
  db,
  tables: { conversations },
  prepareAll,
  prepareFirst,
  prepareRun,
}: Dialect): ConversationQueries {
  const { number } = conversations;
  const selectConversations = () => db.select().from(conversations);
  const findLastNumber = prepareFirst(db.select({ number: max(number) }).from(conversations));
  const find = prepareFirst(selectConversations().where(eq(number, placeholder("number"))));
  const matchesPair = and(
    eq(conversations.first, placeholder("first")),
    eq(conversations.second, placeholder("second")),
  );
  const list = prepareAll(
    selectConversations()
      .where(lt(number, placeholder("before")))
      .orderBy(desc(number))
      .limit(placeholder("limit")),
  );
  return {
    getNextNumber: async () => ((await findLastNumber())?.number ?? 0) + 1,
    insert: prepareRun(db.insert(conversations).values(bindColumns(conversations))),
    find: (conversationNumber) => find({ number: conversationNumber }),
    findByPair: prepareFirst(selectConversations().where(matchesPair)),
    list: (before, limit) => list({ before, limit }),
  };
}

import { and, asc, count, desc, eq, gt, isNotNull } from "drizzle-orm";
import { bindColumns, type Dialect, placeholder } from "../dialect";
import type { TurnRow } from "../rows";

export interface TurnQueries {
  insert(turn: TurnRow): Promise<void>;
  find(key: Pick<TurnRow, "relayMessageNumber">): Promise<TurnRow | undefined>;
  findLastInConversation(key: Pick<TurnRow, "conversationId" | "agentId">): Promise<TurnRow | undefined>;
  findLastForJob(key: Pick<TurnRow, "job">): Promise<TurnRow | undefined>;
  countInChain(root: number): Promise<number>;
  /** Returns the times after `since` at which peers started turns of `agentId`, oldest first. */
  listCountedTimes(agentId: string, since: number): Promise<number[]>;
}

export function createTurnQueries({
  db,
  tables: { turns },
  prepareAll,
  prepareFirst,
  prepareRun,
}: Dialect): TurnQueries {
  const { job, message, countedAt } = turns;
  const selectTurns = () => db.select().from(turns);
  const matchesAgent = eq(turns.agentId, placeholder("agentId"));
  const isInConversation = and(eq(turns.conversationId, placeholder("conversationId")), matchesAgent);
  const isRecent = and(matchesAgent, isNotNull(countedAt), gt(countedAt, placeholder("since")));
  const countInChain = prepareFirst(
    db
      .select({ count: count() })
      .from(turns)
      .where(eq(turns.root, placeholder("root"))),
  );
  const listCounted = prepareAll(
    db.select({ countedAt }).from(turns).where(isRecent).orderBy(asc(countedAt)),
  );

  return {
    insert: prepareRun(db.insert(turns).values(bindColumns(turns))),
    find: prepareFirst(selectTurns().where(eq(turns.relayMessageNumber, placeholder("relayMessageNumber")))),
    findLastInConversation: prepareFirst(
      selectTurns().where(isInConversation).orderBy(desc(job), desc(message)).limit(1),
    ),
    findLastForJob: prepareFirst(
      selectTurns()
        .where(eq(job, placeholder("job")))
        .orderBy(desc(message))
        .limit(1),
    ),
    countInChain: async (root) => (await countInChain({ root }))?.count ?? 0,
    listCountedTimes: async (agentId, since) =>
      (await listCounted({ agentId, since })).flatMap((turn) => turn.countedAt ?? []),
  };
}

import { desc, eq } from "drizzle-orm";
import { type Dialect, placeholder } from "../dialect";
import type { SessionRow } from "../rows";
import { FIXED_SESSION_FIELDS } from "../sqlite/tables";
import { createKeyedQueries } from "./keyed-queries";

export interface SessionQueries {
  insert(session: SessionRow): Promise<void>;
  update(session: SessionRow): Promise<void>;
  find(id: string): Promise<SessionRow | undefined>;
  /** Returns the agent's latest session, which is its only session that can be open. */
  findLatest(agentId: string): Promise<SessionRow | undefined>;
  removeAll(key: Pick<SessionRow, "agentId">): Promise<void>;
}

export function createSessionQueries(dialect: Dialect): SessionQueries {
  const { db, prepareFirst, prepareRun } = dialect;
  const { sessions } = dialect.tables;
  const { insert, find, prepareUpdateExcept } = createKeyedQueries(dialect, sessions, "id");
  const matchesAgent = eq(sessions.agentId, placeholder("agentId"));
  const findLatest = prepareFirst(
    db.select().from(sessions).where(matchesAgent).orderBy(desc(sessions.generation)).limit(1),
  );
  return {
    insert,
    update: prepareUpdateExcept(...FIXED_SESSION_FIELDS),
    find: (id) => find({ id }),
    findLatest: (agentId) => findLatest({ agentId }),
    removeAll: prepareRun(db.delete(sessions).where(matchesAgent)),
  };
}

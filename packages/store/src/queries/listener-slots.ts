import { count, gt } from "drizzle-orm";
import { type Dialect, placeholder } from "../dialect";
import type { ListenerSlotRow } from "../rows";
import { createKeyedQueries, type KeyedQueries } from "./keyed-queries";

export interface ListenerSlotQueries extends KeyedQueries<ListenerSlotRow, "agentId"> {
  countOccupied(now: number): Promise<number>;
}

export function createListenerSlotQueries(dialect: Dialect): ListenerSlotQueries {
  const { db, prepareFirst } = dialect;
  const { listenerSlots } = dialect.tables;
  const countOccupied = prepareFirst(
    db
      .select({ count: count() })
      .from(listenerSlots)
      .where(gt(listenerSlots.until, placeholder("now"))),
  );
  return {
    ...createKeyedQueries(dialect, listenerSlots, "agentId"),
    countOccupied: async (now) => (await countOccupied({ now }))?.count ?? 0,
  };
}

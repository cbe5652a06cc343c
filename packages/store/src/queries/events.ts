import { LIMITS } from "@firefly/api";
import { asc, gt, lte, max } from "drizzle-orm";
import { bindColumns, type Dialect, placeholder } from "../dialect";
import type { NewEvent, StoredEvent } from "../values";
import { packEvent, unpackEvent } from "./packed-events";

export interface EventQueries {
  /**
   * Assigns ids after `previousId` to one commit's events, and stores them. Only the writer calls this; a command calls
   * `emit`.
   */
  append(events: readonly NewEvent[], previousId: number): Promise<StoredEvent[]>;
  getLastId(): Promise<number>;
  listAfter(id: number): Promise<StoredEvent[]>;
}

/** Old events are deleted once per this many events, so that most commits do not touch their pages. */
const TRIM_INTERVAL_EVENTS = 500;

function assignEventIds(batch: readonly NewEvent[], lastId: number): StoredEvent[] {
  const firstId = lastId - batch.length + 1;
  return batch.map(({ at, dueAt, application, body }, index) => ({
    id: firstId + index,
    at,
    dueAt: dueAt ?? undefined,
    application,
    body,
  }));
}

export function createEventQueries({
  db,
  tables: { events },
  prepareAll,
  prepareFirst,
  prepareRun,
}: Dialect): EventQueries {
  const findLastId = prepareFirst(db.select({ id: max(events.lastId) }).from(events));
  const insert = prepareRun(db.insert(events).values(bindColumns(events)));
  const removeOldEvents = prepareRun(db.delete(events).where(lte(events.lastId, placeholder("id"))));
  const listAfter = prepareAll(
    db
      .select()
      .from(events)
      .where(gt(events.lastId, placeholder("id")))
      .orderBy(asc(events.lastId)),
  );

  return {
    getLastId: async () => (await findLastId())?.id ?? 0,
    async append(newEvents, previousId) {
      if (newEvents.length === 0) return [];
      const latestId = previousId + newEvents.length;
      await insert({ lastId: latestId, batch: newEvents.map(packEvent) });
      const shouldTrim =
        Math.floor(latestId / TRIM_INTERVAL_EVENTS) > Math.floor(previousId / TRIM_INTERVAL_EVENTS);
      if (shouldTrim) await removeOldEvents({ id: latestId - LIMITS.eventsKept });
      return assignEventIds(newEvents, latestId);
    },
    async listAfter(id) {
      const commits = await listAfter({ id });
      return commits
        .flatMap(({ batch, lastId }) => assignEventIds(batch.map(unpackEvent), lastId))
        .filter((event) => event.id > id);
    },
  };
}

import { and, asc, eq, sql } from "drizzle-orm";
import { bindColumns, type Dialect, placeholder } from "../dialect";
import type { NotificationRow } from "../rows";

/** A number is reused once its row is deleted, so `number` alone could match a later notification. */
type NotificationKey = Pick<NotificationRow, "number" | "target" | "createdAt">;

export interface NotificationQueries {
  insert(notification: Omit<NotificationRow, "number" | "heldUntil">): Promise<void>;
  setHeldUntil(notification: NotificationKey & Pick<NotificationRow, "heldUntil">): Promise<void>;
  findOldest(key: Pick<NotificationRow, "target">): Promise<NotificationRow | undefined>;
  remove(notification: NotificationKey): Promise<void>;
  removeAll(key: Pick<NotificationRow, "target">): Promise<void>;
  listTargets(): Promise<Pick<NotificationRow, "target">[]>;
}

export function createNotificationQueries({
  db,
  tables: { notifications },
  prepareAll,
  prepareFirst,
  prepareRun,
}: Dialect): NotificationQueries {
  const { number, target, createdAt } = notifications;
  const matchesKey = and(
    eq(number, placeholder("number")),
    eq(target, placeholder("target")),
    eq(createdAt, placeholder("createdAt")),
  );
  const nextNumber = sql`(select coalesce(max(${number}), 0) + 1 from ${notifications})`;
  const boundColumns = bindColumns(notifications, ["target", "createdAt", "payload"]);
  return {
    insert: prepareRun(db.insert(notifications).values({ ...boundColumns, number: nextNumber })),
    setHeldUntil: prepareRun(
      db
        .update(notifications)
        .set(bindColumns(notifications, ["heldUntil"]))
        .where(matchesKey),
    ),
    findOldest: prepareFirst(
      db
        .select()
        .from(notifications)
        .where(eq(target, placeholder("target")))
        .orderBy(asc(number))
        .limit(1),
    ),
    remove: prepareRun(db.delete(notifications).where(matchesKey)),
    removeAll: prepareRun(db.delete(notifications).where(eq(target, placeholder("target")))),
    listTargets: prepareAll(db.selectDistinct({ target }).from(notifications)),
  };
}

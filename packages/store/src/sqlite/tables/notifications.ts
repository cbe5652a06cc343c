import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { jsonColumn } from "./columns";

/** Webhooks that have yet to be delivered. */
export const notifications = sqliteTable(
  "notifications",
  {
    number: integer("number").primaryKey(),
    /** A hash of the URL, which can itself be a secret. */
    target: text("target").notNull(),
    createdAt: integer("created_at").notNull(),
    /** Until this time, an instance is delivering the notification, or its retry is delayed. */
    heldUntil: integer("held_until"),
    payload: jsonColumn<unknown>("payload").notNull(),
  },
  (notification) => [index("notifications_by_target").on(notification.target, notification.number)],
);

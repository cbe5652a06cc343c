import { eq } from "drizzle-orm";
import { bindColumns, type Dialect } from "../dialect";
import type { MessageRow } from "../rows";
import { buildChildKey } from "./child-key";

export interface MessageQueries {
  insert(message: MessageRow): Promise<void>;
  replaceText(message: Omit<MessageRow, "createdAt">): Promise<void>;
  /** Throws if the message does not exist. */
  get(job: number, number: number): Promise<Pick<MessageRow, "text" | "createdAt">>;
}

export function createMessageQueries({
  db,
  tables: { messages },
  prepareFirst,
  prepareRun,
}: Dialect): MessageQueries {
  const find = prepareFirst(
    db
      .select({ text: messages.text, createdAt: messages.createdAt })
      .from(messages)
      .where(eq(messages.key, buildChildKey())),
  );
  return {
    insert: prepareRun(db.insert(messages).values({ ...bindColumns(messages), key: buildChildKey() })),
    replaceText: prepareRun(
      db
        .update(messages)
        .set(bindColumns(messages, ["text"]))
        .where(eq(messages.key, buildChildKey())),
    ),
    async get(job, number) {
      const message = await find({ job, number });
      if (!message) throw new Error(`Message ${number} of job ${job} is missing from the database.`);
      return message;
    },
  };
}

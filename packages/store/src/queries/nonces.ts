import { eq, lt } from "drizzle-orm";
import { bindColumns, type Dialect, placeholder } from "../dialect";
import type { NonceRow } from "../rows";

export interface NonceQueries {
  insert(nonce: NonceRow): Promise<void>;
  /** Only a shared database has an index for this query. */
  has(nonce: string): Promise<boolean>;
  list(): Promise<NonceRow[]>;
  removeExpired(now: number): Promise<void>;
}

export function createNonceQueries({
  db,
  tables: { nonces },
  prepareAll,
  prepareFirst,
  prepareRun,
}: Dialect): NonceQueries {
  const removeExpired = prepareRun(db.delete(nonces).where(lt(nonces.expiresAt, placeholder("now"))));
  const find = prepareFirst(
    db
      .select()
      .from(nonces)
      .where(eq(nonces.nonce, placeholder("nonce")))
      .limit(1),
  );
  return {
    has: async (nonce) => (await find({ nonce })) !== undefined,
    insert: prepareRun(db.insert(nonces).values(bindColumns(nonces))),
    list: prepareAll(db.select().from(nonces)),
    removeExpired: (now) => removeExpired({ now }),
  };
}

import { asc } from "drizzle-orm";
import type { Dialect } from "../dialect";
import type { TokenRow } from "../rows";
import { createKeyedQueries } from "./keyed-queries";

export interface TokenQueries {
  insert(token: TokenRow): Promise<void>;
  revoke(token: Pick<TokenRow, "id" | "revokedAt">): Promise<void>;
  setHash(token: Pick<TokenRow, "id" | "hash">): Promise<void>;
  findByHash(hash: string): Promise<TokenRow | undefined>;
  /** Oldest first. */
  list(): Promise<TokenRow[]>;
}

export function createTokenQueries(dialect: Dialect): TokenQueries {
  const { db, prepareAll } = dialect;
  const { tokens } = dialect.tables;
  const { insert, prepareUpdate } = createKeyedQueries(dialect, tokens, "id");
  const { find } = createKeyedQueries(dialect, tokens, "hash");
  return {
    insert,
    revoke: prepareUpdate("revokedAt"),
    setHash: prepareUpdate("hash"),
    findByHash: (hash) => find({ hash }),
    list: prepareAll(db.select().from(tokens).orderBy(asc(tokens.createdAt))),
  };
}

import { and, eq, isNull, lte } from "drizzle-orm";
import { type Dialect, placeholder } from "../dialect";
import type { ChallengeRow, CredentialRow } from "../rows";
import { FIXED_CREDENTIAL_FIELDS } from "../sqlite/tables";
import { createKeyedQueries } from "./keyed-queries";

export interface CredentialQueries {
  insert(credential: CredentialRow): Promise<void>;
  update(credential: CredentialRow): Promise<void>;
  find(id: string): Promise<CredentialRow | undefined>;
  /** Lists the agent's credentials that are not revoked. */
  listActive(agentId: string): Promise<CredentialRow[]>;
  removeActive(key: Pick<CredentialRow, "agentId">): Promise<void>;
  addChallenge(challenge: ChallengeRow, now: number): Promise<void>;
  findChallenge(key: Pick<ChallengeRow, "hash">): Promise<ChallengeRow | undefined>;
  removeAllChallenges(): Promise<void>;
  /** Removes the challenge, and returns it if it existed. */
  takeChallenge(hash: string): Promise<ChallengeRow | undefined>;
}

export function createCredentialQueries(dialect: Dialect): CredentialQueries {
  const { db, prepareAll, prepareRun } = dialect;
  const { credentials, challenges } = dialect.tables;
  const { insert, find, prepareUpdateExcept } = createKeyedQueries(dialect, credentials, "id");
  const isActive = and(eq(credentials.agentId, placeholder("agentId")), isNull(credentials.revokedAt));
  const listActive = prepareAll(db.select().from(credentials).where(isActive));
  const challengeQueries = createKeyedQueries(dialect, challenges, "hash");
  const removeExpired = prepareRun(
    db.delete(challenges).where(lte(challenges.expiresAt, placeholder("now"))),
  );

  return {
    insert,
    update: prepareUpdateExcept(...FIXED_CREDENTIAL_FIELDS),
    find: (id) => find({ id }),
    listActive: (agentId) => listActive({ agentId }),
    removeActive: prepareRun(db.delete(credentials).where(isActive)),
    async addChallenge(challenge, now) {
      await removeExpired({ now });
      await challengeQueries.insert(challenge);
    },
    findChallenge: challengeQueries.find,
    removeAllChallenges: prepareRun(db.delete(challenges)),
    async takeChallenge(hash) {
      const challenge = await challengeQueries.find({ hash });
      await challengeQueries.remove({ hash });
      return challenge;
    },
  };
}

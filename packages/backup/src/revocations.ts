import { existsSync } from "node:fs";
import { isInherited, revokeAccess } from "@firefly/auth";
import { type Queries, snapshotDatabase, type Tx } from "@firefly/store";
import { withStore } from "./with-store";

/** Who can access a restored instance. */
export interface AccessSummary {
  /** Whether the original's database was available, so that revocations since the backup were applied. */
  revocationsApplied: boolean;
  /** Whether an owner token from the backup is valid. */
  oldOwnerToken: boolean;
  /** The names of the valid application tokens. */
  tokens: string[];
  /** The names of the agents that have a valid credential. */
  agents: string[];
}

/**
 * Calls `callback` with a snapshot of the original's database, or with undefined if that is missing or unusable.
 * The original may be running, and is not modified.
 */
export async function withOriginalDatabase<Result>(
  path: string | undefined,
  snapshotPath: string,
  callback: (original: Queries | undefined) => Promise<Result>,
): Promise<Result> {
  if (path === undefined || !existsSync(path)) return callback(undefined);
  try {
    snapshotDatabase(path, snapshotPath);
  } catch {
    return callback(undefined);
  }
  return withStore(snapshotPath, (store) => callback(store.read));
}

/** Revokes the access that `original` has revoked since the backup, and every console session and sign-in link. */
export async function applyRevocations(
  tx: Tx,
  original: Queries | undefined,
  now: number,
): Promise<AccessSummary> {
  // A sign-out deletes its row, so it leaves no record to apply.
  await tx.credentials.removeAllChallenges();
  const revocationsApplied = original !== undefined && (await isSameInstance(tx, original));
  if (revocationsApplied) await copyRevocations(tx, original, now);

  const agents: string[] = [];
  for (const { id, name } of await tx.agents.list()) {
    const credentials = await tx.credentials.listActive(id);
    if (credentials.some(({ publicKey, expiresAt }) => publicKey !== null || expiresAt > now))
      agents.push(name);
  }
  const tokens = (await tx.tokens.list())
    .filter(({ revokedAt, expiresAt }) => revokedAt === null && (expiresAt ?? Infinity) > now)
    .map(({ name }) => name);
  return {
    revocationsApplied,
    oldOwnerToken: (await tx.ownerTokens.list()).some(isInherited),
    tokens,
    agents,
  };
}

/** Owner token rows are never deleted. An unrelated instance at the original's path shares none with the backup. */
async function isSameInstance(tx: Tx, original: Queries): Promise<boolean> {
  const hashes = new Set((await original.ownerTokens.list()).map(({ hash }) => hash));
  return (await tx.ownerTokens.list()).some(({ hash }) => hashes.has(hash));
}

async function copyRevocations(tx: Tx, original: Queries, now: number): Promise<void> {
  for (const token of await original.ownerTokens.list())
    if (token.isRevoked) await tx.ownerTokens.save(token);
  const tokenIds = new Set((await tx.tokens.list()).map(({ id }) => id));
  for (const token of await original.tokens.list()) {
    if (token.revokedAt === null) continue;
    if (tokenIds.has(token.id)) await tx.tokens.revoke(token);
    // The revocation of a chat token also denies later chats in its directory.
    else if (token.isChat) await tx.tokens.insert(token);
  }
  for (const agent of await tx.agents.list()) {
    const revokedAt = (await original.agents.find(agent.id))?.revokedAt ?? null;
    if (revokedAt !== null && agent.revokedAt === null) {
      await tx.agents.update({ ...agent, revokedAt });
      await revokeAccess(tx, agent.id, now);
    }
    // This also binds a setup code that has been claimed since, so that it cannot be claimed a second time.
    for (const credential of await tx.credentials.listActive(agent.id))
      await tx.credentials.update(
        (await original.credentials.find(credential.id)) ?? { ...credential, revokedAt: now },
      );
  }
}

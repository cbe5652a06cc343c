import type { OwnerTokenRow, Tx } from "@firefly/store";
import { invalidateChatSecrets } from "./chat-tokens";
import { readOwnerToken, writeOwnerToken } from "./owner-token";
import { hashSecret } from "./secrets";

/** The `machine` of an owner token that a backup carries only as a hash. It is not a valid machine name. */
const INHERITED = "(backup)";

/** Whether `row` is a token that a restored instance accepts besides its own, until the next rotation. */
export function isInherited(row: OwnerTokenRow | undefined): boolean {
  return row?.machine === INHERITED && !row.isRevoked;
}

/**
 * In a copy of a SQLite database, marks as inherited the owner tokens that the original accepts, and revokes the rest.
 * `tokenPath` is the original's token file. If that was deleted or replaced, a rotation is pending and is applied here.
 */
export async function inheritOwnerTokens(tx: Tx, tokenPath: string): Promise<void> {
  const token = readOwnerToken(tokenPath);
  const hash = token && hashSecret(token);
  const rows = await tx.ownerTokens.list();
  const current = rows.find((row) => row.hash === hash);
  for (const row of rows) {
    const isAccepted = current?.isRevoked === false && (row === current || isInherited(row));
    await tx.ownerTokens.save(isAccepted ? { ...row, machine: INHERITED } : { ...row, isRevoked: true });
  }
  if (hash && !current) await tx.ownerTokens.save({ hash, machine: INHERITED, isRevoked: false });
}

/** Writes a restored instance's own token to `tokenPath` and registers it, which leaves the inherited tokens valid. */
export async function createOwnerToken(tx: Tx, tokenPath: string): Promise<void> {
  await invalidateChatSecrets(tx);
  await tx.ownerTokens.save({ hash: hashSecret(writeOwnerToken(tokenPath)), machine: "", isRevoked: false });
}

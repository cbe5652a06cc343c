import { randomUUID } from "node:crypto";
import { Refusal, SCOPES } from "@firefly/api";
import type { Store, TokenRow, Tx } from "@firefly/store";
import { deleteAccess } from "./agents/enrollment";
import { generateSecret, hashSecret } from "./secrets";

/** Returns the hash of a discarded secret, so the token cannot authenticate until a chat requests it. */
const createUnusableHash = () => hashSecret(generateSecret("ffa_"));

export function createChatTokenRow({ name, dirs }: Pick<TokenRow, "name" | "dirs">, now: number): TokenRow {
  return {
    id: randomUUID(),
    name,
    hash: createUnusableHash(),
    scopes: SCOPES.filter((scope) => scope !== "metrics"),
    profiles: [],
    dirs,
    on: [],
    isChat: true,
    createdAt: now,
    expiresAt: null,
    revokedAt: null,
  };
}

export function findActiveToken(tokens: readonly TokenRow[], name: string): TokenRow | undefined {
  return tokens.find((token) => token.name === name && token.revokedAt === null);
}

/** Throws FORBIDDEN if a chat token named `name` was revoked and has not been restored. */
export function assertChatNotRevoked(tokens: readonly TokenRow[], name: string): void {
  const token = findActiveToken(tokens, name) ?? tokens.findLast((row) => row.isChat && row.name === name);
  if (!token || token.revokedAt === null) return;
  throw new Refusal(
    "FORBIDDEN",
    `The owner revoked this chat's token. Restarting the chat does not restore the token. Only the owner can.`,
    { suggestedActions: [{ code: "restore_token", tokenId: token.id }] },
  );
}

/** Deletes the keys of the agents that chats enrolled under the token `tokenName`. The agents keep their inboxes. */
export async function deleteChatAgentKeys(tx: Tx, tokenName: string, now: number): Promise<void> {
  for (const chatAgent of await tx.chatAgents.list())
    if (chatAgent.tokenName === tokenName) await deleteAccess(tx, chatAgent.agentId, now);
}

/**
 * A chat's secret is derived from an owner token, so a rotation invalidates it. An open chat then requests a new
 * secret.
 */
export function invalidateChatSecretsOnRotation(store: Store): void {
  store.react(async (tx, events) => {
    if (events.some(({ body }) => body.type === "owner.rotated")) await invalidateChatSecrets(tx);
  });
}

export async function invalidateChatSecrets(tx: Tx): Promise<void> {
  for (const { id, isChat, revokedAt } of await tx.tokens.list())
    if (isChat && revokedAt === null) await tx.tokens.setHash({ id, hash: createUnusableHash() });
}

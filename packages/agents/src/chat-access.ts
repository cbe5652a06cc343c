import { createFieldRefusal, formatAgentAddress, Refusal } from "@firefly/api";
import { assertChatNotRevoked } from "@firefly/auth";
import { getAgentById } from "@firefly/relay";
import type { AgentRow, Tx } from "@firefly/store";

/** A chat takes the first free name of NAME, NAME-2 and so on, so its suffix can change when it restarts. */
const stripNumericSuffix = ({ handle }: AgentRow) => handle.replace(/(-\d+)+$/, "");

function assertAgentNotRevoked(agent: AgentRow): void {
  if (agent.revokedAt === null) return;
  throw new Refusal("FORBIDDEN", `${agent.name}'s access was revoked. Only its owner can restore it.`, {
    suggestedActions: [{ code: "replace_agent_access", agent: formatAgentAddress(agent) }],
  });
}

/**
 * Links `agent` to the chat token `tokenId`, so that revoking the token deletes the agent's key. Throws FORBIDDEN if the
 * owner revoked the token, `agent`, or an agent of that token whose name differs from `agent`'s only by its suffix.
 */
export async function authorizeChatAgent(
  tx: Tx,
  agent: AgentRow,
  tokenId: string | undefined,
): Promise<void> {
  assertAgentNotRevoked(agent);
  if (tokenId === undefined) return;
  const tokens = await tx.tokens.list();
  const tokenName = tokens.find(({ id, isChat }) => isChat && id === tokenId)?.name;
  if (tokenName === undefined)
    throw createFieldRefusal("NOT_FOUND", "tokenId", `no chat's token has the id ${tokenId}.`);
  assertChatNotRevoked(tokens, tokenName);
  for (const chatAgent of await tx.chatAgents.list()) {
    if (chatAgent.tokenName !== tokenName) continue;
    const other = await getAgentById(tx, chatAgent.agentId);
    if (other.projectId === agent.projectId && stripNumericSuffix(other) === stripNumericSuffix(agent))
      assertAgentNotRevoked(other);
  }
  await tx.chatAgents.save({ agentId: agent.id, tokenName });
}

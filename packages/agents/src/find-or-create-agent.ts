import { type InviteRequest, Refusal } from "@firefly/api";
import { createAgent, findAgentByName } from "@firefly/relay";
import type { AgentRow, Tx } from "@firefly/store";

/**
 * Returns the Firefly-managed agent with the requested name and `kind`, creating it if needed. Throws NAME_TAKEN if an
 * agent of another kind has the name.
 */
export async function findOrCreateAgent(
  tx: Tx,
  request: InviteRequest,
  kind: "chat" | "resident",
  now: number,
): Promise<AgentRow> {
  const agent = (await findAgentByName(tx, request)) ?? (await createAgent(tx, request, kind, now));
  if (agent.kind === kind) return agent;
  throw new Refusal("NAME_TAKEN", `${agent.name} is already the name of a ${agent.kind}. Choose another.`);
}

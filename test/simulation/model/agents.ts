import { getAgentName, RESIDENTS, type Resident } from "../history";
import { interruptAttempts } from "./attempts";
import type { Agent } from "./entities";
import { getByName, ModelRefusal, type ModelState } from "./model-state";

const CODE_LIFETIME_MS = 30 * 60_000;

export function isResident(name: string): name is Resident {
  return name in RESIDENTS;
}

/** Creates the agent, or clears its revocation. */
export function activateAgent(modelState: ModelState, name: string): Agent {
  const agent = modelState.agents.get(name) ?? {
    name,
    isRevoked: false,
    enrolled: [],
    turns: [],
    edition: 0,
  };
  agent.isRevoked = false;
  modelState.agents.set(name, agent);
  return agent;
}

export function inviteAgent(modelState: ModelState, credential: string): void {
  activateAgent(modelState, getAgentName(credential)).invitation = {
    credential,
    expiresAt: modelState.now + CODE_LIFETIME_MS,
  };
}

function getInvitedAgent(modelState: ModelState, credential: string): Agent {
  const agent = getByName(modelState.agents, getAgentName(credential));
  if (agent.invitation?.credential !== credential) throw new ModelRefusal("UNAUTHORIZED");
  if (agent.invitation.expiresAt <= modelState.now) throw new ModelRefusal("ENROLLMENT_EXPIRED");
  return agent;
}

export function enrollCredential(modelState: ModelState, credential: string): void {
  if (isCredentialValid(modelState, credential)) return;
  const agent = getInvitedAgent(modelState, credential);
  agent.enrolled.push(credential);
  Object.assign(agent, { credential, invitation: undefined });
}

export function revokeAgent(modelState: ModelState, agent: Agent): void {
  Object.assign(agent, { isRevoked: true, credential: undefined, invitation: undefined });
  modelState.pendingEvents.push({ revoked: agent });
}

function isCredentialValid(modelState: ModelState, host: string): boolean {
  return host === "local" || modelState.agents.get(getAgentName(host))?.credential === host;
}

/** Returns the name of the agent that owns `credential`, or throws UNAUTHORIZED if the credential is not valid. */
export function authenticateAgent(modelState: ModelState, credential: string): string {
  if (isCredentialValid(modelState, credential)) return getAgentName(credential);
  modelState.recordMilestone("a revoked key refused");
  throw new ModelRefusal("UNAUTHORIZED");
}

/** Interrupts the attempts, and drops the pending claims, of hosts whose credential is no longer valid. */
export function dropLostHosts(modelState: ModelState): void {
  const { length: claimantCount } = modelState.claimants;
  modelState.claimants = modelState.claimants.filter(({ host }) => isCredentialValid(modelState, host));
  modelState.recordMilestoneIf(
    modelState.claimants.length < claimantCount,
    "a claim in the commit that ends its access",
  );
  for (const { plan } of interruptAttempts(modelState, ({ host }) => !isCredentialValid(modelState, host)))
    modelState.recordMilestoneIf(
      modelState.agents.get(plan.device ?? "")?.credential,
      "Replace access interrupts claimed jobs",
    );
}

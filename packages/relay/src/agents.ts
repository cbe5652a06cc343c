import { randomUUID } from "node:crypto";
import { DEFAULT_PROJECT, type InviteRequest, normalizeName, quoteInput, Refusal } from "@firefly/api";
import type { AgentRow, Queries, Tx } from "@firefly/store";
import { distance } from "fastest-levenshtein";

const MAX_SUGGESTIONS = 3;

const formatFullName = ({ project, name }: AgentRow) => `${project}/${name}`;

/**
 * Returns the reference that the owner types for `agent`: its name, or `project/name` if several projects use that
 * name.
 */
export function formatAgentReference(agent: AgentRow, agents: readonly AgentRow[]): string {
  const isAmbiguous = agents.some(({ id, handle }) => handle === agent.handle && id !== agent.id);
  return isAmbiguous ? formatFullName(agent) : agent.name;
}

async function findProjectByName(
  db: Queries,
  name: string,
): Promise<Pick<AgentRow, "projectId" | "project"> | undefined> {
  return (await db.agents.listProjects()).find(
    ({ project }) => normalizeName(project) === normalizeName(name),
  );
}

export async function findAgentByName(
  db: Queries,
  { name, project = DEFAULT_PROJECT }: Pick<InviteRequest, "name" | "project">,
): Promise<AgentRow | undefined> {
  const projectFields = await findProjectByName(db, project);
  return projectFields && db.agents.findByHandle(projectFields.projectId, normalizeName(name));
}

/** Creates an agent, and also its project if this is the project's first agent. */
export async function createAgent(
  tx: Tx,
  request: InviteRequest,
  kind: AgentRow["kind"],
  now: number,
): Promise<AgentRow> {
  const { name, project = DEFAULT_PROJECT, description = "" } = request;
  const projectFields = (await findProjectByName(tx, project)) ?? { projectId: randomUUID(), project };
  const duplicate = await tx.agents.findByHandle(projectFields.projectId, normalizeName(name));
  if (duplicate) {
    const reference = formatAgentReference(duplicate, await tx.agents.list());
    const message = `Project ${projectFields.project} already has an agent named ${name}.`;
    throw new Refusal("NAME_TAKEN", message, {
      suggestedActions: [{ code: "replace_agent_access", agent: reference }],
    });
  }
  const agent = {
    id: randomUUID(),
    ...projectFields,
    name,
    handle: normalizeName(name),
    description,
    kind,
    residentConfig: null,
    createdAt: now,
    revokedAt: null,
  };
  await tx.agents.insert(agent);
  return agent;
}

export function createAgentNotFoundRefusal(name: string, knownNames: readonly string[]): Refusal {
  // Compare the project part only if `name` includes one.
  const normalizeCandidate = (candidate: string) =>
    normalizeName(name.includes("/") ? candidate : candidate.replace(/.*\//, ""));
  const computeDistance = (candidate: string) => distance(normalizeName(name), normalizeCandidate(candidate));
  const nearest = knownNames.toSorted((a, b) => computeDistance(a) - computeDistance(b));
  const hint =
    nearest.length > 0
      ? `The nearest names are: ${nearest.slice(0, MAX_SUGGESTIONS).join(", ")}`
      : "No agent has been invited yet.";
  return new Refusal("NOT_FOUND", `There is no agent ${quoteInput(name)}. ${hint}`);
}

/** Resolves the owner's `reference` to an agent: an id, a name, or `project/name`. */
export async function findAgent(db: Queries, reference: string): Promise<AgentRow> {
  const normalizedReference = normalizeName(reference);
  const byId = await db.agents.find(normalizedReference);
  if (byId) return byId;
  const agentsWithSameName = await db.agents.listByHandle(normalizedReference.replace(/.*\//, ""));
  const matching = agentsWithSameName.filter((agent) =>
    [agent.handle, normalizeName(formatFullName(agent))].includes(normalizedReference),
  );
  if (matching.length > 1) {
    throw new Refusal(
      "INVALID_REQUEST",
      `Several projects have that agent. Name one of: ${matching.map(formatFullName).join(", ")}`,
    );
  }
  if (matching[0]) return matching[0];
  const agents = await db.agents.list();
  const knownNames = agents.map((agent) =>
    reference.includes("/") ? formatFullName(agent) : formatAgentReference(agent, agents),
  );
  throw createAgentNotFoundRefusal(reference, knownNames);
}

/** Returns the agent that a credential, session or conversation refers to. Such an agent always exists. */
export async function getAgentById(db: Queries, id: string): Promise<AgentRow> {
  const agent = await db.agents.find(id);
  if (!agent) throw new Error(`Agent ${id} is missing from the database.`);
  return agent;
}

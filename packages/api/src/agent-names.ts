export const DEFAULT_PROJECT = "default";

/** Returns the Unicode-normalized, lower-case form in which names are compared. */
export function normalizeName(name: string): string {
  return name.normalize().toLowerCase();
}

/** Returns the canonical address that jobs use to target an agent. An agent's name is immutable and never reused. */
export function formatAgentAddress({ project, name }: { project: string; name: string }): string {
  return normalizeName(project) === DEFAULT_PROJECT ? name : `${project}/${name}`;
}

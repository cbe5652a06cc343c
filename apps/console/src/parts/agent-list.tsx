import type { Agent } from "@firefly/api";
import { describeAccessReplacement } from "@firefly/api/client";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useAgents } from "../api/queries";
import { QueryLoader, Rows } from "../ui/page";
import { Contact } from "./contact";

export function formatAgentLabel({ project, name }: Agent): string {
  return project === "default" ? name : `${project}/${name}`;
}

function formatRemarks(agent: Agent): string {
  const { kind, access, unbound, unacknowledged } = agent;
  const status = access === "enrolled" ? kind : access;
  return [
    status,
    unbound && "unbound",
    describeAccessReplacement(agent),
    unacknowledged > 0 && `${unacknowledged} unacknowledged`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** With `actions`, this is the management list, which also includes revoked agents. */
export function AgentList({ actions }: { actions?(agent: Agent): ReactNode }): ReactNode {
  const empty = actions ? (
    "No agents yet. Invite one from any machine, or add a resident."
  ) : (
    <>
      No agents yet. <Link href="/agents">Invite one</Link>.
    </>
  );
  return (
    <QueryLoader query={useAgents()}>
      {({ agents }) => (
        <Rows items={agents.filter(({ access }) => actions || access !== "revoked")} empty={empty}>
          {(agent) => (
            <li key={agent.id} className="agent" aria-label={formatAgentLabel(agent)}>
              <div className="grow">
                <strong>{formatAgentLabel(agent)}</strong>
                <p className="muted">{formatRemarks(agent)}</p>
              </div>
              <Contact agent={agent} />
              {actions && <div className="actions">{actions(agent)}</div>}
            </li>
          )}
        </Rows>
      )}
    </QueryLoader>
  );
}

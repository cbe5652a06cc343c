import type { Agent } from "@firefly/api";
import { type ReactNode, useEffect } from "react";
import { useAgents } from "../../api/queries";
import { getApiClient } from "../../api/session";
import { formatAgentLabel } from "../../parts/agent-list";
import { Composer } from "../../ui/composer";
import { useDraft } from "../../ui/draft";
import { Select } from "../../ui/fields";

/** Sends a message as the owner to one of the agents in `recipientIds`, or to any agent if `recipientIds` is omitted. */
export function SendMessageForm({ recipientIds }: { recipientIds?: readonly string[] }): ReactNode {
  const agents =
    useAgents().data?.agents.filter(
      ({ id, access }) => access !== "revoked" && (recipientIds?.includes(id) ?? true),
    ) ?? [];
  const draftKey = `message ${recipientIds ?? ""}`;
  if (agents.length === 0) return null;
  return (
    <Composer
      key={draftKey}
      draftKey={draftKey}
      label="Message"
      hint={
        recipientIds && recipientIds.length > 1
          ? "The message goes to your own conversation with that agent."
          : undefined
      }
      send={(text, options, { to: recipient = "" }) => getApiClient().send(recipient, { text }, options)}
    >
      <RecipientSelect draftKey={`to ${draftKey}`} agents={agents} />
    </Composer>
  );
}

/**
 * The selection persists like a draft. If the selected agent is no longer available, no other agent is selected
 * automatically.
 */
function RecipientSelect({ draftKey, agents }: { draftKey: string; agents: readonly Agent[] }): ReactNode {
  const [selectedId, setSelectedId] = useDraft(draftKey);
  const recipientId = selectedId || (agents[0]?.id ?? "");
  // The default is stored too, because another agent may be first after a reload.
  useEffect(() => {
    if (!selectedId) setSelectedId(recipientId);
  });
  const recipient = agents.find(({ id }) => id === recipientId);
  const choices = agents.map((agent) => [agent.id, formatAgentLabel(agent)] as const);
  return (
    <Select
      name="to"
      label="To"
      required
      value={recipient?.id ?? ""}
      onChange={({ target }) => setSelectedId(target.value)}
      choices={recipient ? choices : [["", "Choose an agent"], ...choices]}
    />
  );
}

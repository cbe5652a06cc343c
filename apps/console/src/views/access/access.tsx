import type { Agent } from "@firefly/api";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { getApiClient } from "../../api/session";
import { AgentList, formatAgentLabel } from "../../parts/agent-list";
import { Dialog } from "../../ui/dialog";
import { Form } from "../../ui/form";
import { Page, Section } from "../../ui/page";
import { InviteForm, ResidentForm, renderInvitation, UnboundCheckbox } from "./agent-forms";
import { RevokeDialog } from "./revoke-dialog";
import { Tokens } from "./tokens";

export default function Access(): ReactNode {
  const actions = (
    <>
      <Dialog label="Add a resident" title="Add a resident agent">
        {(close) => <ResidentForm close={close} />}
      </Dialog>
      <Dialog
        label={
          <>
            <Plus /> Invite an agent
          </>
        }
        tone="primary"
        title="Invite an agent"
      >
        {() => <InviteForm />}
      </Dialog>
    </>
  );
  return (
    <Page title="Agents & access" actions={actions}>
      <Section title="Agents">
        <AgentList actions={(agent) => <AgentActions agent={agent} />} />
      </Section>
      <Tokens />
    </Page>
  );
}

function AgentActions({ agent }: { agent: Agent }): ReactNode {
  const name = formatAgentLabel(agent);
  const canReplace = agent.kind === "device" || (agent.kind === "chat" && agent.access === "revoked");
  return (
    <>
      <Dialog label="Replace access" title={`Replace ${name}'s access`} hasTrigger={canReplace}>
        {() => (
          <Form
            submitLabel="Create a new code"
            performAction={({ unbound }) =>
              getApiClient().replaceAccess(agent.id, { unbound: Boolean(unbound) })
            }
            renderResult={renderInvitation}
          >
            <p className="muted">
              The agent keeps its name and its inbox. Once the new code is claimed, the old key stops working
              and the jobs that the agent has claimed are interrupted.
            </p>
            <UnboundCheckbox defaultChecked={agent.unbound} />
          </Form>
        )}
      </Dialog>
      {agent.access !== "revoked" && (
        <RevokeDialog name={name} performAction={() => getApiClient().revokeAgent(agent.id)}>
          The agent's access ends immediately, and the jobs that it has claimed are interrupted. Its messages
          are kept.
        </RevokeDialog>
      )}
    </>
  );
}

import type { Agent, Invitation } from "@firefly/api";
import { DEFAULT_PROJECT, isLoopback, normalizeName } from "@firefly/api/client";
import type { ReactNode } from "react";
import { useAgents } from "../../api/queries";
import { getApiClient } from "../../api/session";
import { formatAgentLabel } from "../../parts/agent-list";
import { ProfileSelect } from "../../parts/profile-select";
import { Countdown } from "../../time/times";
import { Copyable } from "../../ui/copy";
import { type FieldDrafts, useFieldDrafts } from "../../ui/draft";
import { Checkbox, Input } from "../../ui/fields";
import { Form, parseCommaList } from "../../ui/form";
import { DefinitionList } from "../../ui/page";

function IdentityFields({ field }: Pick<FieldDrafts, "field">): ReactNode {
  return (
    <>
      <div className="pair">
        <Input {...field("name")} label="Name" required />
        <Input {...field("project")} label="Project" placeholder="default" />
      </div>
      <Input
        {...field("description")}
        label="Description"
        hint="A description that the agent's peers can read."
      />
    </>
  );
}

export function UnboundCheckbox({ defaultChecked }: { defaultChecked?: boolean }): ReactNode {
  return (
    <Checkbox
      name="unbound"
      defaultChecked={defaultChecked}
      label="The agent has no machine id, as in a container: authenticate by key only"
    />
  );
}

function InvitationDetails({
  invitation: { origin, expiresAt, command, prompt },
}: {
  invitation: Invitation;
}): ReactNode {
  return (
    <div className="form">
      <p className="muted">
        This contains a secret, and is shown only now. It expires <Countdown to={expiresAt} />.
      </p>
      {isLoopback(new URL(origin).hostname) && (
        <p className="banner neutral">
          Only this machine reaches {origin}. For another machine, set publicOrigin or open an SSH tunnel.
        </p>
      )}
      <strong>Run this line on the agent's machine</strong>
      <Copyable text={command} label="the line" />
      <strong>Or paste this prompt into a coding agent</strong>
      <Copyable text={prompt} label="the prompt" />
    </div>
  );
}

export const renderInvitation = (invitation: Invitation): ReactNode => (
  <InvitationDetails invitation={invitation} />
);

export function InviteForm(): ReactNode {
  const { field, clear } = useFieldDrafts("invitation");
  return (
    <Form
      submitLabel="Invite"
      performAction={({ name = "", unbound, ...otherValues }) =>
        getApiClient().invite({ name, unbound: Boolean(unbound), ...otherValues })
      }
      onDone={clear}
      renderResult={renderInvitation}
    >
      <IdentityFields field={field} />
      <UnboundCheckbox />
    </Form>
  );
}

/** Shows the settings that the form would overwrite, and asks for consent. */
function ReplaceResident({ agent }: { agent: Agent }): ReactNode {
  const { profile, cwd, on, from } = agent.resident ?? {};
  return (
    <section className="banner warning form" aria-label="Existing resident">
      <p>
        A resident named <strong>{formatAgentLabel(agent)}</strong> exists
        {agent.access === "revoked" && ", and is revoked"}.
      </p>
      <DefinitionList entries={{ Profile: profile, Directory: cwd, On: on, Senders: from?.join(", ") }} />
      <Checkbox name="replace" label="Replace all its settings, including any model and allowed commands" />
    </section>
  );
}

export function ResidentForm({ close }: { close(): void }): ReactNode {
  const { values, field, clear } = useFieldDrafts("resident");
  const existingResident = useAgents().data?.agents.find(
    ({ name, project, resident }) =>
      resident &&
      normalizeName(name) === normalizeName(values.name ?? "") &&
      normalizeName(project) === normalizeName(values.project || DEFAULT_PROJECT),
  );
  return (
    <Form
      submitLabel="Add"
      performAction={({ name = "", from, replace, ...otherValues }) =>
        getApiClient().addResident({
          name,
          from: parseCommaList(from),
          replace: Boolean(replace),
          ...otherValues,
        })
      }
      onDone={() => {
        clear();
        close();
      }}
    >
      <p className="muted">Firefly runs a resident when it gets a message, and sends its answer back.</p>
      <IdentityFields field={field} />
      <div className="pair">
        <ProfileSelect {...field("profile")} />
        <Input {...field("on")} label="On this device" placeholder="This machine" />
      </div>
      <Input
        {...field("cwd")}
        label="Directory"
        hint="The resident's working directory, edited in place. If empty, the resident gets an empty workspace."
      />
      <Input
        {...field("from")}
        label="Agents that may write to it"
        hint="Comma-separated names. These agents can run the resident on your plan. You and your chats always can."
      />
      {existingResident && <ReplaceResident key={existingResident.id} agent={existingResident} />}
    </Form>
  );
}

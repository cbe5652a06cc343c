import type { JobRequest } from "@firefly/api";
import { CHANNEL } from "@firefly/api/client";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { useAgents } from "../../api/queries";
import { getApiClient } from "../../api/session";
import { formatAgentLabel } from "../../parts/agent-list";
import { DirectoryInput } from "../../parts/directory-input";
import { ProfileSelect } from "../../parts/profile-select";
import { Dialog } from "../../ui/dialog";
import { useFieldDrafts } from "../../ui/draft";
import { Checkbox, Input, Select, TextArea } from "../../ui/fields";
import { Form, type FormValues, parseCommaList } from "../../ui/form";

const BASIC_FIELDS = ["prompt", "cwd", "profile", "name"];

function toJobRequest({
  prompt = "",
  inPlace,
  allow,
  checkRetries,
  priority,
  runAt,
  until,
  ...otherValues
}: FormValues): JobRequest {
  const toNumber = (text: string | undefined) => (text === undefined ? undefined : Number(text));
  const toIsoTime = (localTime: string | undefined) => localTime && new Date(localTime).toISOString();
  return {
    ...otherValues,
    prompt,
    worktree: inPlace ? false : "auto",
    allow: parseCommaList(allow),
    checkRetries: toNumber(checkRetries),
    priority: toNumber(priority),
    runAt: toIsoTime(runAt),
    until: toIsoTime(until),
  };
}

export function NewJob(): ReactNode {
  return (
    <Dialog
      label={
        <>
          <Plus /> New job
        </>
      }
      tone="primary"
      title="New job"
    >
      {() => <JobForm />}
    </Dialog>
  );
}

function JobForm(): ReactNode {
  const { values: draftValues, setValue, field, clear } = useFieldDrafts("new job's fields");
  // Expands the details if the draft has a value there, so that no saved setting applies without being visible.
  const [hasDetails] = useState(
    Object.entries(draftValues).some(([name, value]) => value && !BASIC_FIELDS.includes(name)),
  );
  const [, navigate] = useLocation();
  const devices =
    useAgents().data?.agents.filter(({ kind, access }) => kind === "device" && access === "enrolled") ?? [];
  const deviceChoices = devices.map((agent) => [formatAgentLabel(agent), formatAgentLabel(agent)] as const);
  return (
    <Form
      submitLabel="Queue the job"
      performAction={(values, options) => getApiClient().submit(toJobRequest(values), options)}
      onDone={({ id }) => {
        clear();
        navigate(`/jobs/${id}`);
      }}
    >
      <TextArea {...field("prompt")} label="Prompt" required />
      <DirectoryInput
        {...field("cwd")}
        hint="An absolute path, with no ~. In a repository the job gets its own branch. If empty, the job gets an empty workspace."
      />
      <div className="pair">
        <ProfileSelect {...field("profile")} />
        <Input {...field("name")} label="Name" />
      </div>
      <details open={hasDetails}>
        <summary>Checks, commands and schedule</summary>
        <p className="muted">
          The setup, the check and allowed commands run model-written code with your full authority.
        </p>
        <div className="pair">
          <Input {...field("setup")} label="Setup" placeholder="npm ci" />
          <Input {...field("check")} label="Check" placeholder="npm test" />
          <Input {...field("allow")} label="Allowed commands" placeholder="npm install, git log" />
          <Input
            {...field("checkRetries")}
            label="Retries of a failed check"
            type="number"
            min={0}
            max={20}
          />
          <Input {...field("runAt")} label="Start at" type="datetime-local" />
          <Input {...field("until")} label="Start nothing after" type="datetime-local" />
          <Input {...field("after")} label="After this job" />
          <Input {...field("priority")} label="Priority" type="number" />
          <Input {...field("model")} label="Model" />
          <Select
            {...field("on")}
            label="Run on"
            choices={[["", "This machine"], [CHANNEL, "An open chat"], ...deviceChoices]}
          />
        </div>
        <Checkbox
          name="inPlace"
          label="Work directly in the directory, with no branch"
          checked={Boolean(draftValues.inPlace)}
          onChange={({ target }) => setValue("inPlace", target.checked ? "on" : "")}
        />
      </details>
    </Form>
  );
}

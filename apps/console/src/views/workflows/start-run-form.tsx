import type { Workflow } from "@firefly/api";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { getApiClient } from "../../api/session";
import { DirectoryInput } from "../../parts/directory-input";
import { useFieldDrafts } from "../../ui/draft";
import { TextArea } from "../../ui/fields";
import { Form } from "../../ui/form";

/** Prefixes the name, since an input may have the same name as another form field. */
const getFieldName = (input: string) => `input ${input}`;

export function StartRunForm({
  workflow: { name, version, inputs = [], defaults = {}, worktree },
}: {
  workflow: Workflow;
}): ReactNode {
  const { field, clear } = useFieldDrafts(
    `inputs ${name}`,
    Object.fromEntries(Object.entries(defaults).map(([input, text]) => [getFieldName(input), text])),
  );
  // A repository that was entered for a worktree must not become a directory that the run writes to directly.
  const directoryField = worktree ? "repository" : "cwd";
  const [, navigate] = useLocation();
  return (
    <Form
      submitLabel="Start the run"
      subject={version}
      performAction={(values, options) => {
        const inputValues = Object.fromEntries(
          inputs.map((input) => [input, values[getFieldName(input)] ?? ""]),
        );
        return getApiClient().startRun(
          { workflow: name, inputs: inputValues, cwd: values[directoryField] },
          options,
        );
      }}
      onDone={({ id }) => {
        clear();
        navigate(`/runs/${id}`);
      }}
    >
      {inputs.map((input) => (
        <TextArea
          key={input}
          {...field(getFieldName(input))}
          label={input}
          rows={2}
          required={!Object.hasOwn(defaults, input)}
        />
      ))}
      <DirectoryInput
        {...field(directoryField)}
        hint={
          worktree
            ? "The absolute path of a repository. The run gets its own branch."
            : "An absolute path. If empty, the run gets an empty workspace."
        }
        required={worktree}
      />
    </Form>
  );
}

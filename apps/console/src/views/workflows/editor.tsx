import type { Workflow } from "@firefly/api";
import { type ReactNode, useState } from "react";
import { getApiClient } from "../../api/session";
import { ActionButton } from "../../ui/action-button";
import { useDraft } from "../../ui/draft";
import { Checkbox, TextArea } from "../../ui/fields";
import { Form } from "../../ui/form";
import { Verbatim } from "../../ui/verbatim";

const EXAMPLE = `name: fix-and-review
inputs: [issue]
worktree: true
steps:
  fix: { prompt: "Fix this: {{ inputs.issue }}" }
  review: { needs: [fix], prompt: "Review the change" }`;

interface Draft {
  source: string;
  /** The workflow's name and version when the user started editing, or null for a new workflow. */
  base: Pick<Workflow, "name" | "version"> | null;
}

function getBase(workflow: Workflow | undefined): Draft["base"] {
  return workflow ? { name: workflow.name, version: workflow.version } : null;
}

/** Edits `workflow`, or creates one if it is omitted. */
export function Editor({ workflow, close }: { workflow?: Workflow; close(): void }): ReactNode {
  const [draftJson, setDraftJson] = useDraft(workflow ? `edit workflow ${workflow.name}` : "new workflow");
  const setDraft = (draft: Draft) => setDraftJson(JSON.stringify(draft));
  const storedSource = workflow?.source ?? "";
  const { source, base }: Draft = draftJson
    ? JSON.parse(draftJson)
    : { source: storedSource, base: getBase(workflow) };
  // The consent is for one version, so it does not extend to a version that is stored later.
  const [replaceableVersion, setReplaceableVersion] = useState<string>();
  const isOutdated = workflow !== undefined && workflow.version !== base?.version;
  const mayReplace = isOutdated && replaceableVersion === workflow.version;

  function handleSaved(savedWorkflow: Workflow): void {
    if (savedWorkflow.source === source) {
      setDraftJson("");
      close();
    } else {
      // Text that was typed while the request was in flight is not saved yet.
      setDraft({
        source,
        base: !workflow || savedWorkflow.name === workflow.name ? getBase(savedWorkflow) : base,
      });
    }
  }

  return (
    <Form
      submitLabel="Save the workflow"
      performAction={() =>
        getApiClient().addWorkflow(source, { replaces: mayReplace ? getBase(workflow) : base })
      }
      onDone={handleSaved}
    >
      <TextArea
        name="source"
        label="YAML or JSON"
        hint="Runs that have started keep their original definition. The workflow's commands run with your full authority."
        className="code"
        rows={14}
        spellCheck={false}
        required
        placeholder={EXAMPLE}
        value={source}
        onChange={({ target }) => setDraft({ source: target.value, base })}
      />
      {source !== storedSource && (
        <div className="actions">
          <span className="muted">Unsaved draft</span>
          <ActionButton performAction={async () => setDraftJson("")}>Discard the draft</ActionButton>
        </div>
      )}
      {isOutdated && (
        <section className="banner warning form" aria-label="Newer version">
          <p>This version was saved after you began your draft:</p>
          <Verbatim text={storedSource} />
          <Checkbox
            label="Replace it with my draft"
            checked={mayReplace}
            onChange={({ target }) => setReplaceableVersion(target.checked ? workflow.version : undefined)}
          />
        </section>
      )}
    </Form>
  );
}

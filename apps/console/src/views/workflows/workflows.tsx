import { pluralize, shortId } from "@firefly/api/client";
import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { usePages } from "../../api/queries";
import { getApiClient } from "../../api/session";
import { TimeAgo } from "../../time/times";
import { Dialog } from "../../ui/dialog";
import { LoadMoreButton, Page, QueryLoader, Rows, Section } from "../../ui/page";
import { StateBadge } from "../../ui/state";
import { Editor } from "./editor";
import { StartRunForm } from "./start-run-form";

export default function Workflows(): ReactNode {
  const templates = useQuery({
    queryKey: ["workflows"],
    queryFn: () => getApiClient().workflows(),
    refetchOnWindowFocus: true,
  });
  const runs = usePages(
    ["runs", "list"],
    (cursor) => getApiClient().runs({ cursor, limit: 30 }),
    (page) => page.runs,
  );
  const addDialog = (
    <Dialog
      label={
        <>
          <Plus /> New workflow
        </>
      }
      tone="primary"
      title="New workflow"
    >
      {(close) => <Editor close={close} />}
    </Dialog>
  );
  return (
    <Page title="Workflows" actions={addDialog}>
      <Section title="Saved">
        <QueryLoader query={templates}>
          {({ workflows }) => (
            <Rows
              items={workflows}
              empty="No workflows yet. Add one here, or with firefly workflow add FILE."
            >
              {(workflow) => (
                <li key={workflow.name} aria-label={workflow.name}>
                  <div className="grow">
                    <strong>{workflow.name}</strong>
                    <p className="muted">
                      {[pluralize(Object.keys(workflow.steps).length, "step"), workflow.description]
                        .filter(Boolean)
                        .join(" · ")}
                    </p>
                  </div>
                  <div className="actions">
                    <Dialog label="Edit" title={`Edit ${workflow.name}`}>
                      {(close) => <Editor workflow={workflow} close={close} />}
                    </Dialog>
                    <Dialog label="Run" title={`Run ${workflow.name}`}>
                      {() => <StartRunForm workflow={workflow} />}
                    </Dialog>
                  </div>
                </li>
              )}
            </Rows>
          )}
        </QueryLoader>
      </Section>
      <Section title="Runs">
        <QueryLoader query={runs}>
          {(loadedRuns) => (
            <Rows items={loadedRuns} empty="No runs yet. Start one from a saved workflow.">
              {({ id, workflow, state, stepCount, succeededCount, updatedAt }) => (
                <li key={id}>
                  <StateBadge state={state} />
                  <div className="grow">
                    <Link href={`/runs/${id}`} className="title">
                      {workflow}
                    </Link>
                  </div>
                  <span className="muted">
                    {succeededCount} of {pluralize(stepCount, "step")}
                  </span>
                  <code className="muted wide-only">{shortId(id)}</code>
                  <span className="muted timestamp">
                    <TimeAgo at={updatedAt} />
                  </span>
                </li>
              )}
            </Rows>
          )}
        </QueryLoader>
        <LoadMoreButton query={runs} />
      </Section>
    </Page>
  );
}

import type { Run, RunStep } from "@firefly/api";
import {
  pluralize,
  RUN_CONTROLS,
  type RunControl,
  type RunState,
  shortId,
  TRANSITIONS,
} from "@firefly/api/client";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useJob } from "../../api/queries";
import { getApiClient } from "../../api/session";
import { JobApprovals } from "../../parts/approval";
import { RetryDialog } from "../../parts/controls";
import { capitalize } from "../../parts/job-details";
import { JobMergeInstructions } from "../../parts/merge-instructions";
import { ActionButton } from "../../ui/action-button";
import { DefinitionList, Page, QueryLoader, Section } from "../../ui/page";
import { humanizeCode, StateBadge } from "../../ui/state";
import { NextSteps } from "../../ui/suggested-actions";
import { Verbatim } from "../../ui/verbatim";
import { Graph } from "./graph";

const CONTROLS_BY_STATE: Record<RunState, readonly RunControl[]> = {
  running: ["pause", "cancel"],
  paused: ["resume", "cancel"],
  failed: ["resume", "cancel"],
  succeeded: [],
  canceled: [],
};

/** Laying out more steps than this would block the page. */
const MAX_GRAPH_STEPS = 150;
const MAX_RETRY_BUTTONS = 20;

/** A run that waits only for an approval has nothing to resume. */
function isControlAvailable({ state, steps }: Run, control: RunControl): boolean {
  const stoppedSteps = steps.filter(
    (step) => TRANSITIONS[step.state].resume || step.waitReason?.code === "run_paused",
  );
  const isOnlyAwaitingApproval =
    stoppedSteps.length > 0 && stoppedSteps.every(({ reason }) => reason === "approval");
  return CONTROLS_BY_STATE[state].includes(control) && !(control === "resume" && isOnlyAwaitingApproval);
}

export default function RunPage({ id }: { id: string }): ReactNode {
  const query = useQuery({ queryKey: ["runs", id], queryFn: () => getApiClient().run(id) });
  const run = query.data;
  if (!run)
    return (
      <Page title="Run">
        <QueryLoader query={query}>{() => null}</QueryLoader>
      </Page>
    );

  const controls = RUN_CONTROLS.filter((control) => isControlAvailable(run, control)).map((control) => (
    <ActionButton
      key={control}
      tone={control === "resume" ? "primary" : undefined}
      performAction={() => getApiClient().controlRun(run.id, control)}
    >
      {humanizeCode(control)}
    </ActionButton>
  ));
  const lead = (
    <>
      <StateBadge state={run.state} />
      <code className="muted">{shortId(run.id)}</code>
      <span className="muted">
        {run.succeededCount} of {pluralize(run.stepCount, "step")} done
      </span>
    </>
  );
  const retriableSteps = run.steps
    .filter(({ state }) => TRANSITIONS[state].retry)
    .slice(0, MAX_RETRY_BUTTONS);
  return (
    <Page title={run.workflow} lead={lead} actions={controls}>
      <JobApprovals jobIds={run.steps.map(({ jobId }) => jobId)} />
      {run.state === "succeeded" && run.worktree && run.steps[0] && (
        <JobMergeInstructions job={{ id: run.steps[0].jobId }} />
      )}
      {run.steps.length <= MAX_GRAPH_STEPS && <Graph steps={run.steps} />}
      <Section title="Steps">
        <ul className="rows">
          {run.steps.map((step) => (
            <li key={step.name} aria-label={step.name}>
              <StateBadge state={step.state} />
              <div className="grow">
                <Link href={`/jobs/${step.jobId}`} className="title">
                  {step.name}
                </Link>
                {step.waiting ? (
                  <p className="muted">{capitalize(step.waiting)}</p>
                ) : (
                  <NextSteps steps={step.nextSteps} />
                )}
              </div>
              <span className="muted">{step.profile}</span>
              {retriableSteps.includes(step) && <RetryStep runId={run.id} step={step} />}
            </li>
          ))}
        </ul>
      </Section>
      <Section title="Settings at the start of the run">
        <DefinitionList
          entries={{
            ...run.inputs,
            Branch: run.worktree && <code>{run.worktree.branch}</code>,
            Directory: run.cwd && <code>{run.cwd}</code>,
          }}
        />
        <details>
          <summary>Its definition</summary>
          <Verbatim text={run.source} />
        </details>
      </Section>
    </Page>
  );
}

function RetryStep({ runId, step }: { runId: string; step: RunStep }): ReactNode {
  const { data: job } = useJob(step.jobId);
  return (
    job && <RetryDialog label="Retry" jobs={[job]} retry={() => getApiClient().retryStep(runId, step.name)} />
  );
}

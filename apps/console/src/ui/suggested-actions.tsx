import type { NextStep, SuggestedAction } from "@firefly/api";
import { formatCommand, getSuggestedActions, groupActions, shortId } from "@firefly/api/client";
import { Fragment, type ReactNode } from "react";
import { Link } from "wouter";

/** Whether a job's page has a button or a form for `action`. */
function isJobControl({ code }: SuggestedAction): boolean {
  return [
    "pause_job",
    "resume_job",
    "cancel_job",
    "retry_job",
    "reply_to_job",
    "dismiss_job",
    "wait_for_job",
    "show_job",
  ].includes(code);
}

/** Renders `action` as a link to the page that performs it, or as a command if the console has no such page. */
function renderAction(action: SuggestedAction): ReactNode {
  if ("jobId" in action && isJobControl(action))
    return <Link href={`/jobs/${action.jobId}`}>open job {shortId(action.jobId)}</Link>;
  switch (action.code) {
    case "read_logs":
    case "read_audit":
      return <Link href={`/jobs/${action.jobId}/activity`}>open its activity</Link>;
    case "read_diff":
      return <Link href={`/jobs/${action.jobId}/files`}>open its files</Link>;
    case "approve":
    case "deny":
    case "list_approvals":
    case "resume_dispatch":
      return <Link href="/">open the overview</Link>;
    case "list_jobs":
      return <Link href="/jobs">open the jobs</Link>;
    case "list_workflows":
      return <Link href="/workflows">open the workflows</Link>;
    case "list_tokens":
    case "create_token":
    case "replace_agent_access":
    case "add_resident":
      return <Link href="/agents">open the access page</Link>;
    case "disable_worktree":
      return "select “Work directly in the directory, with no branch”";
    case "use_empty_workspace":
      return "leave the directory empty";
    case "provide_input":
      return `fill in ${action.name}`;
    default:
      return <code>{formatCommand(action)}</code>;
  }
}

function Sentence({ text, actions }: { text: string; actions: readonly SuggestedAction[] }): ReactNode {
  return (
    <>
      {text}
      {actions.map((action, index) => (
        <Fragment key={action.code}>
          {index === 0 ? ": " : ", "}
          {renderAction(action)}
        </Fragment>
      ))}
      {". "}
    </>
  );
}

/** Shows `steps`. Omits the controls of job `jobId`, whose buttons are on the same page. */
export function NextSteps({ steps, jobId }: { steps: readonly NextStep[]; jobId?: string }): ReactNode {
  const isOnPage = (action: SuggestedAction) =>
    "jobId" in action && action.jobId === jobId && isJobControl(action);
  return (
    steps.length > 0 && (
      <p className="muted">
        {steps.map(({ text, suggestedActions }) => (
          <Sentence key={text} text={text} actions={suggestedActions.filter((action) => !isOnPage(action))} />
        ))}
      </p>
    )
  );
}

/** Shows the suggested actions of `error`. Omits job controls, since the page shows the valid ones as buttons. */
export function ErrorActions({ error }: { error: unknown }): ReactNode {
  const actions = getSuggestedActions(error).filter((action) => !isJobControl(action));
  return groupActions(actions).map(([label, group]) => <Sentence key={label} text={label} actions={group} />);
}

import type { NextStep, SuggestedAction } from "./shapes/suggested-action";

const VALID_ACTIONS_LABEL = "You can";

/** The text that precedes a client's rendering of each action. */
const ACTION_LABELS: Record<SuggestedAction["code"], string> = {
  pause_job: VALID_ACTIONS_LABEL,
  resume_job: VALID_ACTIONS_LABEL,
  cancel_job: VALID_ACTIONS_LABEL,
  retry_job: VALID_ACTIONS_LABEL,
  reply_to_job: VALID_ACTIONS_LABEL,
  approve: VALID_ACTIONS_LABEL,
  deny: VALID_ACTIONS_LABEL,
  dismiss_job: "To remove it from the report",
  wait_for_job: "Wait for it to stop",
  show_job: "For the details",
  read_logs: "For its log",
  read_diff: "For its own changes",
  read_audit: "For its tool calls",
  replace_setup: "To replace its setup",
  replace_check: "To replace its check",
  submit_dependent_job: "To continue from it",
  show_run: "To list its steps",
  retry_step: "To run a step again",
  provide_input: "To set it",
  replace_agent_access: "For a new setup code",
  add_resident: "To define the resident again",
  restore_token: "To restore it",
  list_jobs: "To list the jobs",
  list_approvals: "To list the pending requests",
  list_workflows: "To list the workflows and runs",
  list_tokens: "To list the tokens",
  resume_dispatch: "To resume dispatch",
  disable_worktree: "To run it without a worktree",
  use_empty_workspace: "For an empty workspace",
  offer_directory: "To offer a directory on that device",
  create_token: "For a new token",
  create_sign_in_link: "For a new link",
  locate_owner_token: "To locate the owner's token",
  rotate_owner_token: "To revoke the owner's token, and every session",
  show_status: "For its status",
  run_diagnostics: "To check the installation",
  restart_service: "To restart the service",
  stop_service: "To stop it",
  force_stop_service: "To force the service to stop",
  repeat_restore: "To repeat the restore",
  choose_port: "To choose another port",
  choose_data_directory: "To choose another data directory",
  choose_database: "To choose the target database",
};

/** Renders an action in one client's terms. Returns null if the client omits the action. */
export type ActionFormatter = (action: SuggestedAction) => string | null;

/** Groups `actions` by label. The actions of one group are alternatives. Unknown codes from a newer service are omitted. */
export function groupActions(actions: readonly SuggestedAction[]): [label: string, SuggestedAction[]][] {
  const actionsByLabel = new Map<string, SuggestedAction[]>();
  for (const action of actions) {
    const label = ACTION_LABELS[action.code];
    if (label) actionsByLabel.set(label, [...(actionsByLabel.get(label) ?? []), action]);
  }
  return [...actionsByLabel];
}

/** Returns `message` followed by `actions`, such as "No job has that id. To list the jobs: list_jobs". */
export function appendActions(
  message: string,
  actions: readonly SuggestedAction[],
  formatAction: ActionFormatter,
): string {
  const sentences = groupActions(actions).flatMap(([label, group]) => {
    const alternatives = group.flatMap((action) => formatAction(action) ?? []);
    return alternatives.length > 0 ? `${label}: ${alternatives.join(", ")}` : [];
  });
  return sentences.length > 0 ? `${message} ${sentences.join(". ")}` : message;
}

/**
 * Joins `steps` into one paragraph, or returns null if there are none. `separator` joins the actions of one step.
 * Without `formatAction`, the text is independent of any client.
 */
export function formatNextSteps(
  steps: readonly NextStep[],
  formatAction: ActionFormatter = () => null,
  separator = ", then ",
): string | null {
  const sentences = steps.map(({ text, suggestedActions }, index) => {
    const actions = suggestedActions.flatMap((action) => formatAction(action) ?? []).join(separator);
    // A final command has no period after it, so that it can be copied to the end of the line.
    const ending = actions && index === steps.length - 1 ? "" : ".";
    return `${text}${actions && `: ${actions}`}${ending}`;
  });
  return sentences.join(" ") || null;
}

/** Returns the `suggestedActions` of a `Refusal` or of a wire client's error. */
export function getSuggestedActions(error: unknown): readonly SuggestedAction[] {
  const hasActions = error instanceof Error && "suggestedActions" in error;
  return hasActions && Array.isArray(error.suggestedActions) ? error.suggestedActions : [];
}

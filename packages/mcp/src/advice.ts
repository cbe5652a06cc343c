import type { Job, SuggestedAction } from "@firefly/api";
import {
  appendActions,
  findGateAction,
  formatCommand,
  formatNextSteps,
  getErrorMessage,
  getSuggestedActions,
  listNextSteps,
  shortId,
} from "@firefly/api/client";

const USER_COMMAND_NOTE = " (A firefly command is for your user to type.)";

const CONTROL_BY_CODE = {
  pause_job: "pause",
  resume_job: "resume",
  cancel_job: "cancel",
  retry_job: "retry",
} as const;

/** Returns the tool call or the argument that performs `action`, or undefined if only the user can perform it. */
function findToolCall(action: SuggestedAction): string | undefined {
  switch (action.code) {
    case "pause_job":
    case "resume_job":
    case "cancel_job":
    case "retry_job":
      return `control_job {"id": "${shortId(action.jobId)}", "action": "${CONTROL_BY_CODE[action.code]}"}`;
    case "reply_to_job":
      return `reply_job {"id": "${shortId(action.jobId)}"}`;
    case "wait_for_job":
      return `wait_job {"id": "${shortId(action.jobId)}"}`;
    case "show_job":
      return `get_job {"id": "${shortId(action.jobId)}"}`;
    case "read_diff":
      return `get_diff {"id": "${shortId(action.jobId)}"}`;
    case "submit_dependent_job":
      return `submit_job {"after": "${shortId(action.jobId)}"}`;
    case "provide_input":
      return `"inputs": {"${action.name}": "VALUE"}`;
    case "disable_worktree":
      return '"worktree": false';
    case "list_jobs":
      return "list_jobs";
    case "list_workflows":
      return "get_status";
    default:
      return undefined;
  }
}

const formatAction = (action: SuggestedAction) => findToolCall(action) ?? formatCommand(action);

function appendUserCommandNote(text: string, actions: readonly SuggestedAction[]): string {
  return actions.every(findToolCall) ? text : text + USER_COMMAND_NOTE;
}

function appendToolActions(message: string, actions: readonly SuggestedAction[]): string {
  return appendUserCommandNote(appendActions(message, actions, formatAction), actions);
}

/** Returns the message of `error`, followed by the tool calls for its suggested actions. */
export function formatToolError(error: unknown): string {
  return appendToolActions(getErrorMessage(error), getSuggestedActions(error));
}

/** Returns what a model can do about a job that has failed, is paused or cannot start. */
export function formatToolNextStep(job: Job): string | null {
  const steps = listNextSteps(job);
  const text = formatNextSteps(steps, formatAction);
  if (text)
    return appendUserCommandNote(
      text,
      steps.flatMap(({ suggestedActions }) => suggestedActions),
    );
  const gateAction = findGateAction(job.waitReason);
  return gateAction ? appendToolActions("Its gate does not reopen automatically.", [gateAction]) : null;
}

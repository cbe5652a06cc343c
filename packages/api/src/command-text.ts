// Renders suggested actions as `firefly` commands. It is in this package because the console and MCP fall back on a
// command for an action that they lack, and webhooks and the report's `next` contain commands. Core does not use it.

import type { NextStep, SuggestedAction } from "./shapes/suggested-action";
import { shortId } from "./short-id";
import {
  type ActionFormatter,
  appendActions,
  formatNextSteps,
  getSuggestedActions,
} from "./suggested-actions";

/** Returns the command line, or the option, that performs `action`. */
export function formatCommand(action: SuggestedAction): string {
  switch (action.code) {
    case "pause_job":
      return `firefly pause ${shortId(action.jobId)}`;
    case "resume_job":
      return `firefly resume ${shortId(action.jobId)}`;
    case "cancel_job":
      return `firefly cancel ${shortId(action.jobId)}`;
    case "retry_job":
      return `firefly retry ${shortId(action.jobId)}`;
    case "dismiss_job":
      return `firefly dismiss ${shortId(action.jobId)}`;
    case "show_job":
      return `firefly show ${shortId(action.jobId)}`;
    case "reply_to_job":
      return `firefly reply ${shortId(action.jobId)} TEXT`;
    case "wait_for_job":
      return `firefly wait ${shortId(action.jobId)}`;
    case "read_logs":
      return `firefly logs ${shortId(action.jobId)}`;
    case "read_diff":
      return `firefly diff ${shortId(action.jobId)}`;
    case "read_audit":
      return `firefly audit ${shortId(action.jobId)}`;
    case "replace_setup":
      return `firefly resume ${shortId(action.jobId)} --setup CMD`;
    case "replace_check":
      return `firefly resume ${shortId(action.jobId)} --check CMD`;
    case "submit_dependent_job":
      return `firefly add --after ${shortId(action.jobId)} TEXT`;
    case "approve":
      return `firefly approve ${action.approvalId}`;
    case "deny":
      return `firefly deny ${action.approvalId}`;
    case "show_run":
      return `firefly workflow show ${shortId(action.runId)}`;
    case "retry_step":
      return `firefly workflow retry ${shortId(action.runId)} STEP`;
    case "provide_input":
      return `--input ${action.name}=VALUE`;
    case "replace_agent_access":
      return `firefly agent replace ${action.agent ?? "NAME"}`;
    case "add_resident":
      return `firefly agent add ${action.name} --project ${action.project} --profile PROFILE`;
    case "restore_token":
      return `firefly token restore ${action.tokenId}`;
    case "list_jobs":
      return "firefly ls";
    case "list_approvals":
      return "firefly approvals";
    case "list_workflows":
      return "firefly workflow ls";
    case "list_tokens":
      return "firefly token ls";
    case "resume_dispatch":
      return "firefly dispatch resume";
    case "disable_worktree":
      return "--in-place";
    case "use_empty_workspace":
      return "--scratch";
    case "offer_directory":
      return "firefly work --dir NAME=PATH";
    case "create_token":
      return "firefly token create";
    case "create_sign_in_link":
      return "firefly panel --open";
    case "locate_owner_token":
      return "firefly panel";
    case "rotate_owner_token":
      return "firefly token rotate-owner";
    case "show_status":
      return "firefly status";
    case "run_diagnostics":
      return "firefly doctor";
    case "restart_service":
      return "firefly restart";
    case "stop_service":
      return "firefly stop";
    case "force_stop_service":
      return "firefly stop --force";
    case "repeat_restore":
      return "firefly restore";
    case "choose_port":
      return "firefly serve --port N";
    case "choose_data_directory":
      return "--data-dir PATH";
    case "choose_database":
      return "--to URL";
  }
}

export function formatStepsWithCommands(
  steps: readonly NextStep[],
  formatAction: ActionFormatter = formatCommand,
): string | null {
  return formatNextSteps(steps, formatAction, " && ");
}

/** Returns the message of `error`, followed by the commands for its suggested actions. */
export function formatErrorWithCommands(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return appendActions(message, getSuggestedActions(error), formatCommand);
}

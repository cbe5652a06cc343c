import type { Job } from "./shapes/job";
import type { NextStep, SuggestedAction } from "./shapes/suggested-action";
import type { FailureCode, PauseReason } from "./states";
import { groupActions } from "./suggested-actions";

type JobActionCode = Extract<SuggestedAction, { jobId: string }>["code"];

/** A step's text and its actions. A bare code is an action on the job that the step is for. */
type StepTemplate = readonly [text: string, ...actions: (JobActionCode | SuggestedAction)[]];

const RESUME_DISPATCH: SuggestedAction = { code: "resume_dispatch" };

const READ_OUTPUT: StepTemplate = ["Read its output", "read_logs"];
const THEN_RESUME: StepTemplate = ["Then resume it", "resume_job"];
const RESUME_AFTER_OUTAGE: StepTemplate = ["Once the provider is available, resume it", "resume_job"];
const REVIEW_CHECK: StepTemplate[] = [READ_OUTPUT, ["If the command is wrong, replace it", "replace_check"]];

const FAILURE_STEPS: Record<FailureCode, StepTemplate[]> = {
  cli_missing: [["Install the CLI or correct the profile's command, then resume it", "resume_job"]],
  cli_too_old: [["Update the CLI, then resume it", "resume_job"]],
  cli_exited: [["Read the end of its output", "read_logs"], THEN_RESUME],
  profile_missing: [["Restore the profile in config.json, then resume it", "resume_job"]],
  not_allowed: [
    ["If the name is wrong, add a new job"],
    ["Otherwise allow it on that machine, then resume it", "resume_job"],
  ],
  folder_missing: [["Restore the directory, then resume it", "resume_job"]],
  session_missing: [["Retry it in a new session", "retry_job"]],
  billing_refused: [
    ["Sign the CLI in to your plan, and check the login", { code: "run_diagnostics" }],
    THEN_RESUME,
  ],
  credential_changed: [
    [
      "In a shell that sets that variable as before, restart the service and resume the job",
      { code: "restart_service" },
      "resume_job",
    ],
    ["Or retry it with this shell's login", "retry_job"],
  ],
  settings_invalid: [["Correct that settings file, then resume it", "resume_job"]],
  provider_error: [["Once the cause is fixed, resume it", "resume_job"]],
  provider_unavailable: [RESUME_AFTER_OUTAGE],
  workspace_failed: [["Once you or a follow-up has fixed the git error, resume it", "resume_job"]],
  setup_failed: [
    READ_OUTPUT,
    ["If the command is wrong, replace it", "replace_setup"],
    ["Otherwise run it again", "resume_job"],
  ],
  check_failed: [
    ...REVIEW_CHECK,
    ["Otherwise fix the work, yourself or with a follow-up", "reply_to_job"],
    THEN_RESUME,
  ],
  invalid_output: [
    ["See what is wrong", "show_job"],
    ["To have the same session correct it, resume it", "resume_job"],
  ],
  command_failed: [READ_OUTPUT, ["Then retry it", "retry_job"]],
  handler_failed: [["Once the cause is fixed, retry it", "retry_job"]],
  report_too_large: [["Once a report of that size can reach the service, resume it", "resume_job"]],
  prompt_too_large: [["Put the long input in a file, name the file in the input, and start a new run"]],
  internal: [
    ["This is a bug in Firefly, and service.log has the details"],
    ["To continue, resume it", "resume_job"],
  ],
  timeout: [["Resume it with the same timeout", "resume_job"]],
  stalled: [["See where it stopped", "read_logs"], THEN_RESUME],
  // A CLI can still make changes briefly after its last record, and only the diff shows them.
  host_lost: [["Check what it already did", "read_logs"], ["Review its changes", "read_diff"], THEN_RESUME],
};

/** A workflow step does not accept follow-up messages. */
const WORKFLOW_FAILURE_STEPS: typeof FAILURE_STEPS = {
  ...FAILURE_STEPS,
  check_failed: [
    ...REVIEW_CHECK,
    ["Otherwise fix the work and resume it", "resume_job"],
    ["Or start the step again", "retry_job"],
  ],
};

const SEND_FOLLOW_UP: StepTemplate = ["Send the follow-up with a resume", "resume_job"];
const RERUN_AND_SEND: StepTemplate = ["To run it again and then send the follow-up, resume it", "resume_job"];

/** Steps for a job with an unsent follow-up. Only a resume sends the follow-up as a separate prompt. */
const FOLLOW_UP_FAILURE_STEPS: typeof FAILURE_STEPS = {
  ...FAILURE_STEPS,
  check_failed: [SEND_FOLLOW_UP, ["Or replace the check too", "replace_check"]],
  invalid_output: [SEND_FOLLOW_UP],
  command_failed: [RERUN_AND_SEND],
  handler_failed: [RERUN_AND_SEND],
};

const RESUME: StepTemplate = ["Resume it to continue", "resume_job"];
const REVIEW_LOG: StepTemplate = ["Review its log", "read_logs"];

const createApprovalSteps = (approvalId: string): StepTemplate[] => [
  ["See the request", { code: "list_approvals" }],
  ["Then approve it", { code: "approve", approvalId }],
  ["Or deny it", { code: "deny", approvalId }],
];

const PAUSE_STEPS: Record<Exclude<PauseReason, "approval">, StepTemplate[]> = {
  operator: [RESUME],
  shutdown: [RESUME],
  dispatch: [["Resume dispatch, then the job", RESUME_DISPATCH, "resume_job"]],
  quota: [["Once your usage limit has reset, resume dispatch and the job", RESUME_DISPATCH, "resume_job"]],
  login: [["Once the CLI is signed in, resume dispatch and the job", RESUME_DISPATCH, "resume_job"]],
  unavailable: [RESUME_AFTER_OUTAGE],
  compaction_failed: [REVIEW_LOG, ["To try the compaction again, resume it", "resume_job"]],
  context_full: [REVIEW_LOG, ["Then cancel it and start a smaller job"]],
  deadline: [["Resume it to run past its deadline", "resume_job"]],
};

function instantiateSteps(templates: readonly StepTemplate[], jobId: string): NextStep[] {
  return templates.map(([text, ...actions]) => ({
    text,
    suggestedActions: actions.map((action) =>
      typeof action === "string" ? { code: action, jobId } : action,
    ),
  }));
}

function findUnblockingStep(waitReason: Job["waitReason"]): StepTemplate | undefined {
  switch (waitReason?.code) {
    case "device_revoked":
      return [
        "Restore its access with a new setup code",
        { code: "replace_agent_access", agent: waitReason.on },
      ];
    case "device_not_joined":
      return [
        "Join from that machine, if necessary with a new setup code",
        { code: "replace_agent_access", agent: waitReason.on },
      ];
    case "dependency_archived":
      return ["Add the work again"];
    case "dependency_ended": {
      const { id: jobId, state } = waitReason.dependency;
      return state === "canceled"
        ? ["Retry its dependency", { code: "retry_job", jobId }]
        : ["See its dependency's error, and resume or retry that job", { code: "show_job", jobId }];
    }
    default:
      return undefined;
  }
}

/** Returns the steps for a queued job that cannot start until the operator acts on its dependency or its device. */
export function listRemedySteps({ id, waitReason }: Pick<Job, "id" | "waitReason">): NextStep[] {
  const step = findUnblockingStep(waitReason);
  return step ? instantiateSteps([step, ["Or cancel this job", "cancel_job"]], id) : [];
}

/** Returns what the user can do about a job that has failed, is paused or cannot start. */
export function listNextSteps(job: Job): NextStep[] {
  const remedySteps = listRemedySteps(job);
  return remedySteps.length > 0 ? remedySteps : instantiateSteps(selectTemplates(job), job.id);
}

function selectTemplates(job: Job): StepTemplate[] {
  const [approvalId] = job.approvals;
  if (approvalId) return createApprovalSteps(approvalId);
  if (job.resumesAt !== null) return [];
  if (job.error) {
    const stepsWithoutFollowUp = job.runId ? WORKFLOW_FAILURE_STEPS : FAILURE_STEPS;
    const failureSteps = job.heldMessages ? FOLLOW_UP_FAILURE_STEPS : stepsWithoutFollowUp;
    const errorSteps = groupActions(job.error.suggestedActions ?? []).map(
      ([label, actions]): StepTemplate => [label, ...actions],
    );
    return [...errorSteps, ...failureSteps[job.error.code]];
  }
  if (job.state !== "paused" || !job.reason) return [];
  return job.reason === "approval" ? createApprovalSteps(job.id) : PAUSE_STEPS[job.reason];
}

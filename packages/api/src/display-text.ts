import { formatCount } from "./format-count";
import { LIMITS } from "./limits";
import { sanitizeLine, sanitizeText } from "./safe-text";
import type { Agent } from "./shapes/agent";
import type { Approval } from "./shapes/approval";
import type { PathSample } from "./shapes/diff";
import type { Attention, Job, Usage } from "./shapes/job";
import type { AuditRecord, ToolOutcome } from "./shapes/records";
import type { MergePreview, Success } from "./shapes/report";
import type { HostStatus, Status } from "./shapes/status";

// Display text that the command and the console share, so that their wording matches.

export const OUTCOME_LABELS: Record<ToolOutcome, string> = {
  ok: "done",
  error: "failed",
  denied: "denied",
  not_run: "not run",
  unknown: "Outcome unknown",
};

export const ATTENTION_LABELS: Record<Attention["kind"], string> = {
  tool_denied: "Denied",
  outcome_unknown: OUTCOME_LABELS.unknown,
  not_captured: "Not captured",
};

/** Explains, for each branch status, why the job has no merge command. */
const BRANCH_STATUS_MESSAGES = {
  merged: "Its work is merged.",
  unfinished: "Its branch can be merged once every job on it has succeeded.",
  deleted: "Its branch was deleted unmerged.",
  blocked: "Do not merge it yet.",
} as const;

/** Whether a host is the runner of the responding instance, rather than of another instance on the same database. */
export function isOwnRunner({ kind, name }: HostStatus, { machine }: Pick<Status, "machine">): boolean {
  return kind === "local" && (machine ?? name) === name;
}

/** Returns a note for an enrolled agent whose access is about to be replaced, or false for any other agent. */
export function describeAccessReplacement({ access, invitationExpiresAt }: Agent): string | false {
  return access === "enrolled" && invitationExpiresAt !== null && "new code issued";
}

export function hasSucceededOnBranch({ state, worktree, remoteBranch }: Job): boolean {
  return state === "succeeded" && Boolean(worktree ?? remoteBranch);
}

/**
 * Whether to show `success.next`. Jobs that share a branch are merged together, so only the first of them shows the
 * command.
 */
export function shouldShowNextStep(success: Success, successes: readonly Success[]): boolean {
  const hasSameNextStep = ({ next, where }: Success) => next === success.next && where === success.where;
  return success.next === null || success === successes.find(hasSameNextStep);
}

/** Whether the job has changes that the user has neither merged nor discarded. */
export function hasWorkToReview({ next, branch }: Success): boolean {
  return next !== null && branch !== "deleted";
}

/** Whether some of the job's output is in its directory only, and in no diff or branch. */
export function hasUncapturedWork({ attention }: Job): boolean {
  return attention.some(({ kind }) => kind === "not_captured");
}

/** Returns the first `maxCount` successes, and every later one that has work to review or uncaptured work. */
export function selectSuccessesToShow(successes: readonly Success[], maxCount: number): Success[] {
  return successes.filter(
    (success, index) => index < maxCount || hasWorkToReview(success) || hasUncapturedWork(success.job),
  );
}

export function describeCheck({ job: { check }, unchecked }: Success): string | null {
  if (check === null) return null;
  return unchecked.includes(check) ? "check passed before later changes" : "check passed";
}

/** Returns the notes to show with a merge command, or the reason that there is no merge command. */
export function listBranchNotes({ job, branch, where, unchecked, preview }: Success): string[] {
  if (branch === "blocked" && preview) return [BRANCH_STATUS_MESSAGES.blocked, describeOverwrites(preview)];
  if (branch !== "ready") return branch ? [BRANCH_STATUS_MESSAGES[branch]] : [];
  return [
    ...(where ? [`Run that ${where}.`] : []),
    ...unchecked.map((check) => `Not checked: the branch has changed since "${check}" passed.`),
    ...describeMerge(job, preview),
  ].map((note) => sanitizeLine(note));
}

function describeOverwrites({ overwritten }: MergePreview): string {
  const paths = formatPaths(samplePaths(overwritten));
  return sanitizeLine(
    `A merge would overwrite what your checkout ignores: ${paths}. Move those files, or remove them from the branch.`,
  );
}

/** Returns notes on the base branch, if relevant, and on what a merge includes besides the job's own changes. */
function describeMerge(job: Job, preview: MergePreview | null): string[] {
  const { baseBranch } = job.worktree ?? job.remoteBranch ?? {};
  const { extraCommits = [], fileCount = 0, currentBranch } = preview ?? {};
  const notes = extraCommits.map(({ into, count, commits }) => {
    const subjects = commits.map(({ id, subject }) => `${id.slice(0, 8)} ${subject}`);
    if (count > commits.length) subjects.push(`and ${count - commits.length} more`);
    return `A merge into ${into ?? "HEAD"} also brings ${pluralize(count, "other commit")}: ${subjects.join("; ")}`;
  });
  if (baseBranch && (notes.length > 0 || baseBranch !== currentBranch))
    notes.unshift(`It is based on ${baseBranch}.`);
  if (fileCount > (job.changes?.files ?? 0))
    notes.push(
      `The merge changes ${pluralize(fileCount, "file")}, and this job changed ${job.changes?.files ?? 0}.`,
    );
  return notes;
}

export function samplePaths(paths: readonly string[]): PathSample {
  return { paths: paths.slice(0, LIMITS.sampledPaths), count: paths.length };
}

/** Formats a path sample, such as "a.txt, b.txt and 3 more". */
export function formatPaths({ paths, count }: PathSample): string {
  return paths.join(", ") + (count > paths.length ? ` and ${count - paths.length} more` : "");
}

/** The `tool` of a request to start a workflow's step. */
export const STEP_TOOL = "step";

/** Matches the directory name of an empty workspace, which is a UUID. */
const WORKSPACE_NAME = /^[\da-f-]{36}$/;

type JobLocation = Pick<Job, "worktree" | "cwd" | "on">;

/** Returns the base name of a job's repository or directory, or undefined for an empty workspace. */
export function getDirectoryName({ worktree, cwd }: JobLocation): string | undefined {
  const name = (worktree?.repository ?? cwd)?.split(/[\\/]/).at(-1);
  return name && !WORKSPACE_NAME.test(name) ? name : undefined;
}

/** Describes where `job` runs, such as "in app on laptop". */
export function describeLocation(job: JobLocation): string {
  const directoryName = getDirectoryName(job);
  return sanitizeLine(`${directoryName ? `in ${directoryName}` : ""} ${job.on ? `on ${job.on}` : ""}`);
}

export function pluralize(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function formatUsage(usage: Usage | null): string {
  if (!usage) return "unknown";
  const cachedSuffix = usage.cachedInputTokens > 0 ? ` (${formatCount(usage.cachedInputTokens)} cached)` : "";
  return `${formatCount(usage.inputTokens)} tokens in${cachedSuffix}, ${formatCount(usage.outputTokens)} out`;
}

function formatFieldLines(value: unknown, label: string): string[] {
  if (value instanceof Object)
    return Object.entries(value).flatMap(([key, fieldValue]) =>
      formatFieldLines(fieldValue, label ? `${label}.${key}` : key),
    );
  if (value === null || value === undefined) return [];
  const text = sanitizeText(String(value));
  return text.includes("\n")
    ? [`${sanitizeLine(label)}:`, text.trimEnd().replace(/^/gm, "  | ")]
    : [`${sanitizeLine(label)}: ${text}`];
}

/** Formats every field of a tool's `input` without truncation. Strings are shown as text, not as JSON. */
export function formatFields(input: unknown): string {
  return formatFieldLines(input, "").join("\n");
}

/** Formats the exact request that the operator approves or denies. */
export function formatApprovalDetails({ command, input, cwd }: Approval): string {
  if (command === null) return formatFields(input);
  const { cwd: commandDirectory, network, permissions } = Object(input);
  return formatFields({ command, in: commandDirectory ?? cwd, network, permissions });
}

/** Returns a one-line description of an audit record that has no text or output, or undefined for other records. */
export function describeAuditRecord(record: AuditRecord): string | undefined {
  switch (record.type) {
    case "control":
      return [
        `${record.control} by ${record.by}`,
        record.setup && `new setup: ${sanitizeLine(record.setup)}`,
        record.check && `new check: ${sanitizeLine(record.check)}`,
      ]
        .filter(Boolean)
        .join(", ");
    case "started":
      return [`Attempt ${record.attempt}`, record.resuming && "resuming", record.billing]
        .filter(Boolean)
        .join(", ");
    case "compaction":
      return record.succeeded ? "The context was compacted." : "Compaction failed.";
    case "feedback":
      return "The failure is sent back to the session.";
    case "commit":
      return `Committed ${record.commit.slice(0, 8)} to ${record.branch}.`;
    case "approval_request":
      return `Approval requested: ${record.approval}`;
    case "approval_decision":
      return `${record.allowed ? "Approved" : "Denied"} ${record.approval}.`;
    case "overage":
      return "The provider reported paid overage.";
    case "cut":
      return `A record of ${record.bytes} bytes was too large to store in full.`;
    default:
      return undefined;
  }
}

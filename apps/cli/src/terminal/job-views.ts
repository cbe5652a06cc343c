import type { Job, Success, Worktree } from "@firefly/api";
import {
  formatStepsWithCommands,
  formatUsage,
  getDirectoryName,
  listNextSteps,
  pluralize,
  sanitizeLine,
  sanitizeText,
  shortId,
} from "@firefly/api/client";
import {
  formatAttention,
  formatChanges,
  formatCompactNumber,
  formatJobLabel,
  formatTime,
  formatTimeAgo,
  formatWaitReason,
} from "./format";
import { type Colorize, STATE_COLORS } from "./style";
import { dropColumnsToFit, formatFields, formatTable, getRemainingWidth, truncateToWidth } from "./table";

/** On a narrow screen, the columns after this many are dropped to make room for the job's name. */
const MIN_COLUMN_COUNT = 4;
const TITLE_WIDTH = { min: 16, max: 40 };
const LOCATION_WIDTH = 14;

const formatState = (job: Job, colorize: Colorize) => colorize(STATE_COLORS[job.state], job.state);

/** Formats the most important details of `job` other than its state. */
function formatRemarks(job: Job): string {
  const toolCallCount = job.attention.filter(({ kind }) => kind !== "not_captured").length;
  const attention = toolCallCount > 0 && `${pluralize(toolCallCount, "tool call")} to review`;
  const uncaptured = toolCallCount < job.attention.length && "some work is not in its diff";
  const heldRemark = job.heldMessages > 0 && `${pluralize(job.heldMessages, "follow-up")} held`;
  const error = job.error && `${job.error.code}: ${job.error.message}`;
  const dismissed = job.dismissed && "dismissed";
  const remarks = [dismissed, formatWaitReason(job), error, heldRemark, attention, uncaptured].flatMap(
    (remark) => remark || [],
  );
  const clauses = remarks.slice(0, -1).map((remark) => remark.replace(/\.$/, ""));
  return sanitizeLine([...clauses, ...remarks.slice(-1)].join("; "));
}

export function formatJobLine(job: Job, colorize: Colorize, title: string = formatJobLabel(job)): string {
  return [title, formatState(job, colorize), formatRemarks(job)].filter(Boolean).join("  ");
}

export function formatJobTable(jobs: readonly Job[], colorize: Colorize): string {
  const header = ["ID", "STATE", "PROFILE", "WHERE", "UPDATED", "TOKENS"].map((title) =>
    colorize("dim", title),
  );
  const getJobCells = (job: Job) => [
    shortId(job.id),
    formatState(job, colorize),
    sanitizeLine(job.profile),
    truncateToWidth(sanitizeLine([getDirectoryName(job), job.on].filter(Boolean).join("@")), LOCATION_WIDTH),
    formatTimeAgo(job.updatedAt),
    job.usage ? formatCompactNumber(job.usage.inputTokens + job.usage.outputTokens) : "unknown",
  ];
  const screenWidth = process.stdout.columns || undefined;
  const maxNameLength = Math.max(TITLE_WIDTH.min, ...jobs.map(({ name }) => name?.length ?? 0));
  const [titles = [], ...jobCells] = dropColumnsToFit(
    [header, ...jobs.map(getJobCells)],
    maxNameLength,
    MIN_COLUMN_COUNT,
    screenWidth,
  );
  const remainingWidth = getRemainingWidth([titles, ...jobCells], screenWidth);
  const titleWidth = Math.min(Math.max(remainingWidth, TITLE_WIDTH.min), TITLE_WIDTH.max);
  const formatTitle = ({ name, prompt }: Job) =>
    name ? sanitizeLine(name) : truncateToWidth(sanitizeLine(prompt), titleWidth);
  const rows = jobs.map((job, index) => [...(jobCells[index] ?? []), formatTitle(job), formatRemarks(job)]);
  return formatTable([[...titles, colorize("dim", "JOB"), ""], ...rows], screenWidth);
}

function formatBranch({ worktree, remoteBranch, on }: Job): string | null {
  if (remoteBranch) return sanitizeLine(`${remoteBranch.name} of ${remoteBranch.repository} on ${on}`);
  return worktree && sanitizeLine(`${worktree.branch} of ${worktree.repository}`);
}

/** Such as "main at 1a2b3c4d". */
function formatBase(branch: Pick<Worktree, "base" | "baseBranch"> | undefined): string | undefined {
  return (
    branch &&
    sanitizeLine(`${branch.baseBranch ? `${branch.baseBranch} at` : "commit"} ${branch.base.slice(0, 8)}`)
  );
}

export function formatJobDetail(
  job: Job,
  next: string | null,
  colorize: Colorize,
  missingResources: Success["gone"] = [],
  billing?: string,
): string {
  const formatLabel = (text: string) => colorize("dim", text);
  const jobFields = formatFields([
    [formatLabel("Job"), job.id],
    [formatLabel("Name"), job.name && sanitizeLine(job.name)],
    [formatLabel("State"), formatState(job, colorize) + (job.reason ? ` (${job.reason})` : "")],
    [formatLabel("Dismissed"), job.dismissed && "it is omitted from the report"],
    [formatLabel("Waiting"), sanitizeLine(formatWaitReason(job) ?? "")],
    [formatLabel("Error"), job.error && sanitizeText(`${job.error.code}: ${job.error.message}`)],
    [formatLabel("Next"), next],
    [formatLabel("Attention"), job.attention.map(formatAttention).join("\n")],
    [formatLabel("Profile"), sanitizeLine(job.profile + (job.model ? `, model ${job.model}` : ""))],
    [formatLabel("Billing"), billing && sanitizeLine(billing)],
    [formatLabel("On"), job.on && sanitizeLine(job.on)],
    [formatLabel("Machine"), job.machine && sanitizeLine(job.machine)],
    [
      formatLabel("Directory"),
      !missingResources.includes("folder") && job.cwd && sanitizeLine(job.cwd),
      "exact",
    ],
    [formatLabel("Branch"), !missingResources.includes("branch") && formatBranch(job), "exact"],
    [formatLabel("Base"), formatBase(job.worktree ?? job.remoteBranch), "exact"],
    [formatLabel("Changes"), formatChanges(job)],
    [formatLabel("Run"), job.runId && shortId(job.runId)],
    [formatLabel("After"), job.after.map(shortId).join(", ")],
    [formatLabel("Allow"), sanitizeLine(job.allow.join(", ")), "exact"],
    [formatLabel("Setup"), job.setup && sanitizeLine(job.setup), "exact"],
    [formatLabel("Check"), job.check && sanitizeLine(job.check), "exact"],
    [formatLabel("Priority"), job.priority !== 0 && String(job.priority)],
    [formatLabel("Deadline"), job.until && formatTime(job.until)],
    [formatLabel("Session"), job.sessionId && sanitizeLine(job.sessionId)],
    [formatLabel("Attempts"), String(job.attemptCount)],
    [formatLabel("Held"), job.heldMessages > 0 && pluralize(job.heldMessages, "follow-up")],
    [formatLabel("Usage"), formatUsage(job.usage)],
    [formatLabel("Created"), `${formatTimeAgo(job.createdAt)}, updated ${formatTimeAgo(job.updatedAt)}`],
  ]);
  const formatSection = (title: string, text: string | null) =>
    text === null ? [] : `${colorize("bold", title)}\n${sanitizeText(text).trimEnd()}`;
  return [jobFields, formatSection("Prompt", job.prompt), formatSection("Result", job.result)]
    .flat()
    .join("\n\n");
}

/** `remedy` tells the user how to make the uncommitted files available to the job. */
export function formatWorktreeNote(worktree: Worktree, remedy: string): string {
  const { branch, uncommitted } = worktree;
  const uncommittedNote =
    uncommitted > 0
      ? `\nThe worktree does not include your ${pluralize(uncommitted, "uncommitted file")}: ${remedy}.`
      : "";
  return `The job runs on the branch ${branch}, from ${formatBase(worktree)}.${uncommittedNote}`;
}

/** Formats the notice for a follow-up that is stored but not sent, because `job` stopped without succeeding. */
export function formatUnsentFollowUp(job: Job): string {
  const storedNote = `The follow-up is stored, but job ${formatJobLabel(job)} is ${job.state}, so nothing is sent yet.`;
  return [storedNote, formatStepsWithCommands(listNextSteps(job)) ?? []].flat().join("\n");
}

/** Formats the final summary of a settled `job`. */
export function formatJobSummary(job: Job, next: string | null): string {
  const reason = job.error?.message ?? formatWaitReason(job);
  const lines = [
    `Job ${formatJobLabel(job)} ${job.state === "paused" ? "is paused" : job.state}${reason ? `: ${reason}` : "."}`,
  ];
  lines.push(...job.attention.map((item) => `  ${formatAttention(item)}`));
  if (job.heldMessages > 0)
    lines.push(`  ${pluralize(job.heldMessages, "follow-up")} stored, but not yet sent`);
  return [...lines, next ?? []].flat().join("\n");
}

import type { Approval, Job, Report, Success } from "@firefly/api";
import {
  describeCheck,
  describeLocation,
  formatUsage,
  listBranchNotes,
  pluralize,
  STEP_TOOL,
  sanitizeLine,
  selectSuccessesToShow,
  shouldShowNextStep,
} from "@firefly/api/client";
import { formatDecisionHint } from "./approval-view";
import { formatAttention, formatChanges, formatJobLabel, formatTime } from "./format";
import { formatJobLine } from "./job-views";
import { formatGate, formatPlanUsage } from "./status-view";
import type { Colorize } from "./style";
import { truncateToWidth } from "./table";

const MAX_ENTRIES_PER_SECTION = 20;
const MAX_ATTENTION_ITEMS = 3;
const TITLE_WIDTH = 50;

/** A line, and the details below it. */
type Entry = [line: string, ...details: (string | null | false)[]];

function formatTitle(job: Job): string {
  const parts = [
    formatJobLabel(job),
    !job.name && truncateToWidth(sanitizeLine(job.prompt), TITLE_WIDTH),
    describeLocation(job),
  ];
  return parts.filter(Boolean).join(" ");
}

function toApprovalEntry(approval: Approval): Entry {
  const { jobId: id, jobName: name, tool, summary } = approval;
  const request = tool === STEP_TOOL ? "asks to start" : `asks: ${tool} ${summary}`;
  return [`${formatJobLabel({ id, name })} ${sanitizeLine(request)}`, formatDecisionHint(approval)];
}

function toSuccessEntry(success: Success, isFirstWithStep: boolean, colorize: Colorize): Entry {
  const { job, branch, next, unchecked } = success;
  const summaryParts = [formatChanges(job), describeCheck(success), branch === "merged" && branch];
  const color = unchecked.length > 0 ? "yellow" : "green";
  return [
    [formatTitle(job), colorize(color, summaryParts.filter(Boolean).join(", "))].join("  ").trimEnd(),
    ...job.attention.slice(-MAX_ATTENTION_ITEMS).map(formatAttention),
    ...(isFirstWithStep && next ? [next, ...listBranchNotes(success)] : []),
  ];
}

function formatFooter({ since, truncated, canceled, tokens, usage }: Report): string {
  const canceledNote = canceled > 0 ? ` ${pluralize(canceled, "job")} canceled.` : "";
  return [
    `Since ${formatTime(since)}${truncated ? ", the latest jobs only" : ""}.${canceledNote} To look further back, use --since.`,
    `Usage: ${formatUsage(tokens)}`,
    ...usage.map((planUsage) => `  ${formatPlanUsage(planUsage)}`),
  ].join("\n");
}

export function formatReport(report: Report, colorize: Colorize): string {
  const { approvals, gates, needsYou, succeeded, underWay } = report;

  /** `overflowHint` says where to find the entries that are not shown. */
  function formatSection(
    title: string,
    count: number,
    entries: readonly Entry[],
    overflowHint: string,
  ): string[] {
    if (count === 0) return [];
    const lines = entries.flatMap(([line, ...details]) => [
      `  ${line}`,
      ...details.flatMap((detail) => (detail ? `      ${colorize("dim", sanitizeLine(detail))}` : [])),
    ]);
    if (count > entries.length) lines.push(`  and ${count - entries.length} more${overflowHint}`);
    return [[colorize("bold", `${title} (${count})`), ...lines].join("\n")];
  }

  const toJobEntry = (job: Job, next: string | null = null): Entry => [
    formatJobLine(job, colorize, formatTitle(job)),
    next,
  ];
  const needsYouEntries = [
    ...approvals.map(toApprovalEntry),
    ...gates.filter(({ reopensAt }) => reopensAt === null).map((gate): Entry => [formatGate(gate)]),
    ...needsYou.map(({ job, next }) => toJobEntry(job, next)),
  ];
  const succeededEntries = selectSuccessesToShow(succeeded, MAX_ENTRIES_PER_SECTION).map((success) =>
    toSuccessEntry(success, shouldShowNextStep(success, succeeded), colorize),
  );
  const underWayEntries = underWay.slice(0, MAX_ENTRIES_PER_SECTION).map((job) => toJobEntry(job));
  const sections = [
    ...formatSection(
      "Needs you",
      needsYouEntries.length,
      needsYouEntries.slice(0, MAX_ENTRIES_PER_SECTION),
      ": firefly report --json",
    ),
    ...formatSection(
      "Succeeded",
      succeeded.length,
      succeededEntries,
      " with nothing to merge: firefly ls --state succeeded",
    ),
    ...formatSection("In progress", underWay.length, underWayEntries, ": firefly ls"),
  ];
  return [
    sections.join("\n\n") || "Nothing ran in this period, and nothing waits.",
    formatFooter(report),
  ].join("\n\n");
}

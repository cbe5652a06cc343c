import type { Run, RunSummary, Workflow } from "@firefly/api";
import { formatStepsWithCommands, pluralize, sanitizeLine, shortId } from "@firefly/api/client";
import { formatTimeAgo, formatWaitReason } from "./format";
import { type Colorize, STATE_COLORS } from "./style";
import { formatTable } from "./table";

function formatRunLine(
  { id, workflow, state, succeededCount, stepCount }: RunSummary,
  colorize: Colorize,
): string {
  return `Run ${shortId(id)} of ${sanitizeLine(workflow)}: ${colorize(STATE_COLORS[state], state)}, ${succeededCount} of ${pluralize(stepCount, "step")} done`;
}

export function formatRunDetail(run: Run, colorize: Colorize): string {
  const header = ["STEP", "JOB", "STATE", "PROFILE", ""].map((title) => colorize("dim", title));
  const rows = run.steps.map(({ name, jobId, state, profile, waitReason, waiting }) => [
    sanitizeLine(name),
    shortId(jobId),
    colorize(STATE_COLORS[state], state),
    sanitizeLine(profile),
    sanitizeLine(formatWaitReason({ waitReason, waiting }) ?? ""),
  ]);
  const location = run.worktree
    ? `On the branch ${run.worktree.branch}. Its changes: firefly workflow diff ${shortId(run.id)}`
    : `In ${run.cwd}`;
  const adviceLines = run.steps.flatMap(({ name, nextSteps }) =>
    nextSteps.length > 0 ? sanitizeLine(`${name}: ${formatStepsWithCommands(nextSteps)}`) : [],
  );
  return [
    formatRunLine(run, colorize),
    sanitizeLine(location),
    "",
    formatTable([header, ...rows], process.stdout.columns || undefined),
    ...adviceLines,
  ].join("\n");
}

/** Formats the `--input` flags that a run of the workflow requires. */
export function formatInputFlags({ inputs = [], defaults = {} }: Workflow): string {
  const requiredInputs = inputs.filter((input) => !Object.hasOwn(defaults, input));
  return requiredInputs.map((input) => `--input ${input}=TEXT`).join(" ");
}

function toWorkflowRow({ name, steps, inputs = [] }: Workflow): string[] {
  return [sanitizeLine(name), pluralize(Object.keys(steps).length, "step"), sanitizeLine(inputs.join(", "))];
}

export function formatWorkflowOverview(
  workflows: readonly Workflow[],
  runs: readonly RunSummary[],
  colorize: Colorize,
): string {
  const formatTitledTable = (titles: string[], rows: string[][]) =>
    rows.length > 0 ? [formatTable([titles.map((title) => colorize("dim", title)), ...rows])] : [];
  const runRows = runs.map((run) => [
    shortId(run.id),
    colorize(STATE_COLORS[run.state], run.state),
    `${run.succeededCount}/${run.stepCount}`,
    formatTimeAgo(run.updatedAt),
    sanitizeLine(run.workflow),
  ]);
  const tables = [
    ...formatTitledTable(["WORKFLOW", "SIZE", "INPUTS"], workflows.map(toWorkflowRow)),
    ...formatTitledTable(["RUN", "STATE", "DONE", "UPDATED", "WORKFLOW"], runRows),
  ];
  return tables.join("\n\n") || "No workflows. To add one: firefly workflow add FILE";
}

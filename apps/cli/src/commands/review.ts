import type { ChangedFile } from "@firefly/api";
import { type FireflyClient, iteratePages, sanitizeLine } from "@firefly/api/client";
import type { Command } from "commander";
import type { Session } from "../session";
import { formatCleaned } from "../terminal/clean-view";
import { formatDiffStat } from "../terminal/diff-view";
import { formatReport } from "../terminal/report-view";
import { formatExamples, JOB_ARGUMENT, parseDurationArgument } from "./options";

export async function printDiff(
  { output }: Session,
  client: FireflyClient,
  job: string,
  options: { branch: boolean; stat?: boolean },
): Promise<void> {
  const query = { branch: options.branch ? "1" : undefined, stat: options.stat ? "1" : undefined } as const;
  const diff = { patch: "", files: [] as ChangedFile[], notes: [] as string[], next: null };
  for await (const { patch, files, notes } of iteratePages((cursor) =>
    client.diff(job, { cursor, ...query }),
  )) {
    diff.patch += patch;
    diff.files.push(...files);
    diff.notes = notes;
  }
  const { patch, files, notes } = diff;
  if (options.stat) output.printResult({ files, notes }, () => formatDiffStat(files));
  else output.printResult(diff, () => output.formatRawText(patch));
  if (output.isJson) return;
  if (files.length === 0 && notes.length === 0) output.printNote("Nothing was changed.");
  for (const note of notes) output.printNote(sanitizeLine(note));
}

export function addReviewCommands(program: Command, session: Session): void {
  const { output } = session;

  program
    .command("report")
    .summary("what finished, what changed, and what needs you")
    .description(
      "Summarize the jobs that need you and the jobs that finished, each with the next command to run.",
    )
    .option("--since <duration>", "the period to report on", parseDurationArgument, "24h")
    .action(async ({ since }) => {
      const report = await (await session.getClient()).report({ last: since });
      output.printProse(report, () => formatReport(report, output.colorize));
    });

  program
    .command("diff")
    .summary("print a job's changes as a patch")
    .description("Print a job's own changes as a patch that git apply takes, with new and binary files.")
    .argument(...JOB_ARGUMENT)
    .option("--branch", "all changes on the job's worktree branch, including those of earlier jobs", false)
    .option("--stat", "only the files, each with its counts of added and removed lines", false)
    .addHelpText("after", formatExamples("firefly diff flaky | git apply"))
    .action(async (job: string, options) => printDiff(session, await session.getClient(), job, options));

  program
    .command("takeover")
    .summary("pause a job and open its session in its own CLI")
    .description(
      "Pause a job and open its session in its own CLI. With --json it pauses the job and prints the command.",
    )
    .argument(...JOB_ARGUMENT)
    .action(async (job: string) => {
      const { takeOver } = await import("../local/takeover");
      await takeOver(session, job);
    });

  program
    .command("clean")
    .summary("remove finished jobs' worktrees, and keep their branches")
    .description(
      "Remove the worktrees of finished jobs whose work is committed, and the snapshots that no job needs. Branches stay.",
    )
    .argument("[jobs...]", "only these jobs, by id or name")
    .option("--dry-run", "list what would be removed, and remove nothing", false)
    .option("--force", "also remove worktrees that have unsaved work, which is then lost", false)
    .addHelpText("after", formatExamples("firefly clean --dry-run", "firefly clean flaky --force"))
    .action(async (jobs: string[], { dryRun, force }) => {
      const client = await session.getClient();
      const cleanResult = await client.clean({ jobs: jobs.length > 0 ? jobs : undefined, dryRun, force });
      output.printProse(cleanResult, () => formatCleaned(cleanResult));
    });
}

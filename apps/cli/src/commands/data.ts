import { resolve } from "node:path";
import { pluralize, sanitizeText } from "@firefly/api/client";
import type { Omission, RestoreSummary } from "@firefly/backup";
import type { Command } from "commander";
import type { Session } from "../session";
import { formatExamples, parseNonEmpty } from "./options";
import { erasePasswordArgument } from "./password-argument";
import { parseDateArgument } from "./times";

const MAX_LISTED_OMISSIONS = 20;

function renderOmissions(omissions: readonly Omission[], overflowAdvice: string): string {
  if (omissions.length === 0) return "";
  const lines = omissions
    .slice(0, MAX_LISTED_OMISSIONS)
    .map(({ path, reason }) => `  ${sanitizeText(`${path}: ${reason}`).replaceAll("\n", "\\n")}`);
  const remainingCount = omissions.length - lines.length;
  if (remainingCount > 0) lines.push(`  and ${remainingCount} more. ${overflowAdvice}`);
  return ["", `The copy omits ${pluralize(omissions.length, "item")}:`, ...lines].join("\n");
}

function describeAccess({
  revocationsApplied,
  oldOwnerToken,
  tokens,
  agents,
}: RestoreSummary["access"]): string[] {
  const notes = [
    oldOwnerToken
      ? "The original's owner token still works, and so does the new one in owner.token. To replace both: firefly token rotate-owner"
      : "The original's owner token was replaced, so only the new one in owner.token works.",
  ];
  if (revocationsApplied)
    return [...notes, "Tokens and agents that the original has revoked since the backup stay revoked."];
  const warning =
    "work again even if you revoked them after the backup, because the original's database was not found";
  if (tokens.length > 0) notes.push(`These tokens ${warning}: ${tokens.join(", ")}`);
  if (agents.length > 0) notes.push(`These agents ${warning}: ${agents.join(", ")}`);
  return notes;
}

export function addDataCommands(program: Command, session: Session): void {
  const { output } = session;

  program
    .command("backup")
    .summary("copy all data to a new directory, and verify the copy")
    .description(
      "Copy the database, the config without its credentials, and the jobs' workspaces to a new directory. The service can keep running.",
    )
    .argument("<directory>", "a new or empty directory. Keep it private", parseNonEmpty)
    .addHelpText("after", formatExamples("firefly backup ~/backups/firefly-monday"))
    .action(async (directory: string) => {
      const { backUpDataDir } = await import("@firefly/service/backups");
      const summary = await backUpDataDir(session.dataDir, resolve(directory));
      output.printResult(
        summary,
        () =>
          `Backed up ${pluralize(summary.jobs, "job")} to ${sanitizeText(summary.path)}, and verified the copy.${renderOmissions(summary.omissions, "Its manifest.json lists them all.")}`,
      );
    });

  program
    .command("restore")
    .summary("create a data directory from a backup")
    .description("Create a data directory from a backup. No restored job runs until you resume it.")
    .argument("<directory>", "the backup", parseNonEmpty)
    .addHelpText(
      "after",
      formatExamples("firefly restore ~/backups/firefly-monday --data-dir ~/firefly-restored"),
    )
    .action(async (directory: string) => {
      const { restoreDataDir } = await import("@firefly/service/backups");
      const summary = await restoreDataDir(resolve(directory), session.dataDir);
      output.printResult(
        summary,
        () =>
          `Restored ${pluralize(summary.jobs, "job")} to ${sanitizeText(summary.path)}. Jobs that were queued are paused.${renderOmissions(summary.omissions, "The backup's manifest.json and --json list them.")}`,
      );
      if (output.isJson) return;
      for (const note of describeAccess(summary.access)) output.printNote(note);
      output.printNote(
        `The restored config has the original's port, unless you wrote a config first. To run both, change "port" in ${sanitizeText(session.dataDir.config)}`,
      );
    });

  program
    .command("migrate")
    .summary("copy a stopped instance to PostgreSQL, and verify it")
    .description(
      "Copy a stopped instance's SQLite database into an empty PostgreSQL database, and verify the copy. The original is not changed.",
    )
    .option(
      "--to <url>",
      'a postgres:// URL with no password (default: "database" in config.json, which may have one)',
      parseNonEmpty,
    )
    .addHelpText(
      "after",
      formatExamples("firefly migrate", "firefly migrate --to postgres://firefly@db.example.com/firefly"),
    )
    .action(async ({ to }) => {
      if (to !== undefined && erasePasswordArgument(to)) {
        output.printNote(
          'Other local users could read the password in --to while this command started. Set "database" in config.json and omit --to, or use PGPASSWORD or ~/.pgpass.',
        );
      }
      const { migrateDataDir } = await import("@firefly/service/backups");
      const summary = await migrateDataDir(session.dataDir, to);
      output.printResult(
        summary,
        () =>
          `Copied ${pluralize(summary.rows.jobs ?? 0, "job")} and all other records, and verified the copy.`,
      );
      output.printNote(
        to === undefined
          ? "To use it, run: firefly restart"
          : `To use it, set "database" to that URL in ${sanitizeText(session.dataDir.config)}, and run: firefly restart`,
      );
    });

  program
    .command("archive")
    .summary("move old, finished jobs to a file")
    .description(
      "Move old, finished jobs out of the database and into a JSON Lines file. Their workspaces stay.",
    )
    .requiredOption("--before <date>", "jobs that last changed before this", parseDateArgument)
    .requiredOption("--to <file>", "a new file", parseNonEmpty)
    .addHelpText("after", formatExamples("firefly archive --before 2030-01-01 --to jobs-2029.jsonl"))
    .action(async ({ before, to }) => {
      const result = await (await session.getClient()).archive({ before, to: resolve(to) });
      output.printResult(
        result,
        () => `Moved ${pluralize(result.archived, "job")} to ${sanitizeText(result.to)}.`,
      );
    });
}

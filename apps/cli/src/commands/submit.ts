import type { Job, ProfileStatus } from "@firefly/api";
import { needsResuming, shortId } from "@firefly/api/client";
import type { Command } from "commander";
import { watchJob } from "../follow/watch";
import { EXIT_CODES, type Session } from "../session";
import { formatJobLine, formatUnsentFollowUp } from "../terminal/job-views";
import { withJobOptions } from "./job-options";
import { submitJob } from "./job-request";
import { createKeyOption, formatExamples, JOB_ARGUMENT } from "./options";
import { readPrompt } from "./prompt";

const NO_ALLOWED_COMMANDS_NOTE = 'Commands may wait for your approval. To let one run: --allow "npm test"';

function hasNoAllowedCommands(job: Job, { capabilities, permissions, allow }: ProfileStatus): boolean {
  return (
    capabilities.sandbox && permissions !== "full" && allow.length + job.allow.length === 0 && !job.check
  );
}

export function addSubmitCommands(program: Command, session: Session): void {
  const { output } = session;

  withJobOptions(program.command("run"))
    .summary("run a job and print its answer")
    .description("Submit a job, show its progress, and print its answer. Ctrl-C pauses the job.")
    .addHelpText(
      "after",
      formatExamples(
        'firefly run "fix the failing test" --allow "npm test"',
        'firefly run --profile codex "review the last commit" > review.md',
        "git diff | firefly run --scratch -",
      ),
    )
    .action(async (_prompt, _flags, command: Command) => {
      const { client, job, notes } = await submitJob(session, command, false);
      for (const note of notes) output.printNote(note);
      await watchJob(session, client, job);
    });

  withJobOptions(program.command("add"))
    .summary("queue a job and return immediately")
    .description(
      "Submit a job and print it. It runs in the background, and in a repository on a branch of its own.",
    )
    .addHelpText(
      "after",
      formatExamples(
        'firefly add "fix the flaky test" --name flaky --setup "npm ci" --check "npm test" --check-retries 2',
        'firefly add "review that change" --after flaky --profile codex',
        "firefly add -f task.md --at 01:00 --until 07:00 --timeout 30m",
      ),
    )
    .action(async (_prompt, _flags, command: Command) => {
      const { job, notes, profile } = await submitJob(session, command, "auto");
      output.printProse(job, () => formatJobLine(job, output.colorize));
      for (const note of notes) output.printNote(note);
      if (profile && hasNoAllowedCommands(job, profile)) output.printNote(NO_ALLOWED_COMMANDS_NOTE);
      if (process.stderr.isTTY) output.printNote(`Follow it with: firefly logs -f ${shortId(job.id)}`);
    });

  program
    .command("reply")
    .summary("send a job a follow-up")
    .description("Send a follow-up into a job's session. It is held until the current turn has succeeded.")
    .argument(...JOB_ARGUMENT)
    .argument("[text]", "the message, or - to read it from stdin")
    .option("-f, --file <file>", "read the message from a file")
    .option("--wait", "show its progress and print the answer")
    .addOption(createKeyOption())
    .addHelpText("after", formatExamples('firefly reply changelog "mention the new flag too" --wait'))
    .action(async (reference: string, argument: string | undefined, flags, command: Command) => {
      const text = await readPrompt(command, argument, flags.file);
      const client = await session.getClient("work");
      const job = await client.reply(reference, text, { idempotencyKey: flags.key });
      // On a retry with the same idempotency key, the follow-up may already have been processed.
      const isBlocked = needsResuming(job) && job.heldMessages > 0;
      if (flags.wait && !isBlocked)
        return watchJob(session, client, job, job.attemptCount + (job.state === "running" ? 0 : 1));
      // With --wait, stdout is reserved for the job's result, and a blocked job produces none.
      output.printProse(job, () => (flags.wait ? "" : formatJobLine(job, output.colorize)));
      if (isBlocked) output.printNote(formatUnsentFollowUp(job));
      if (flags.wait) session.exitCode = EXIT_CODES.needsOperator;
    });
}

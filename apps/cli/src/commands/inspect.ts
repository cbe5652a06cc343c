import {
  type FireflyClient,
  isSettledWithoutAutoResume,
  iteratePages,
  JOB_STATES,
  LIMITS,
  parseDuration,
  Refusal,
} from "@firefly/api/client";
import { type Command, Option } from "commander";
import { JobFollower } from "../follow/job-follower";
import { findSuccessEntry, formatNextStep } from "../follow/next-step";
import { createWaitReporter, reportSettledJob } from "../follow/watch";
import type { Session } from "../session";
import { formatJobLabel } from "../terminal/format";
import { formatJobDetail, formatJobTable } from "../terminal/job-views";
import { createIntegerParser, formatExamples, JOB_ARGUMENT, parseDurationArgument } from "./options";

/** Returns the `billing` of the last attempt that sent a prompt. */
async function getLatestBilling(client: FireflyClient, jobId: string): Promise<string | undefined> {
  const attemptPages = await Array.fromAsync(iteratePages((cursor) => client.attempts(jobId, { cursor })));
  return attemptPages.flatMap(({ attempts }) => attempts.flatMap(({ billing }) => billing ?? [])).at(-1);
}

export function addInspectCommands(program: Command, session: Session): void {
  const { output } = session;

  program
    .command("ls")
    .summary("list jobs, and why each one waits")
    .description("List jobs, newest first, and why each one waits.")
    .addOption(new Option("--state <state>", "only jobs in this state").choices(JOB_STATES))
    .option("--search <text>", "only jobs whose name or user messages contain this text")
    .option("--limit <n>", "the maximum number of jobs to list", createIntegerParser(1, LIMITS.pageItems), 50)
    .option("--cursor <cursor>", "continue an earlier list")
    .addHelpText("after", formatExamples("firefly ls --state paused", "firefly ls --search changelog --json"))
    .action(async ({ state, search, limit, cursor }) => {
      const page = await (await session.getClient()).list({ state, search, limit, cursor });
      output.printResult(page, () =>
        page.jobs.length > 0 ? formatJobTable(page.jobs, output.colorize) : "",
      );
      if (output.isJson) return;
      if (page.next) output.printNote(`There are older jobs. To list them, add: --cursor ${page.next}`);
      if (page.jobs.length > 0) return;
      output.printNote(
        state || search || cursor ? "No job matches." : 'No jobs yet. Start one with: firefly run "PROMPT"',
      );
    });

  program
    .command("show")
    .summary("show a job, its result and what to do next")
    .description("Show a job, its result and what to do next.")
    .argument(...JOB_ARGUMENT)
    .addHelpText("after", formatExamples("firefly show changelog", "firefly show 5c1f9e3779b1 --json"))
    .action(async (reference: string) => {
      const client = await session.getClient();
      const job = await client.get(reference);
      const success = output.isJson ? undefined : await findSuccessEntry(client, job);
      const billing = output.isJson ? undefined : await getLatestBilling(client, job.id);
      output.printResult(job, () =>
        formatJobDetail(
          success?.job ?? job,
          formatNextStep(job, success),
          output.colorize,
          success?.gone,
          billing,
        ),
      );
    });

  program
    .command("wait")
    .summary("wait for a job and print its answer")
    .description(
      "Wait until a job is finished or needs you, and print its answer. Ctrl-C does not affect the job.",
    )
    .argument(...JOB_ARGUMENT)
    .option("--timeout <duration>", "the timeout of the wait", parseDurationArgument)
    .addHelpText("after", formatExamples("firefly wait changelog --timeout 10m && git diff"))
    .action(async (reference: string, { timeout }) => {
      const client = await session.getClient();
      const initialJob = await client.get(reference);
      const onJob = createWaitReporter((line) => output.printNote(line));
      onJob(initialJob);
      const jobFollower = new JobFollower(session, client, initialJob, { onJob });
      const job = await jobFollower.waitUntilSettled(parseDuration(timeout ?? "") ?? undefined);
      if (!isSettledWithoutAutoResume(job))
        throw new Refusal(
          "WAIT_TIMED_OUT",
          `Job ${formatJobLabel(job)} is still ${job.state} after ${timeout}.`,
        );
      await reportSettledJob(session, jobFollower.client, job);
    });
}

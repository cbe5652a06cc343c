import type { Job } from "@firefly/api";
import { type Control, type FireflyClient, isRefusal, PAUSE_REASONS, pluralize } from "@firefly/api/client";
import { captureEnvironment } from "@firefly/api/node";
import { type Command, Option } from "commander";
import { EXIT_CODES, type Session } from "../session";
import { formatJobLine } from "../terminal/job-views";
import { type ErrorOutput, toErrorOutput } from "../terminal/output";
import { AUTHORITY_WARNING } from "./job-options";
import { assertNotInJob } from "./operator-only";
import { createListParser, formatExamples, parseNonEmpty, parseReference } from "./options";

type ControlAction = Control | "dismiss";

const DESCRIPTIONS: Record<ControlAction, [summary: string, more: string]> = {
  pause: [
    "stop a job so that it can be resumed",
    "Its processes are terminated, and its session and directory are kept.",
  ],
  resume: ["continue a job in its saved session", "Only the remaining work runs."],
  cancel: ["stop a job permanently", "The job's changes are not reverted."],
  retry: [
    "run a job again in a new session",
    "The job receives all your messages again, in the directory's current state, with this shell's login.",
  ],
  dismiss: [
    "remove a failed job from the report",
    "The job's state and work are kept, and a resume or retry undoes the dismissal.",
  ],
};

function addControlCommand(program: Command, control: ControlAction, argument: string): Command {
  const [summary, details] = DESCRIPTIONS[control];
  return program
    .command(control)
    .summary(summary)
    .description(`${summary[0]?.toUpperCase()}${summary.slice(1)}. ${details}`)
    .argument(argument, "ids, short ids or names", createListParser(parseReference))
    .addHelpText("after", formatExamples(`firefly ${control} changelog 5c1f9e3779b1`));
}

/** Applies `applyControl` to each job in `references`. A refusal for one job does not stop the others. */
async function controlJobs(
  session: Session,
  control: ControlAction,
  references: string[],
  applyControl: (client: FireflyClient, job: string) => Promise<Job>,
): Promise<void> {
  const { output } = session;
  const client = await session.getClient(control === "resume" || control === "retry" ? "work" : undefined);
  const results: (Job | ErrorOutput)[] = [];
  for (const job of references) {
    try {
      results.push(await applyControl(client, job));
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const errorOutput = toErrorOutput(error);
      results.push(errorOutput);
      output.printError(errorOutput.message);
      session.exitCode = EXIT_CODES.refused;
    }
  }
  const lines = results.flatMap((result) => ("id" in result ? formatJobLine(result, output.colorize) : []));
  output.printProse(references.length === 1 ? results[0] : results, () => lines.join("\n"));
}

export function addControlCommands(program: Command, session: Session): void {
  const { output } = session;

  const addPlainControlCommand = (control: Control) =>
    addControlCommand(program, control, "<jobs...>").action((jobs) =>
      controlJobs(session, control, jobs, (client, job) => client.control(job, control)),
    );

  addPlainControlCommand("pause");
  addControlCommand(program, "resume", "[jobs...]")
    .option(
      "--setup <command>",
      `replace the job's setup command, which runs first. It can run ${AUTHORITY_WARNING}`,
      parseNonEmpty,
    )
    .option(
      "--check <command>",
      `replace the job's check command. It runs ${AUTHORITY_WARNING}`,
      parseNonEmpty,
    )
    .addOption(new Option("--all", "resume every paused job").conflicts(["setup", "check"]))
    .addOption(
      new Option("--reason <reason>", "with --all: only those paused for this reason").choices(PAUSE_REASONS),
    )
    .action(async (jobs: string[], { all, reason, setup, check }, command: Command) => {
      if (Boolean(all) === jobs.length > 0) command.error("error: name the jobs to resume, or give --all");
      if (reason && !all) command.error("error: --reason requires --all");
      if (setup || check) assertNotInJob("replace a setup or a check");
      if (!all)
        return controlJobs(session, "resume", jobs, (client, job) => client.resume(job, { setup, check }));
      const response = await (await session.getClient("work")).resumeAll({ reason });
      output.printResult(response, () => `Resumed ${pluralize(response.resumed.length, "job")}.`);
    });
  addPlainControlCommand("cancel");
  addControlCommand(program, "retry", "<jobs...>").action((jobs) =>
    controlJobs(session, "retry", jobs, (client, job) => client.retry(job, captureEnvironment())),
  );
  addControlCommand(program, "dismiss", "<jobs...>").action((jobs) =>
    controlJobs(session, "dismiss", jobs, (client, job) => client.dismiss(job)),
  );

  const dispatch = program
    .command("dispatch")
    .summary("pause or resume dispatch for all jobs")
    .description("The operator's gate. Jobs are still accepted while it is closed.")
    .addHelpText(
      "after",
      formatExamples(
        "firefly dispatch pause",
        "firefly dispatch resume && firefly resume --all --reason dispatch",
      ),
    );
  dispatch
    .command("pause")
    .description("start no new jobs, and pause the running jobs")
    .action(async () => {
      const status = await (await session.getClient()).dispatch("pause");
      output.printResult(status, () => "Dispatch is paused. Nothing starts until: firefly dispatch resume");
    });
  dispatch
    .command("resume")
    .description("let queued jobs start again")
    .action(async () => {
      const status = await (await session.getClient("work")).dispatch("resume");
      const pausedHint = status.jobs.paused > 0 ? " Paused jobs stay paused until: firefly resume --all" : "";
      output.printResult(status, () => `Dispatch is open.${pausedHint}`);
    });
}

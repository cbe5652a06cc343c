import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { Run } from "@firefly/api";
import { isRefusal, RUN_CONTROLS, type RunControl, sanitizeLine } from "@firefly/api/client";
import { captureEnvironment } from "@firefly/api/node";
import { type Command, Option } from "commander";
import { followRun } from "../follow/follow-run";
import { fetchNextStep } from "../follow/next-step";
import { EXIT_CODES, type Session } from "../session";
import { formatWorktreeNote } from "../terminal/job-views";
import { formatInputFlags, formatRunDetail, formatWorkflowOverview } from "../terminal/run-views";
import {
  collectNamedValues,
  createKeyOption,
  formatExamples,
  parseNonEmpty,
  parseReference,
} from "./options";
import { readFileText } from "./prompt";
import { printDiff } from "./review";

const RUN_ARGUMENT = ["<run>", "the run's id or short id", parseReference] as const;

const CONTROL_HELP: Record<RunControl, string> = {
  pause: "pause a run's running steps, and start no more",
  resume: "resume a run's paused and failed steps",
  cancel: "cancel a run's unfinished steps",
};

/** A workflow name has no slash and matches no local file, so a mistyped path is reported as a missing file. */
function isFile(nameOrFile: string): boolean {
  return (
    /[\\/]|\.(ya?ml|json)$/i.test(nameOrFile) ||
    Boolean(statSync(nameOrFile, { throwIfNoEntry: false })?.isFile())
  );
}

/**
 * Returns an error handler that prefixes `file` to a refusal of the workflow's `source`, since the service does not know the
 * file name.
 */
function createFileErrorHandler(file: string): (error: unknown) => never {
  return (error) => {
    throw isRefusal(error) && error.field === "source"
      ? error.withMessage(`${file}, ${error.message}`)
      : error;
  };
}

export function addWorkflowCommands(program: Command, session: Session): void {
  const { output } = session;
  async function printRun(run: Run): Promise<void> {
    output.printProse(run, () => formatRunDetail(run, output.colorize));
    const [step] = run.steps;
    if (!step || !run.worktree || run.state !== "succeeded") return;
    const client = await session.getClient();
    const next = await fetchNextStep(client, await client.get(step.jobId));
    if (next) output.printNote(next);
  }
  const workflow = program
    .command("workflow")
    .summary("run a graph of jobs")
    .description(
      "A workflow is a YAML or JSON graph of steps. Its setup, check and allow run model-written code with your full authority.",
    )
    .addHelpText(
      "after",
      formatExamples(
        "firefly workflow add fix-and-review.yaml",
        'firefly workflow run fix-and-review --input issue="login fails" --wait',
      ),
    );

  workflow
    .command("add")
    .description("validate and store a workflow, replacing any workflow with the same name")
    .argument("<file>", "YAML or JSON", parseNonEmpty)
    .action(async (file: string) => {
      const source = await readFileText(file);
      const addedWorkflow = await (await session.getClient())
        .addWorkflow(source)
        .catch(createFileErrorHandler(file));
      output.printResult(addedWorkflow, () =>
        sanitizeLine(
          `Added ${addedWorkflow.name}. To start it: firefly workflow run ${addedWorkflow.name} ${formatInputFlags(addedWorkflow)}`,
        ),
      );
    });

  workflow
    .command("ls")
    .description("list workflows, and the latest runs")
    .action(async () => {
      const client = await session.getClient();
      const [{ workflows }, { runs }] = await Promise.all([client.workflows(), client.runs({ limit: 20 })]);
      output.printResult({ workflows, runs }, () => formatWorkflowOverview(workflows, runs, output.colorize));
    });

  workflow
    .command("run")
    .description("start a run")
    .argument("<workflow>", "a name, or a file", parseNonEmpty)
    .option("--input <name=value>", "an input of the workflow; repeatable", collectNamedValues)
    .option("--cwd <directory>", "the working directory (default: the current directory)", parseNonEmpty)
    .addOption(new Option("--scratch", "run in a new, empty workspace").conflicts("cwd"))
    .option("--wait", "wait until the run has ended or needs you. Ctrl-C leaves it running")
    .addOption(createKeyOption())
    .allowExcessArguments()
    .action(
      async (nameOrFile: string, { input: inputs, cwd = ".", scratch, wait, key }, command: Command) => {
        if (command.args.length > 1)
          command.error(
            'error: too many arguments. Give each input as --input NAME="TEXT". For their names: firefly workflow ls',
          );
        const template = isFile(nameOrFile)
          ? { source: await readFileText(nameOrFile) }
          : { workflow: nameOrFile };
        const request = {
          ...template,
          inputs,
          cwd: scratch ? undefined : resolve(cwd),
          ...captureEnvironment(),
        };
        const client = await session.getClient("work");
        const startedRun = await client
          .startRun(request, { idempotencyKey: key })
          .catch(createFileErrorHandler(nameOrFile));
        if (startedRun.worktree?.uncommitted)
          output.printNote(formatWorktreeNote(startedRun.worktree, "commit first"));
        const run = wait ? await followRun(session, client, startedRun) : startedRun;
        await printRun(run);
        if (wait && run.state !== "succeeded")
          session.exitCode = run.state === "paused" ? EXIT_CODES.needsOperator : EXIT_CODES.refused;
      },
    );

  workflow
    .command("show")
    .description("show a run and its steps, or a workflow's text")
    .argument("<run>", "a run's id or short id, or a workflow's name", parseReference)
    .action(async (name: string) => {
      const client = await session.getClient();
      const storedWorkflow = (await client.workflows()).workflows.find(
        (candidate) => candidate.name === name,
      );
      if (storedWorkflow)
        output.printResult(storedWorkflow, () => output.formatRawText(storedWorkflow.source));
      else await printRun(await client.run(name));
    });

  for (const control of RUN_CONTROLS) {
    workflow
      .command(control)
      .description(CONTROL_HELP[control])
      .argument(...RUN_ARGUMENT)
      .action(async (run: string) => {
        await printRun(
          await (await session.getClient(control === "resume" ? "work" : undefined)).controlRun(run, control),
        );
      });
  }

  workflow
    .command("retry")
    .description("run one step again, in a new session")
    .argument(...RUN_ARGUMENT)
    .argument("<step>", "the step's name")
    .action(async (run: string, step: string) =>
      printRun(await (await session.getClient("work")).retryStep(run, step, captureEnvironment())),
    );

  workflow
    .command("diff")
    .description("print all that a run changed in its worktree, as a patch")
    .argument(...RUN_ARGUMENT)
    .action(async (run: string) => {
      const client = await session.getClient();
      await printDiff(session, client, (await client.run(run)).steps[0]?.jobId ?? "", { branch: true });
    });
}

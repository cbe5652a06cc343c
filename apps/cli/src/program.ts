import { getErrorCode, redactSecrets, sanitizeText } from "@firefly/api/client";
import { VERSION } from "@firefly/service/version";
import { Command, CommanderError, Option } from "commander";
import { addAgentCommands } from "./commands/agents";
import { addApprovalCommands } from "./commands/approvals";
import { withCommandSuggestion } from "./commands/command-suggestions";
import { addControlCommands } from "./commands/control";
import { addDataCommands } from "./commands/data";
import { addHostCommands } from "./commands/hosts";
import { addInspectCommands } from "./commands/inspect";
import { addMessageCommands } from "./commands/messages";
import { formatExamples, parseNonEmpty } from "./commands/options";
import { markDashedText, stripTextMarker } from "./commands/prompt";
import { addRecordCommands } from "./commands/records";
import { addReviewCommands } from "./commands/review";
import { addServiceCommands } from "./commands/service";
import { addSubmitCommands } from "./commands/submit";
import { addTokenCommands } from "./commands/tokens";
import { addWorkflowCommands } from "./commands/workflows";
import { EXIT_CODES, Session } from "./session";
import { wrapText } from "./terminal/wrap";

const COMMAND_GROUPS = {
  "Submit jobs:": [addSubmitCommands, addWorkflowCommands],
  "Inspect jobs:": [addInspectCommands, addRecordCommands],
  "Review jobs:": [addReviewCommands, addApprovalCommands],
  "Control jobs:": [addControlCommands],
  "Agents:": [addAgentCommands, addMessageCommands, addHostCommands],
  "The service:": [addServiceCommands, addTokenCommands],
  "Data:": [addDataCommands],
};

const HELP_FOOTER = `${formatExamples(
  'firefly run "fix the failing test" --allow "npm test"',
  'firefly add "update the changelog" --name changelog',
  'firefly reply changelog "mention the new flag too" --wait',
)}

Exit codes: 0 success, 1 a refusal or a job that did not succeed, 2 wrong usage,
3 a job that waits for you.`;

function formatUsageError(text: string): string {
  return wrapText(sanitizeText(redactSecrets(text.replaceAll("\0", ""))), process.stderr.columns);
}

function createProgram(): Command {
  return new Command("firefly")
    .description(
      "Queue work for Claude Code and Codex, walk away, and find it done or stopped for a stated reason.",
    )
    .version(VERSION)
    .addOption(
      new Option("--data-dir <directory>", "where Firefly keeps its data")
        .env("FIREFLY_DATA_DIR")
        .argParser(parseNonEmpty),
    )
    .option("--json", "print JSON: one value, or one per line for a stream")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text, write) => write(formatUsageError(text)) })
    .showHelpAfterError("Add --help to see the usage.")
    .addHelpText("after", HELP_FOOTER)
    .hook("preAction", (_program, command) => stripTextMarkers(command))
    .exitOverride();
}

function stripTextMarkers(command: Command): void {
  const stripMarkers = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(stripMarkers);
    return typeof value === "string" ? stripTextMarker(value) : value;
  };
  command.processedArgs = command.processedArgs.map(stripMarkers);
  for (const [name, value] of Object.entries(command.opts()))
    command.setOptionValue(name, stripMarkers(value));
}

/** Builds the program with every command, and the session that their actions share. */
export function assembleProgram(): { program: Command; session: Session } {
  const program = createProgram();
  const session = new Session(program);
  for (const [heading, adders] of Object.entries(COMMAND_GROUPS)) {
    program.commandsGroup(heading);
    for (const addCommands of adders) addCommands(program, session);
  }
  program.commandsGroup("Help:").helpCommand("help [command]", "show a command's help");
  // Set after the commands have copied the output settings, since the suggestions do not apply to their subcommands.
  program.configureOutput({
    outputError: (text, write) => write(formatUsageError(withCommandSuggestion(text))),
  });
  return { program, session };
}

/** Runs one command line, and returns its exit code. */
export async function runProgram(args: readonly string[]): Promise<number> {
  // EPIPE from a reader such as `head` that exits early is not an error.
  process.stdout.on("error", (error) =>
    process.exit(getErrorCode(error) === "EPIPE" ? EXIT_CODES.ok : EXIT_CODES.refused),
  );
  process.stderr.on("error", () => {});

  const { program, session } = assembleProgram();
  try {
    await program.parseAsync(markDashedText(args), { from: "user" });
    return session.exitCode;
  } catch (error) {
    return reportError(error, session);
  }
}

function reportError(error: unknown, { output }: Session): number {
  if (!(error instanceof CommanderError)) {
    output.reportError(error);
    return EXIT_CODES.refused;
  }
  if (error.exitCode === 0) return EXIT_CODES.ok;
  if (output.isJson)
    output.printResult(
      { code: "USAGE", message: redactSecrets(error.message.replace(/^error: /, "")) },
      () => "",
    );
  return EXIT_CODES.usage;
}

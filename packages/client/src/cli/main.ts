import { sep } from "node:path";
import { redactSecrets } from "@firefly/api/wire";
import { ClientError, createUsageError, getErrorMessage, hasCode } from "../errors";
import { parseCommandArguments } from "./arguments";
import { COMMANDS } from "./commands";
import { printJson, printWarning } from "./output";

const EXIT = { success: 0, refused: 1, usage: 2 } as const;

/**
 * Returns the command line that runs this file. A user who joined with the pasted command has no executable on the
 * PATH.
 */
function formatInvocation(): string {
  const [script = ""] = process.argv.slice(1);
  const cwdPrefix = process.cwd() + sep;
  const path = script.startsWith(cwdPrefix) ? script.slice(cwdPrefix.length) : script;
  return `node ${/\s/.test(path) ? `"${path}"` : path}`;
}

function printHelp(): void {
  const entries = Object.entries(COMMANDS).map(
    ([name, { usage, summary }]) => `  ${name} ${usage}\n      ${summary}`,
  );
  process.stdout.write(`Usage: ${formatInvocation()} COMMAND CONFIG ...

${entries.join("\n")}

Give - as TEXT to read it from stdin. Results are JSON lines on stdout, and errors on stderr.
The exit code is 0 for success, 1 for a refusal and 2 for wrong usage.

FIREFLY_CLIENT_DIR        where keys are kept, instead of the user's state directory
FIREFLY_MACHINE_ID_FILE   a file that holds this machine's id
`);
}

async function runCommand([name, ...args]: readonly string[]): Promise<void> {
  if (name === undefined) throw createUsageError("A command is missing.");
  if (["--help", "-h", "help"].includes(name)) return printHelp();
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw createUsageError(`There is no command "${name.slice(0, 20)}".`);
  const { operands, flags } = parseCommandArguments(name, command.usage, args);
  if (flags.help) return printHelp();
  const [config = "", ...commandOperands] = operands;
  const result = await command.run(config, commandOperands, flags);
  if (result) printJson(result);
}

function reportError(error: unknown): number {
  const { code, message } =
    error instanceof ClientError
      ? error
      : {
          code: "LOCAL_ERROR",
          message: `${getErrorMessage(error)}. Fix that error, and run the command again.`,
        };
  const isUsage = code === "USAGE";
  const hint = isUsage ? ` For the commands, run: ${formatInvocation()} --help` : "";
  printWarning({ event: "error", code, message: redactSecrets(message) + hint });
  return isUsage ? EXIT.usage : EXIT.refused;
}

export async function main(args: readonly string[]): Promise<void> {
  // A reader that closes the pipe, such as `head`, is not an error. Messages that it missed stay in the inbox.
  process.stdout.on("error", (error) =>
    process.exit(hasCode(error, "EPIPE") ? EXIT.success : reportError(error)),
  );
  const exitCode = await runCommand(args).then(() => EXIT.success, reportError);
  // Exit explicitly: a native WebSocket cannot be destroyed, and would keep the process alive if its peer is
  // unresponsive.
  process.stderr.write("", () => process.stdout.write("", () => process.exit(exitCode)));
}

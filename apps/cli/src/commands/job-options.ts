import { type Command, Option } from "commander";
import {
  createIntegerParser,
  createKeyOption,
  createListParser,
  parseDurationArgument,
  parseNonEmpty,
  parseReference,
} from "./options";
import { parseTimeArgument } from "./times";

export const AUTHORITY_WARNING = "model-written code with your full authority";

export function withJobOptions(command: Command): Command {
  return command
    .argument("[prompt]", "what to do, or - to read it from stdin")
    .allowExcessArguments()
    .option("-f, --file <file>", "read the prompt from a file")
    .option(
      "-p, --profile <name>",
      "claude, codex, or a profile from config.json (default: the first that is installed)",
    )
    .option("-m, --model <model>", "the model, as the CLI names it")
    .option("-n, --name <name>", "a name to use instead of the job's id")
    .option("--cwd <directory>", "the working directory (default: the current directory)", parseNonEmpty)
    .addOption(
      new Option("--scratch", "run in a new, empty workspace").conflicts(["cwd", "inPlace", "worktree"]),
    )
    .addOption(
      new Option("--worktree", "run in a new git worktree, on the branch firefly/NAME").conflicts("inPlace"),
    )
    .option("--in-place", "run directly in the working directory")
    .option(
      "--after <job>",
      "start once this job has succeeded, in its workspace and with its result in the prompt; repeatable",
      createListParser(parseReference),
    )
    .option(
      "--allow <prefix>",
      `allow commands with this prefix, or "*" for any; repeatable. They run ${AUTHORITY_WARNING}`,
      createListParser(),
    )
    .option(
      "--setup <command>",
      `run this in the workspace first. It can run ${AUTHORITY_WARNING}`,
      parseNonEmpty,
    )
    .option(
      "--check <command>",
      `the job succeeds only if this passes after each turn. It runs ${AUTHORITY_WARNING}`,
      parseNonEmpty,
    )
    .option(
      "--check-retries <n>",
      "how many times a check or schema failure is sent back to the session to fix",
      createIntegerParser(0, 20),
    )
    .option("--schema <file>", "a JSON Schema that the answer must match", parseNonEmpty)
    .option(
      "--on <agent>",
      "run on that agent's machine, where --cwd is the name of a directory that the agent offers; or `channel` for an open chat",
      parseNonEmpty,
    )
    .option("--priority <n>", "higher runs first (default: 0)", createIntegerParser(-1_000_000, 1_000_000))
    .option("--at <time>", "start no earlier than this: 07:00, or ISO 8601", parseTimeArgument)
    .option("--until <time>", "start no attempt after this; a running attempt finishes", parseTimeArgument)
    .option("--timeout <duration>", "the timeout of each attempt (default: 2h)", parseDurationArgument)
    .addOption(createKeyOption());
}

import type { Command } from "commander";
import { parse } from "shell-quote";
import { assembleProgram } from "../../apps/cli/src/program";

export interface CommandInfo {
  /** Such as `workflow run`. */
  name: string;
  command: Command;
}

/** Lists every command under `parent` that the help shows, at any depth. */
export function listCommands(parent: Command = assembleProgram().program, prefix = ""): CommandInfo[] {
  const visibleCommands = parent.createHelp().visibleCommands(parent);
  return visibleCommands
    .filter((command) => command.name() !== "help")
    .flatMap((command) => {
      const name = prefix + command.name();
      return [{ name, command }, ...listCommands(command, `${name} `)];
    });
}

/** Returns the real parser's error for the `firefly` command `line`, or undefined if it parses. No command is run. */
export function findParseError(line: string): string | undefined {
  const tokens = parse(line, (variable) => `$${variable}`);
  const end = tokens.findIndex((token) => typeof token !== "string");
  const words = tokens.slice(1, end < 0 ? undefined : end).map(String);
  const { program } = assembleProgram();
  for (const { command } of [{ command: program }, ...listCommands(program)]) {
    command.configureOutput({ writeOut() {}, writeErr() {}, outputError() {} });
    if (command !== program) command.action(() => {});
  }
  try {
    program.parse(words, { from: "user" });
    return undefined;
  } catch (error) {
    return String(error);
  }
}

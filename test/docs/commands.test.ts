import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as api from "@firefly/api";
import { expect, test } from "vitest";
import { assembleProgram } from "../../apps/cli/src/program";
import { EXIT_CODES } from "../../apps/cli/src/session";
import { COMMANDS as CLIENT_COMMANDS } from "../../packages/client/src/cli/commands";
import { REPOSITORY } from "../harness/install";
import { listCommands } from "./command-tree";
import { expectColumn, expectSameNames } from "./compare";
import { getPage } from "./page";

const getDocPage = (name) => getPage(`docs/${name}.md`);

const extractFlags = (codes) => codes.flatMap((code) => code.match(/^--[a-z-]+/) ?? []);
const listFlags = ({ options }) => options.map(({ long }) => long);
const commands = listCommands();
const listCommandFlags = (commandName) =>
  listFlags(commands.find(({ name }) => name === commandName).command);

test("each command is listed with its options", () => {
  const jobOptions = getDocPage("commands").listCodeSpans("Option", "options-of-run-and-add");
  const documented = getDocPage("commands")
    .listRows("Command")
    .flatMap(({ Command, Does }) => {
      const name = Command.text.replace(/ [A-Z[].*/, "");
      const flags = extractFlags(["run", "add"].includes(name) ? jobOptions : Does.codes);
      return [name, ...flags.map((flag) => `${name} ${flag}`)];
    });
  const actual = commands
    .filter(({ command }) => command.commands.length === 0 || command.options.length > 0)
    .flatMap(({ name, command }) => [name, ...listFlags(command).map((flag) => `${name} ${flag}`)]);

  expectSameNames("docs/commands.md", documented, actual);
});

test.each([
  ["commands", "options-of-every-command", listFlags(assembleProgram().program)],
  ["mcp", "options", listCommandFlags("mcp")],
  ["agents", "inviting-and-joining", listCommandFlags("agent invite")],
])("the options in %s.md#%s", (name, section, actual) => {
  expectSameNames(
    `docs/${name}.md#${section}`,
    extractFlags(getDocPage(name).listCodeSpans("Option", section)),
    actual,
  );
});

test("exit codes", () => {
  const documented = getDocPage("commands")
    .listRows("Code")
    .map(({ Code }) => Code.text);

  expectSameNames("docs/commands.md#exit-codes", documented, Object.values(EXIT_CODES).map(String));
});

test("the client's commands, with their operands and options", () => {
  const actual = Object.entries(CLIENT_COMMANDS).map(([name, { usage }]) => `${name} ${usage}`);
  const [modes] = CLIENT_COMMANDS.listen.usage.match(/auto[|\w]+/);

  expectColumn(
    "docs/client.md",
    "Command",
    actual.map((usage) => usage.replace(modes, "MODE")),
  );
  expectColumn("docs/client.md", "MODE", modes.split("|").slice(1));
  expectColumn("docs/client.md", "Printed as", api.TRANSPORTS);
});

test("the scripts in package.json", () => {
  const { scripts } = JSON.parse(readFileSync(join(REPOSITORY, "package.json"), "utf8"));
  const documentedScripts = getPage("CONTRIBUTING.md").codes.flatMap(
    (code) => code.match(/^pnpm (?!vitest)(\S+)/)?.[1] ?? [],
  );

  expect(documentedScripts.filter((name) => !(name in scripts))).toEqual([]);
});

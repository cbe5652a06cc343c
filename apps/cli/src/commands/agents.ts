import type { Invitation } from "@firefly/api";
import { sanitizeLine } from "@firefly/api/client";
import { captureEnvironment } from "@firefly/api/node";
import { type Command, Option } from "commander";
import type { Session } from "../session";
import { formatAgentTable, formatInvitationAdvice } from "../terminal/agent-views";
import { AGENT_ARGUMENT, createListParser, formatExamples, parseNonEmpty, resolveJobCwd } from "./options";

const createUnboundOption = () =>
  new Option("--unbound", "for a container with no machine id: authenticate by key only, on any machine");

const createPromptOption = () =>
  new Option("--prompt", "print the setup prompt to paste into an agent, not only the join command");

export function addAgentCommands(program: Command, session: Session): void {
  const { output } = session;
  const agent = program
    .command("agent")
    .summary("let agents on any machine join")
    .description("An agent is a name with an inbox. Its key is tied to one device.")
    .addHelpText(
      "after",
      formatExamples(
        "firefly agent invite laptop",
        "firefly agent add reviewer --profile codex --cwd ~/app --from laptop",
      ),
    );

  function printInvitation(invitation: Invitation, shouldPrintPrompt: boolean): void {
    output.printResult(invitation, () => (shouldPrintPrompt ? invitation.prompt : invitation.command));
    if (!output.isJson) output.printNote(formatInvitationAdvice(invitation, shouldPrintPrompt));
  }

  agent
    .command("invite")
    .description("create an agent, and print its join command")
    .argument("<name>", "the agent's name")
    .option("--project <name>", "the project whose agents it can message (default: default)", parseNonEmpty)
    .option("--description <text>", "a description that the agent's peers can read", parseNonEmpty)
    .addOption(createUnboundOption())
    .addOption(createPromptOption())
    .action(async (name: string, { prompt, ...request }) => {
      printInvitation(await (await session.getClient("work")).invite({ name, ...request }), prompt);
    });

  agent
    .command("add")
    .description("create or update a resident agent, which Firefly runs when it receives a message")
    .argument("<name>", "the agent's name")
    .option(
      "-p, --profile <name>",
      "the profile that runs the resident (default: the default profile)",
      parseNonEmpty,
    )
    .option("-m, --model <model>", "the model, as the CLI names it", parseNonEmpty)
    .option(
      "--cwd <directory>",
      "the resident's working directory, edited in place (default: an empty workspace for each peer)",
      parseNonEmpty,
    )
    .option(
      "--on <agent>",
      "run on that agent's machine, where --cwd is the name of a directory that the agent offers",
      parseNonEmpty,
    )
    .option(
      "--from <agents...>",
      "enrolled agents that may start a conversation with the resident, which then runs on your plan",
    )
    .option(
      "--allow <prefix>",
      "allow commands with this prefix; repeatable. They run model-written code with your full authority",
      createListParser(),
    )
    .option("--project <name>", "the project whose agents it can message (default: default)", parseNonEmpty)
    .option("--description <text>", "a description that the agent's peers can read", parseNonEmpty)
    .action(async (name: string, { cwd, ...settings }) => {
      const request = { name, ...settings, cwd: resolveJobCwd(settings.on, cwd), ...captureEnvironment() };
      const addedAgent = await (await session.getClient("work")).addResident(request);
      output.printResult(addedAgent, () =>
        sanitizeLine(
          `${addedAgent.name} answers on ${addedAgent.resident?.profile}. Try: firefly send ${addedAgent.name} "hello" --wait`,
        ),
      );
    });

  agent
    .command("replace")
    .description("print a new join command for an agent; using it revokes the old key, and keeps the inbox")
    .argument(...AGENT_ARGUMENT)
    .addOption(createUnboundOption())
    .addOption(createPromptOption())
    .action(async (name: string, { prompt, unbound }) => {
      printInvitation(await (await session.getClient("work")).replaceAccess(name, { unbound }), prompt);
    });

  agent
    .command("revoke")
    .description("revoke an agent's access immediately; its messages are kept")
    .argument(...AGENT_ARGUMENT)
    .action(async (name: string) => {
      const revokedAgent = await (await session.getClient()).revokeAgent(name);
      output.printResult(revokedAgent, () => `Revoked ${sanitizeLine(revokedAgent.name)}.`);
    });

  agent
    .command("ls")
    .description("list agents, with their last and next contact")
    .action(async () => {
      const list = await (await session.getClient()).agents();
      output.printResult(list, () =>
        list.agents.length > 0
          ? formatAgentTable(list, output.colorize)
          : "No agents. To add one: firefly agent invite NAME",
      );
    });
}

import { resolve } from "node:path";
import { sanitizeLine } from "@firefly/api/client";
import type { Command } from "commander";
import type { ChatFlags } from "../hosts/chat";
import type { Session } from "../session";
import { collectNamedValues, formatExamples, parseNonEmpty } from "./options";

const CLI_ARGUMENT = ["<cli>", "claude, codex, or another profile of one of them"] as const;

export function addHostCommands(program: Command, session: Session): void {
  const { output } = session;

  const mcp = program
    .command("mcp")
    .summary("let a chat submit jobs and message agents")
    .description(
      "The MCP server, over stdio. A chat can use only its project's directory, and cannot approve tools or allow commands.",
    )
    .option("--channel", "notify the chat of jobs and messages (Claude Code)", false)
    .option(
      "--agent <name>",
      "the chat's agent name (default: chat- and the directory's name)",
      parseNonEmpty,
    )
    .option(
      "--project <name>",
      "the project whose agents the chat can message (default: default)",
      parseNonEmpty,
    )
    .option("--dir <directory>", "the chat's project directory (default: the current directory)", (dir) =>
      resolve(parseNonEmpty(dir)),
    )
    .addHelpText("after", formatExamples("firefly mcp install claude", "firefly mcp install codex"))
    .action(async (flags) => {
      const { runChat } = await import("../hosts/chat");
      await runChat(session, flags);
      // Exiting stops the chat's renewal loop and message listener.
      process.stdout.write("", () => process.exit(0));
    });

  mcp
    .command("install")
    .description("register Firefly with a CLI, for all your projects. The options of `mcp` are passed on")
    .argument(...CLI_ARGUMENT)
    .action(async (profile: string) => {
      const { installMcp } = await import("../hosts/install-mcp");
      const options = mcp.opts<ChatFlags>();
      const command = installMcp(session.dataDir, profile, options);
      output.printResult({ profile, command }, () =>
        sanitizeLine(`Firefly is registered with ${profile}. Its next chat has the tools.`),
      );
      if (options.channel)
        output.printNote(
          "For notifications, start Claude Code with: --dangerously-load-development-channels server:firefly",
        );
    });

  mcp
    .command("uninstall")
    .description("remove what `mcp install` registered with a CLI")
    .argument(...CLI_ARGUMENT)
    .action(async (profile: string) => {
      const { uninstallMcp } = await import("../hosts/install-mcp");
      uninstallMcp(session.dataDir, profile);
      output.printResult({ profile }, () =>
        sanitizeLine(
          `Firefly is removed from ${profile}. A chat that is open keeps the tools until it ends.`,
        ),
      );
    });

  program
    .command("work")
    .summary("run another machine's jobs with this machine's CLIs")
    .description(
      "On an enrolled device: run the jobs that are addressed to it. This machine's config decides what they may use.",
    )
    .argument("<config>", "the file that the client's join wrote", parseNonEmpty)
    .option("--dir <name=path...>", "a directory that jobs may ask for with --cwd NAME", collectNamedValues)
    .addHelpText(
      "after",
      formatExamples(
        "firefly work laptop.json --dir app=$HOME/app",
        'firefly add "fix the build" --on laptop --cwd app   # on the service\'s machine',
      ),
    )
    .action(async (config: string, { dir = {} }) => {
      const { runWorker } = await import("../hosts/device");
      await runWorker(session, config, dir);
    });
}

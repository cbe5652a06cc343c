import { sanitizeText } from "@firefly/api/client";
import { type Command, Option } from "commander";
import { printPhoneSignInLink, printSignInLink } from "../connect/sign-in";
import { EXIT_CODES, type Session } from "../session";
import { formatStatus } from "../terminal/status-view";
import { formatFields, formatProseTable } from "../terminal/table";
import { createIntegerParser, formatExamples, parseNonEmpty } from "./options";

const STATUS_LABELS = { ok: ["green", "ok"], note: ["dim", "--"], problem: ["red", "fix"] } as const;

export function addServiceCommands(program: Command, session: Session): void {
  const { output } = session;

  program
    .command("serve")
    .summary("run the service in the foreground")
    .description(
      "Run the service in the foreground. Other commands start the service in the background if it is not running.",
    )
    .option(
      "--port <n>",
      "0 selects a free port (default: from config.json, or 8766)",
      createIntegerParser(0, 65_535),
    )
    .option("--host <address>", "the address to listen on", parseNonEmpty, "127.0.0.1")
    .option("--managed", "exit after being idle for idleTimeout", false)
    .addHelpText("after", formatExamples("firefly serve --port 9000"))
    .action(async ({ port, host, managed }) => {
      const { serve } = await import("../local/serve");
      await serve({ dataDir: session.dataDir, port, host, managed }, output);
    });

  program.command("reap", { hidden: true }).action(async () => {
    const { reapProcesses } = await import("@firefly/runner");
    await reapProcesses(process.stdin);
  });

  program
    .command("status")
    .summary("show the service, its gates and its hosts")
    .description(
      "Show the service, its gates and its hosts. Exits with 1 if the service is not running or does not respond.",
    )
    .action(async () => {
      const status = await (await session.findRunningService())?.client.status();
      if (status)
        return output.printResult({ running: true, ...status }, () => formatStatus(status, output.colorize));
      output.printProse(
        { running: false },
        () =>
          `No service is running on ${sanitizeText(session.dataDir.path)}, so no queued job starts. To start one: firefly restart`,
      );
      session.exitCode = EXIT_CODES.refused;
    });

  program
    .command("stop")
    .summary("pause running jobs and stop the service")
    .description(
      "Pause running jobs, terminate their processes, and stop the service. Queued jobs wait for its next start.",
    )
    .option("--force", "stop even if the service does not respond, or has an unsaved result")
    .action(async ({ force }) => {
      const { stopIfRunning } = await import("../connect/stop-service");
      const stopped = await stopIfRunning(session.dataDir, force);
      output.printResult({ stopped }, () =>
        stopped ? "The service has stopped." : "No service was running.",
      );
    });

  program
    .command("restart")
    .summary("stop the service if it runs, and start it again")
    .description(
      "Stop the service if it runs, start it in the background, and resume the jobs that this paused.",
    )
    .action(async () => {
      const { restartService } = await import("../connect/restart-service");
      const status = await restartService(session.dataDir);
      output.printResult({ running: true, ...status }, () => formatStatus(status, output.colorize));
    });

  program
    .command("panel")
    .summary("open the console, or print its address")
    .description("Print the console's address, and the path of the owner's token. It never prints the token.")
    .option("--open", "sign a browser in, with a single-use link")
    .addOption(
      new Option("--phone", "print a sign-in link at publicOrigin, with its QR code").conflicts("open"),
    )
    .action(async ({ open, phone }) => {
      const { url, client } = await session.ensureService();
      if (open)
        return printSignInLink(output, client, {
          dataDir: session.dataDir,
          shouldOpenBrowser: !output.isJson,
        });
      if (phone) return printPhoneSignInLink(output, client);
      const tokenPath = session.dataDir.ownerToken;
      output.printResult({ url, tokenPath }, () =>
        formatFields([
          [output.colorize("dim", "Address"), url],
          [output.colorize("dim", "Owner token"), sanitizeText(tokenPath), "exact"],
        ]),
      );
      if (!output.isJson) output.printNote("To sign a browser in: firefly panel --open");
    });

  program
    .command("demo")
    .summary("run a temporary demo instance; it needs no login")
    .description(
      "Run a temporary instance with a scripted provider, and open its console. It uses no CLI, login or data of yours.",
    )
    .option("--port <n>", "default: a free port", createIntegerParser(0, 65_535), 0)
    .action(async ({ port }) => {
      const { runDemo } = await import("../demo/demo");
      await runDemo(output, port);
    });

  program
    .command("demo-provider", { hidden: true })
    .allowExcessArguments()
    .action(async () => {
      const { runDemoProvider } = await import("../demo/provider");
      await runDemoProvider();
    });

  program
    .command("doctor")
    .summary("check the CLIs, their logins and who would be billed")
    .description("Check the config, each CLI, its login and who would be billed. It sends no prompt.")
    .action(async () => {
      const { runDiagnostics } = await import("../local/doctor");
      const diagnosis = await runDiagnostics(session.dataDir);
      const rows = diagnosis.checks.map(({ name, status, detail }) => {
        const [color, label] = STATUS_LABELS[status];
        return [output.colorize(color, label), sanitizeText(name), sanitizeText(detail)];
      });
      output.printProse(diagnosis, () => `${formatProseTable(rows)}\n\n${diagnosis.billingNote}`);
      if (!diagnosis.ok) session.exitCode = EXIT_CODES.refused;
    });
}

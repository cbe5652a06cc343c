import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Transport, WireMessage } from "@firefly/api/wire";
import { Agent } from "../agent";
import { ClientError, createUsageError, getErrorMessage } from "../errors";
import { formatJsonLine } from "../json";
import { listen } from "../listen/listen";
import { type Flags, parseSeconds } from "./arguments";
import { printJson, printWarning } from "./output";
import { HAS_PROCESS_GROUPS, signalGroup, terminateGroup } from "./process-group";

const MODES = new Map<string, Transport | "auto">([
  ["auto", "auto"],
  ["websocket", "websocket"],
  ["sse", "sse"],
  ["poll", "long_poll"],
  ["short", "short_poll"],
]);

const MAX_INTERVAL_SECONDS = 60;

export async function runListenCommand(
  config: string,
  [name = "auto", seconds]: string[],
  { exec }: Flags,
): Promise<undefined> {
  const mode = MODES.get(name);
  if (!mode) throw createUsageError(`The mode must be one of: ${[...MODES.keys()].join(", ")}.`);
  if (exec?.trim() === "") throw createUsageError("--exec needs a command.");
  const intervalSeconds = parseSeconds(seconds, MAX_INTERVAL_SECONDS);

  const abortController = new AbortController();
  const { signal } = abortController;
  for (const signalName of ["SIGINT", "SIGTERM", "SIGHUP"])
    process.on(signalName, () => abortController.abort());
  let lastRun = Promise.resolve();
  try {
    const agent = Agent.load(config);
    const leasing = agent.jobs.keepLeased(
      (id, stopReason) => printJson({ event: "job_stop", id, stop: stopReason }),
      signal,
    );
    const listening = listen(agent, {
      mode,
      intervalSeconds,
      signal,
      onMode: (activeMode) => printJson({ event: "mode", mode: activeMode }),
      onRetry: ({ code, message }, delayMs) =>
        printWarning({ event: "retry", code, message, delay_ms: delayMs }),
      onMessage: (message) => {
        printJson({ event: "message", message });
        if (!exec || !message.wake) return undefined;
        lastRun = lastRun.then(() => runExecCommand(message, exec, signal));
        return lastRun;
      },
    });
    await Promise.all([listening, leasing]);
  } finally {
    abortController.abort();
    await lastRun;
  }
}

/**
 * Runs `command` for `message`. The message is passed only on stdin, so that a shell never interprets a peer's text.
 */
async function runExecCommand(message: WireMessage, command: string, signal: AbortSignal): Promise<void> {
  if (signal.aborted) return;
  const child = spawn(command, {
    shell: true,
    detached: HAS_PROCESS_GROUPS,
    stdio: ["pipe", process.stderr, "inherit"],
  });
  // Ignore stdin errors, since a command is not required to read its input.
  child.stdin.on("error", () => {}).end(formatJsonLine(message));
  // A closed stdout exits this process immediately, so there is no time to wait for the child.
  const onExit = () => signalGroup(child, "SIGTERM");
  process.once("exit", onExit);
  try {
    const [exitCode, exitSignal] = await once(child, "exit", { signal });
    if (exitCode !== 0)
      printWarning({ event: "exec_failed", id: message.id, exit_code: exitCode, signal: exitSignal });
  } catch (error) {
    if (signal.aborted) return await terminateGroup(child);
    const advice = "Fix the command and listen again. The message is still in the inbox.";
    throw new ClientError(
      "EXEC_FAILED",
      `Cannot start --exec's command (${getErrorMessage(error)}). ${advice}`,
    );
  } finally {
    process.off("exit", onExit);
  }
}

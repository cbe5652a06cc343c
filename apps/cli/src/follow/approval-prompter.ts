import { createInterface } from "node:readline/promises";
import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import type { ReadStream } from "node:tty";
import type { Job } from "@firefly/api";
import { type FireflyClient, formatErrorWithCommands, sanitizeLine } from "@firefly/api/client";
import { formatApproval, formatDecisionHint } from "../terminal/approval-view";
import type { Screen } from "../terminal/screen";

/** Longer than the interval between the two presses of a repeated Enter. */
const INPUT_IDLE_MS = 500;
const CTRL_C = "\x03";

/**
 * Presents a followed job's approval requests to the user: as a prompt on a terminal, and otherwise as the command to
 * run.
 */
export class ApprovalPrompter {
  private readonly seenIds = new Set<string>();
  private activePrompt: { id: string; controller: AbortController } | undefined;
  private pendingIds: string[] = [];

  constructor(
    private readonly screen: Screen,
    private readonly getClient: () => FireflyClient,
  ) {}

  update({ approvals }: Pick<Job, "approvals">): void {
    this.pendingIds = approvals;
    // The request may have been decided from another client.
    if (this.activePrompt && !approvals.includes(this.activePrompt.id)) this.activePrompt.controller.abort();
    const id = approvals.find((approvalId) => !this.seenIds.has(approvalId));
    if (this.activePrompt || !id) return;

    this.seenIds.add(id);
    const controller = new AbortController();
    this.activePrompt = { id, controller };
    void this.promptForDecision(id, controller.signal)
      .catch(
        (error) =>
          controller.signal.aborted || this.screen.writeLine(sanitizeLine(formatErrorWithCommands(error))),
      )
      .then(() => {
        this.activePrompt = undefined;
        this.update({ approvals: this.pendingIds });
      });
  }

  private async promptForDecision(id: string, signal: AbortSignal): Promise<void> {
    const approval = (await this.getClient().approvals()).approvals.find((candidate) => candidate.id === id);
    if (!approval || signal.aborted) return;
    this.screen.writeLine(formatApproval(approval, this.screen.colorize));
    if (!this.screen.isLive || !process.stdin.isTTY)
      return this.screen.writeLine(`To answer: ${formatDecisionHint(approval)}`);

    const answer = (
      await this.screen.withStatusSuspended(() => promptForLine("Allow it? [y/N, or say why not] ", signal))
    ).trim();
    if (/^y(es)?$/i.test(answer)) await this.getClient().approve(id);
    else await this.getClient().deny(id, { why: /^(no?)?$/i.test(answer) ? undefined : answer });
  }
}

/**
 * Discards input until there has been none for `INPUT_IDLE_MS`, so that keys typed before the user could read a request
 * do not decide it. Uses raw mode, since only raw mode can read a partial line.
 */
export async function discardInput(stdin: ReadStream): Promise<void> {
  const idle = Promise.withResolvers<void>();
  const timer = setTimeout(idle.resolve, INPUT_IDLE_MS);
  function discard(keys: Buffer | string): void {
    timer.refresh();
    if (keys.includes(CTRL_C)) process.kill(process.pid, "SIGINT");
  }
  stdin.setRawMode(true).on("data", discard).resume();
  await idle.promise;
  // Yields so that the terminal is read once more after the timer, however late the timer fired.
  await yieldToEventLoop();
  stdin.off("data", discard).pause().setRawMode(false);
}

/** Prompts with `text` and reads one line. The terminal stays in line mode, so Ctrl-C still signals the command. */
async function promptForLine(text: string, signal: AbortSignal): Promise<string> {
  await discardInput(process.stdin);
  const readline = createInterface({ input: process.stdin, output: process.stderr, terminal: false });
  try {
    return await readline.question(text, { signal });
  } finally {
    readline.close();
  }
}

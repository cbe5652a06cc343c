import { summarize } from "@firefly/api";
import { describeExit } from "@firefly/system";
import type { Adapter } from "../adapter";
import { CommandOutput } from "./output";

/**
 * The adapter for an arbitrary program: the prompt is written to its stdin, and its stdout is the result. It has no
 * session.
 */
export const command: Adapter = {
  capabilities: { sandbox: false, sessions: false, billingReport: false, steering: false, images: false },
  variables: { login: [], api: [] },
  graceMs: 0,
  startsWithPrompt: true,
  buildCommandLine: () => ({ args: [] }),

  async run({ child, reports }) {
    const output = new CommandOutput((text) => reports.delta(text));
    child.onOutput((chunk) => output.add(chunk));

    const exit = await child.exited;
    if (exit.code === 0) {
      reports.text(output.getHead());
      return { type: "succeeded", result: output.getFullText() };
    }

    // A failure has no result, so its output is stored only in the audit.
    reports.text(output.getFullText());
    const lastStderrLine = summarize(child.stderrTail.split("\n").at(-1) ?? "");
    const message = `The command ${describeExit(exit)}${lastStderrLine ? `: ${lastStderrLine}` : "."}`;
    return { type: "failed", code: "command_failed", message };
  },
};

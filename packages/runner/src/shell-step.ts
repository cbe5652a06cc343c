import { stripVTControlCharacters } from "node:util";
import { buildChildEnvironment, TurnEndedError } from "@firefly/adapters";
import { summarize } from "@firefly/api";
import { describeExit } from "@firefly/system";
import type { PreparedAttempt } from "./prepare";
import type { ProgramOptions, Supervisor } from "./supervisor";

/** How much of the end of a step's output is recorded, since that is where errors appear. */
export const OUTPUT_TAIL_BYTES: number = 256 * 1024;
const MAX_FEEDBACK_CHARS = 16_000;

function buildShellCommand(
  command: string,
): Pick<ProgramOptions, "program" | "args" | "windowsVerbatimArguments"> {
  if (process.platform !== "win32") return { program: "/bin/sh", args: ["-c", command] };
  return {
    program: process.env.ComSpec ?? "cmd.exe",
    args: ["/d", "/s", "/c", `"${command}"`],
    windowsVerbatimArguments: true,
  };
}

/** Runs the job's setup or check as a process of the attempt, and throws if it fails. */
export function runShellStep(
  type: "setup" | "check",
  command: string,
  prepared: PreparedAttempt,
  supervisor: Supervisor,
): Promise<void> {
  return prepared.turn.ruleStore.track(() => executeStep(type, command, prepared, supervisor));
}

async function executeStep(
  type: "setup" | "check",
  command: string,
  { profile, environment, turn }: PreparedAttempt,
  supervisor: Supervisor,
): Promise<void> {
  await supervisor.checkpoint();
  const env = buildChildEnvironment(profile, { login: [], api: [] }, environment);
  const child = await supervisor.spawn({
    ...buildShellCommand(command),
    cwd: turn.cwd,
    env,
    shouldMergeOutput: true,
  });
  const tail = new TailBuffer();
  child.onOutput((chunk) => tail.add(chunk));
  child.closeInput();
  supervisor.onStop(child, () => void child.end(0));
  await supervisor.registerChild(child);
  supervisor.recordProcess();

  const exit = await child.exited;
  // A process that received a signal may exit with 0 without finishing.
  const passed = exit.code === 0 && !supervisor.watch.stopReason;
  const output = tail.toText() + child.orphansMessage;
  supervisor.reporter.observe({ type, command, passed, exitCode: exit.code, output });
  supervisor.assertNotStopped();
  if (passed) return;

  const message = `The ${type} (${summarize(command)}) ${describeExit(exit)}.`;
  if (type === "setup") throw new TurnEndedError({ type: "failed", code: "setup_failed", message });
  const feedback = `The check \`${command}\` ${describeExit(exit)}. Fix the cause. The end of its output:\n\n${output.slice(-MAX_FEEDBACK_CHARS)}`;
  throw new TurnEndedError({ type: "failed", code: "check_failed", message, feedback });
}

class TailBuffer {
  private chunks: Buffer[] = [];
  private bufferedBytes = 0;
  private totalBytes = 0;

  add(chunk: Buffer): void {
    this.chunks.push(chunk);
    this.bufferedBytes += chunk.length;
    this.totalBytes += chunk.length;
    if (this.bufferedBytes < 2 * OUTPUT_TAIL_BYTES) return;
    this.chunks = [this.toBuffer()];
    this.bufferedBytes = OUTPUT_TAIL_BYTES;
  }

  toText(): string {
    const note =
      this.totalBytes > OUTPUT_TAIL_BYTES
        ? `[Truncated by Firefly: this is the end of ${this.totalBytes} bytes.]\n`
        : "";
    return note + stripVTControlCharacters(this.toBuffer().toString());
  }

  private toBuffer(): Buffer {
    return Buffer.concat(this.chunks).subarray(-OUTPUT_TAIL_BYTES);
  }
}

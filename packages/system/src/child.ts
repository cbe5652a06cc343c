import type { ChildProcessByStdio } from "node:child_process";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import type { ProcessIdentity } from "@firefly/api";
import { MARKER_VARIABLE } from "@firefly/api";
import { spawn } from "cross-spawn";
import { JsonLines, type LineHandlers } from "./json-lines";
import { processTable } from "./table";
import { ProcessTree } from "./tree";

export interface ChildOptions {
  program: string;
  args: readonly string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** The result of `createProcessIdentity`. */
  identity: ProcessIdentity;
  /** A file descriptor to use as stdin, instead of a pipe from this process. */
  stdin?: number;
  /** If true, stderr is also passed to the output listener, interleaved with stdout in the order read. */
  shouldMergeOutput?: boolean;
  /** On Windows, the arguments are already quoted. */
  windowsVerbatimArguments?: boolean;
  onActivity?(): void;
  /**
   * Awaited after every `BYTES_BETWEEN_DRAINS` bytes of stdout, to apply backpressure when the store is slower than the
   * program.
   */
  waitUntilDrained?(): Promise<void>;
}

type SpawnedProcess = ChildProcessByStdio<Writable | null, Readable, Readable>;

export interface ExitStatus {
  code: number | null;
  signal: NodeJS.Signals | null;
}

/** Thrown when the program exits while a response from it is still pending. */
export class ChildExitedError extends Error {
  constructor(exit: ExitStatus) {
    super(describeExit(exit));
  }
}

export function describeExit({ code, signal }: ExitStatus): string {
  return signal ? `was terminated by ${signal}` : `exited with code ${code}`;
}

export const STDERR_TAIL_BYTES: number = 16 * 1024;
const BYTES_BETWEEN_DRAINS = 1024 * 1024;
/** How long to wait for the output pipes to close after the exit, in case an undetected descendant holds them open. */
const PIPE_CLOSE_TIMEOUT_MS = 1000;

/** A supervised child process and all of its descendants. */
export class Child {
  /** Resolves once the program has exited, its descendants are terminated and all of its output is read. */
  readonly exited: Promise<ExitStatus>;
  /** The pids of descendants that could not be killed, such as another user's processes. */
  private orphanPids: number[] = [];
  readonly identity: Promise<ProcessIdentity>;
  readonly marker: string;
  private readonly tree: Promise<ProcessTree>;
  private stderr: Buffer = Buffer.alloc(0);
  private onChunk: (chunk: Buffer) => void = () => {};
  private onEnd = () => {};
  private termination: Promise<void> | undefined;

  static async start(options: ChildOptions): Promise<Child> {
    const process = spawn(options.program, options.args, {
      cwd: options.cwd,
      env: { ...options.env, [MARKER_VARIABLE]: options.identity.marker },
      stdio: [options.stdin ?? "pipe", "pipe", "pipe"],
      // A separate process group does not receive the terminal's Ctrl-C. On Windows, `detached` would open a console.
      detached: globalThis.process.platform !== "win32",
      windowsHide: true,
      windowsVerbatimArguments: options.windowsVerbatimArguments,
    }) as SpawnedProcess;
    const { pid } = process;
    if (pid === undefined) throw (await once(process, "error"))[0];
    return new Child(process, pid, options);
  }

  private constructor(
    private readonly process: SpawnedProcess,
    pid: number,
    options: ChildOptions,
  ) {
    this.marker = options.identity.marker;
    const startTime = processTable.getStartTime(pid).catch(() => null);
    this.identity = startTime.then((resolvedStartTime) => ({
      ...options.identity,
      pid,
      startTime: resolvedStartTime,
    }));
    this.tree = this.identity.then((identity) => new ProcessTree(identity, true));
    // Ignores write errors: a program may exit without reading stdin, and its exit status is reported instead.
    process.stdin?.on("error", () => {});
    this.readOutput(options);
    this.exited = this.cleanUpAfterExit(once(process, "exit"), once(process, "close"));
  }

  get stderrTail(): string {
    return this.stderr.toString().trim();
  }

  get orphansMessage(): string {
    return this.orphanPids.length > 0
      ? `\nFirefly could not terminate processes ${this.orphanPids.join(", ")}.`
      : "";
  }

  onOutput(onChunk: (chunk: Buffer) => void): void {
    this.onChunk = onChunk;
  }

  onRecords(handlers: LineHandlers): void {
    const lines = new JsonLines(handlers);
    this.onChunk = (chunk) => lines.push(chunk);
    this.onEnd = () => lines.endLine();
  }

  send(record: object): void {
    if (this.process.stdin?.writable) this.process.stdin.write(`${JSON.stringify(record)}\n`);
  }

  closeInput(): void {
    if (this.process.stdin?.writable) this.process.stdin.end();
  }

  /** Resolves with `response`, or rejects with `ChildExitedError` if the program exits first. */
  raceWithExit<Result>(response: Promise<Result>): Promise<Result> {
    return Promise.race([response, this.exited.then((exit) => Promise.reject(new ChildExitedError(exit)))]);
  }

  /** Records the current descendants, while their parents are still alive to link them to this process. */
  async recordDescendants(): Promise<void> {
    await (await this.tree).listMembers();
  }

  /** Waits up to `graceMs` for the program to exit, then terminates its process tree. */
  async end(graceMs: number): Promise<ExitStatus> {
    const timer = setTimeout(() => this.terminateTreeOnce(), graceMs);
    return this.exited.finally(() => clearTimeout(timer));
  }

  private readOutput({ onActivity, waitUntilDrained, shouldMergeOutput }: ChildOptions): void {
    const { stdout, stderr } = this.process;
    let bytesSinceDrain = 0;
    stdout.on("data", (chunk: Buffer) => {
      onActivity?.();
      this.onChunk(chunk);
      bytesSinceDrain += chunk.length;
      if (!waitUntilDrained || bytesSinceDrain < BYTES_BETWEEN_DRAINS || this.termination) return;
      bytesSinceDrain = 0;
      stdout.pause();
      void waitUntilDrained().then(() => stdout.resume());
    });
    stderr.on("data", (chunk: Buffer) => {
      onActivity?.();
      if (shouldMergeOutput) this.onChunk(chunk);
      this.stderr = Buffer.concat([this.stderr, chunk]).subarray(-STDERR_TAIL_BYTES);
    });
  }

  private terminateTreeOnce(): Promise<void> {
    this.termination ??= this.terminateTree();
    return this.termination;
  }

  private async terminateTree(): Promise<void> {
    try {
      this.orphanPids = await (await this.tree).end();
    } catch {
      // The process table is unreadable, so only the program itself can be killed.
      this.process.kill("SIGKILL");
    }
  }

  private async cleanUpAfterExit(exited: Promise<unknown>, closed: Promise<unknown>): Promise<ExitStatus> {
    const { process } = this;
    await exited;
    await this.terminateTreeOnce();
    const timer = setTimeout(() => {
      for (const pipe of [process.stdout, process.stderr]) pipe.destroy();
    }, PIPE_CLOSE_TIMEOUT_MS);
    await closed;
    clearTimeout(timer);
    this.onEnd();
    // Lets the handlers of the last output line run before the exit is reported.
    await new Promise(setImmediate);
    return { code: process.exitCode, signal: process.signalCode };
  }
}

import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import type { InviteRequest, WireMessage } from "@firefly/api";
import { execa } from "execa";
import { onTestFinished } from "vitest";
import type { Firefly, Run, RunOptions } from "./firefly";
import { REPOSITORY } from "./install";

export const CLIENT: string = join(REPOSITORY, "packages/client/dist/firefly-client.mjs");

/**
 * Simulates an agent's machine: a home directory, a machine id, and the built client, which runs as a separate process.
 */
export class Machine {
  readonly home: string;
  readonly env: Record<string, string>;
  /** The Node executable and its flags. */
  node: readonly string[] = [process.execPath];

  constructor(private readonly firefly: Firefly) {
    this.home = firefly.sandbox.createDirectory(`machine-${randomUUID()}`);
    const idFile = join(this.home, "machine-id");
    writeFileSync(idFile, `${randomUUID()}\n`);
    this.env = { ...firefly.sandbox.env, HOME: this.home, FIREFLY_MACHINE_ID_FILE: idFile };
  }

  /** Spawns a process that is killed when the test ends. A failure is reported in `exitCode`, and does not throw. */
  spawn([program = "", ...args]: readonly string[], { env, input = "" }: RunOptions = {}): Run {
    const run = execa(program, args, {
      cwd: this.home,
      env: { ...this.env, ...env },
      input,
      extendEnv: false,
      reject: false,
      stripFinalNewline: false,
    });
    onTestFinished(async () => {
      run.kill("SIGKILL");
      await run;
    });
    return run;
  }

  run(args: readonly string[], options?: RunOptions): Run {
    return this.spawn([...this.node, CLIENT, ...args], options);
  }

  /** Runs a client command, and returns its parsed output. Throws if the exit code is not 0. */
  async json<Value = WireMessage>(args: readonly string[], options?: RunOptions): Promise<Value> {
    const { exitCode, stdout, stderr } = await this.run(args, options);
    if (exitCode !== 0) throw new Error(`firefly-client ${args[0]} exited with ${exitCode}: ${stderr}`);
    return JSON.parse(stdout);
  }

  /** Invites the agent `name` and joins as it. The client's CONFIG file is also called `name`. */
  async join(
    name: string,
    { origin, ...overrides }: Partial<InviteRequest> & { origin?: string } = {},
  ): Promise<void> {
    const invitation = await this.firefly.client.invite({ name, ...overrides });
    await this.json(["join", name, origin ?? invitation.origin, invitation.code]);
  }

  listen(name: string, ...args: string[]): ListenerProcess {
    return new ListenerProcess(this.run(["listen", name, ...args]));
  }
}

/** A running `listen` command, with the output that it has printed so far. */
export class ListenerProcess {
  readonly modes: string[] = [];
  readonly messages: WireMessage[] = [];
  readonly warnings: string[] = [];
  readonly stops: string[] = [];
  private onLine = () => {};

  constructor(readonly run: Run) {
    this.forEachLine(run.stderr, (line) => this.warnings.push(line));
    this.forEachLine(run.stdout, (line) => {
      const { event, mode, message, stop } = JSON.parse(line);
      if (event === "mode") this.modes.push(mode);
      else if (event === "job_stop") this.stops.push(stop);
      else this.messages.push(message);
    });
  }

  get bodies(): string[] {
    return this.messages.map(({ body }) => body);
  }

  /** Resolves once `predicate` returns true, checking after each output line. Rejects if the listener exits first. */
  async waitUntil(predicate: () => boolean): Promise<void> {
    await new Promise<void>((resolve, reject) => {
      this.onLine = () => predicate() && resolve();
      this.onLine();
      this.run.then(({ stderr }) => reject(new Error(`The listener ended: ${stderr}`)));
    });
  }

  waitForMessage(body: string): Promise<void> {
    return this.waitUntil(() => this.messages.some((message) => message.body === body));
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | undefined> {
    this.run.kill(signal);
    return (await this.run).exitCode;
  }

  private forEachLine(stream: Readable, handleLine: (line: string) => void): void {
    createInterface(stream).on("line", (line) => {
      handleLine(line);
      this.onLine();
    });
  }
}

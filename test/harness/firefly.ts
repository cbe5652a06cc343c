import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { AuditRecord, Job } from "@firefly/api";
import { FireflyClient, isSettled, iteratePages } from "@firefly/api/client";
import { nodeTransport } from "@firefly/api/node";
import { execa, type ResultPromise } from "execa";
import { REPOSITORY } from "./install";
import type { ModelApi } from "./model-api/model-api";
import { REAL_CLIS, Sandbox } from "./sandbox";

export const FIREFLY: string = join(REPOSITORY, "apps/service/dist/firefly.cjs");

type ProfileConfig = { env?: Record<string, string | undefined> } & Record<string, unknown>;
export type Config = { profiles?: Record<string, ProfileConfig> } & Record<string, unknown>;

export interface RunOptions {
  cwd?: string;
  env?: Record<string, string>;
  input?: string | Uint8Array;
}

export type Run = ResultPromise<{ reject: false; stripFinalNewline: false }>;

/**
 * Returns the first stdout chunk of a long-running command, which shows that it has started. Rejects if the command
 * exits first.
 */
export async function waitForFirstOutput(run: Run): Promise<string> {
  const chunkOrResult = await Promise.race([once(run.stdout, "data").then(([chunk]) => String(chunk)), run]);
  if (typeof chunkOrResult !== "string")
    throw new Error(`${chunkOrResult.command} did not start: ${chunkOrResult.stderr}`);
  return chunkOrResult;
}

/** Runs the built `firefly` command inside a sandbox, with a separate data directory. */
export class Firefly {
  readonly dataDir: string;
  /** The default working directory of commands. */
  readonly work: string;
  /** The program and its first arguments. */
  command: readonly [string, ...string[]] = [process.execPath, FIREFLY];
  private readonly runs: Run[] = [];

  static async create(config: Config = {}, parent?: string): Promise<Firefly> {
    return new Firefly(await Sandbox.create(parent), config);
  }

  constructor(
    readonly sandbox: Sandbox,
    config: Config,
    name = "data",
  ) {
    this.dataDir = sandbox.createDirectory(name);
    this.work = sandbox.createDirectory("work");
    this.configure(config);
  }

  /** Creates another instance in the same sandbox, with `name` as its machine name and data directory. */
  createSibling(name: string, config: Config): Firefly {
    const sibling = new Firefly(this.sandbox, config, name);
    writeFileSync(join(sibling.dataDir, "machine.name"), name);
    return sibling;
  }

  get api(): ModelApi {
    return this.sandbox.api;
  }

  /** The environment for a process that starts `firefly mcp`, which needs a machine id to enroll. */
  get chatEnv(): Record<string, string> {
    const idFile = join(this.sandbox.root, "machine-id");
    if (!existsSync(idFile)) writeFileSync(idFile, randomUUID());
    return { ...this.sandbox.env, FIREFLY_MACHINE_ID_FILE: idFile };
  }

  get address(): { url: string; pid: number; instanceId: string } {
    return JSON.parse(readFileSync(join(this.dataDir, "service.json"), "utf8"));
  }

  get ownerToken(): string {
    return readFileSync(join(this.dataDir, "owner.token"), "utf8").trim();
  }

  /** A client with the owner's token, for the currently running service. */
  get client(): FireflyClient {
    return this.createClient(this.ownerToken);
  }

  createClient(token: string): FireflyClient {
    return new FireflyClient({ url: this.address.url, token, transport: nodeTransport });
  }

  /** Writes config.json with port 0, the `upper` profile, and the made-up login in every profile of a real CLI. */
  configure({ profiles = {}, ...config }: Config): void {
    const upper = { provider: "command", command: ["tr", "a-z", "A-Z"] };
    const allProfiles: Record<string, ProfileConfig> = { claude: {}, codex: {}, upper, ...profiles };
    const profileEntries = Object.entries(allProfiles).map(([name, profile]) => {
      const cli = REAL_CLIS.find((candidate) => candidate === (profile.provider ?? name));
      return [name, cli ? { ...profile, env: { ...this.sandbox.logins[cli], ...profile.env } } : profile];
    });
    writeFileSync(
      join(this.dataDir, "config.json"),
      JSON.stringify({ port: 0, ...config, profiles: Object.fromEntries(profileEntries) }),
    );
  }

  /** Runs `firefly` with `args`. A failure is reported in `exitCode`, and does not throw. */
  run(args: readonly string[], options?: RunOptions): Run {
    const [program, ...leadingArgs] = this.command;
    return this.start(program, [...leadingArgs, ...args], { input: "", ...options });
  }

  /**
   * Runs `firefly` with `args` in a pseudo-terminal. The result's stdin is the terminal's input, and its stdout the
   * terminal's output.
   */
  runOnTerminal(args: readonly string[]): Run {
    const words = [...this.command, ...args];
    const line = words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");
    return this.start(
      "script",
      process.platform === "linux" ? ["-qec", line, "/dev/null"] : ["-q", "/dev/null", ...words],
      {},
    );
  }

  private start(program: string, args: readonly string[], { cwd = this.work, env, input }: RunOptions): Run {
    const run = execa(program, args, {
      cwd,
      input,
      env: { ...this.sandbox.env, FIREFLY_DATA_DIR: this.dataDir, ...env },
      extendEnv: false,
      reject: false,
      stripFinalNewline: false,
    });
    this.runs.push(run);
    return run;
  }

  /** Runs `firefly --json` with `args`, and returns the parsed output. Throws if the exit code is not 0. */
  async json<Value = Job>(args: readonly string[], options?: RunOptions): Promise<Value> {
    const { exitCode, stdout, stderr } = await this.run(["--json", ...args], options);
    if (exitCode !== 0) throw new Error(`firefly ${args[0]} exited with ${exitCode}: ${stderr}`);
    return JSON.parse(stdout);
  }

  /** Starts the service in the foreground, and resolves once it is listening. */
  async serve(args: readonly string[] = [], options?: RunOptions): Promise<{ service: Run }> {
    const service = this.run(["serve", ...args], options);
    await waitForFirstOutput(service);
    return { service };
  }

  /** Resolves with the job once `predicate` returns true for it. The job is fetched again after each of its events. */
  async waitUntil(reference: string, predicate: (job: Job) => boolean | Promise<boolean>): Promise<Job> {
    const { client } = this;
    const abortController = new AbortController();
    const events = (await client.events({ job: reference, signal: abortController.signal }))[
      Symbol.asyncIterator
    ]();
    try {
      do {
        const job = await client.get(reference);
        if (await predicate(job)) return job;
      } while (!(await events.next()).done);
      throw new Error("The service stopped during the wait.");
    } finally {
      abortController.abort();
    }
  }

  waitUntilSettled(reference: string): Promise<Job> {
    return this.waitUntil(reference, ({ state }) => isSettled(state));
  }

  async audit(reference: string): Promise<AuditRecord[]> {
    const records: AuditRecord[] = [];
    for await (const page of iteratePages((cursor) => this.client.audit(reference, { cursor })))
      records.push(...page.audit);
    return records;
  }

  /** The process of the running service, if `serve` started it. */
  private get serviceProcess(): Run | undefined {
    const pid = existsSync(join(this.dataDir, "service.json")) && this.address.pid;
    return this.runs.find(
      ({ nodeChildProcess: child }) =>
        child.pid === pid && child.exitCode === null && child.signalCode === null,
    );
  }

  /** Sends SIGKILL to the service that `serve` started, and resolves once it has exited. */
  async crash(): Promise<void> {
    const service = this.serviceProcess;
    if (!service) throw new Error("The running service is not one that this test started.");
    service.kill("SIGKILL");
    await service;
  }

  /** Stops the service, and kills the commands that this instance started. */
  async stop(): Promise<void> {
    // Sending a signal avoids the cost of starting `firefly stop`.
    const { serviceProcess } = this;
    serviceProcess?.kill();
    await (serviceProcess ?? this.run(["stop"]));
    for (const run of this.runs) run.kill("SIGKILL");
    await Promise.all(this.runs);
  }

  async dispose(): Promise<void> {
    await this.stop();
    this.sandbox.dispose();
  }
}

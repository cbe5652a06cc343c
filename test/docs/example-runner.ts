import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { execa, execaSync } from "execa";
import { expect, onTestFinished } from "vitest";
import { createFirefly, Repository } from "../harness";
import { FIREFLY, type Firefly, type Run } from "../harness/firefly";
import { REPOSITORY } from "../harness/install";
import { CLIENT } from "../harness/machine";
import { type Step, script } from "../harness/model-api/script";
import type { Block } from "./page";

/** Maps each placeholder in an example to the text that replaces it. */
export type Substitutions = Record<string, string>;

/** Maps a page's path to the function that runs its examples. */
export type Walkthroughs = Record<string, (runner: ExampleRunner) => Promise<void>>;

const PROJECT = {
  "package.json": JSON.stringify({ name: "app", scripts: { test: "true" } }),
  "package-lock.json": JSON.stringify({ name: "app", lockfileVersion: 3, packages: { "": { name: "app" } } }),
};

const NPM = execaSync("sh", ["-c", "command -v npm"]).stdout;
const GIT_IDENTITY = "[user]\nname = Reader\nemail = reader@example.test\n";
const QUIET_NPM = "audit=false\nfund=false\nupdate-notifier=false\n";

/** Returns substitutions that append a script to `prompt`, so that the model responds with `steps`. */
export function appendScript(prompt: string, ...steps: Step[]): Substitutions {
  return { [prompt]: `${prompt} ${script(...steps)}` };
}

/** Runs one page's examples in a sandbox, with `firefly` on the PATH and a repository at ~/app. */
export class ExampleRunner {
  readonly home: string;
  readonly app: Repository;
  readonly env: Record<string, string>;

  static async create(blocks: readonly Block[]): Promise<ExampleRunner> {
    return new ExampleRunner(await createFirefly(), new Set(blocks));
  }

  private constructor(
    readonly firefly: Firefly,
    readonly unusedBlocks: Set<Block>,
  ) {
    const { sandbox } = firefly;
    this.home = sandbox.createDirectory("home");
    this.app = new Repository(firefly, PROJECT, "home/app");
    // `BROWSER=true` prevents a real browser from opening.
    this.env = { ...firefly.chatEnv, FIREFLY_DATA_DIR: firefly.dataDir, BROWSER: "true" };
    symlinkSync(FIREFLY, join(sandbox.bin, "firefly"));
    symlinkSync(CLIENT, join(sandbox.bin, "firefly-client"));
    symlinkSync(NPM, join(sandbox.bin, "npm"));
    writeFileSync(join(this.home, ".gitconfig"), GIT_IDENTITY);
    writeFileSync(join(this.home, ".npmrc"), QUIET_NPM);
  }

  /** Marks the first unused block that contains `phrase` as used, and returns its text with `substitutions` applied. */
  takeBlock(phrase: string, substitutions: Substitutions = {}): string {
    const block = [...this.unusedBlocks].find(({ text }) => text.includes(phrase));
    if (!block) throw new Error(`The page no longer has an example with "${phrase}".`);
    this.unusedBlocks.delete(block);
    return Object.entries(substitutions).reduce((text, [placeholder, value]) => {
      if (!text.includes(placeholder)) throw new Error(`${block.location} no longer has "${placeholder}".`);
      return text.replaceAll(placeholder, () => value);
    }, block.text);
  }

  /** Runs the shell block that contains `phrase`, and returns its stdout. Every command in it must succeed. */
  runBlock(phrase: string, substitutions?: Substitutions): Promise<string> {
    return this.type(this.takeBlock(phrase, substitutions));
  }

  async type(commands: string): Promise<string> {
    const { exitCode, stdout, stderr } = await this.start(commands);
    expect(exitCode, `These commands failed:\n${commands}\n\n${stdout}${stderr}`).toBe(0);
    return stdout;
  }

  /** Starts a long-running `command`, and resolves once it prints a line that contains `readyText`. */
  async startInBackground(command: string, readyText = ""): Promise<{ run: Run; line: string }> {
    const run = this.start(`exec ${command}`);
    for await (const line of createInterface(run.stdout)) if (line.includes(readyText)) return { run, line };
    throw new Error(`The command exited too early: ${command}\n${(await run).stderr}`);
  }

  /**
   * Saves the TypeScript or JavaScript block that contains `phrase` where it can import the built packages. Returns the
   * command that runs it.
   */
  saveProgram(phrase: string): string {
    symlinkSync(
      join(REPOSITORY, "packages"),
      join(this.firefly.sandbox.createDirectory("node_modules"), "@firefly"),
    );
    this.app.write({ "example.mts": this.takeBlock(phrase) });
    return "node example.mts";
  }

  /** Waits for each job, oldest first, and asserts that it succeeded. */
  async expectAllSucceeded(): Promise<void> {
    const { jobs } = await this.firefly.client.list();
    expect(jobs).not.toEqual([]);
    for (const { id } of jobs.reverse())
      expect(await this.firefly.waitUntilSettled(id)).toMatchObject({ state: "succeeded", error: null });
  }

  /** Starts `commands` in bash. The process is killed when the test ends. */
  start(commands: string): Run {
    const run = execa("bash", ["--norc", "-euo", "pipefail", "-c", commands], {
      cwd: this.app.path,
      env: this.env,
      input: "",
      extendEnv: false,
      reject: false,
      stripFinalNewline: false,
    });
    onTestFinished(async () => {
      run.kill();
      await run;
    });
    return run;
  }
}

import { delimiter, resolve } from "node:path";
import { isOlder } from "@firefly/system";
import { type GitCallOptions, type GitContext, runGit } from "./run-git";
import { getCachedGitVersion } from "./version";

/** These commands write neither an index nor a ref, so they trigger no hook. */
const READ_ONLY_COMMANDS = new Set([
  "check-ignore",
  "config",
  "for-each-ref",
  "ls-files",
  "rev-parse",
  "status",
]);

/** Runs git in `directory`, regardless of the repository that the service's own `GIT_` variables select. */
export class Git {
  constructor(
    readonly directory: string,
    readonly context: GitContext = {},
    private readonly env: Record<string, string> = {},
    private readonly settings: readonly string[] = [],
  ) {}

  withEnv(env: Record<string, string>): Git {
    return new Git(this.directory, this.context, { ...this.env, ...env }, this.settings);
  }

  withContext(context: GitContext): Git {
    return new Git(this.directory, { ...this.context, ...context }, this.env, this.settings);
  }

  /** Returns a git that writes objects to `objectDirectory`, and also reads those in the directories `alternates`. */
  withObjectDirectory(objectDirectory: string, alternates: readonly string[]): Git {
    return this.withEnv({
      GIT_OBJECT_DIRECTORY: objectDirectory,
      // Quoted, since a path can contain the delimiter.
      GIT_ALTERNATE_OBJECT_DIRECTORIES: alternates.map((path) => JSON.stringify(path)).join(delimiter),
    });
  }

  /** Returns a git with `setting`, in the form `key=value`, which overrides the config. */
  withSetting(setting: string): Git {
    return new Git(this.directory, this.context, this.env, [...this.settings, setting]);
  }

  /**
   * Returns a git that fsyncs objects, the index and refs before a call returns, as far as the installed version
   * supports it.
   */
  async withFsync(): Promise<Git> {
    // The old setting makes a newer git print a warning.
    const isOld = isOlder(await getCachedGitVersion(this.context), "2.36.0");
    return this.withSetting(isOld ? "core.fsyncObjectFiles=true" : "core.fsync=added,reference");
  }

  async runForBytes(args: readonly string[], options?: GitCallOptions): Promise<Buffer> {
    const disabledHooksEnv = READ_ONLY_COMMANDS.has(args[0] ?? "") ? {} : await this.buildDisabledHooksEnv();
    const { directory, context, env, settings } = this;
    return runGit({ directory, context, env: { ...env, ...disabledHooksEnv }, settings }, args, options);
  }

  async runForText(args: readonly string[], options?: GitCallOptions): Promise<string> {
    return (await this.runForBytes(args, options)).toString().replace(/\n$/, "");
  }

  /**
   * Like `runForText`, but returns undefined if git fails, for queries whose negative result is an error exit. An abort
   * still rejects.
   */
  tryRunForText(args: readonly string[], options?: GitCallOptions): Promise<string | undefined> {
    return this.runForText(args, options).catch(() => this.context.signal?.throwIfAborted() ?? undefined);
  }

  async getObjectDirectory(): Promise<string> {
    return resolve(this.directory, await this.runForText(["rev-parse", "--git-path", "objects"]));
  }

  /** Returns the git config, with the last value of each key. */
  async readConfig(): Promise<Map<string, string>> {
    const entries = (await this.runForText(["config", "-z", "--list"])).matchAll(/([^\n\0]+)\n?([^\0]*)\0/g);
    return new Map(entries.map(([, key = "", value = ""]) => [key, value]));
  }

  /**
   * Returns variables that disable each configured hook by name. Git 2.54 reads hooks from the config and cannot
   * disable a whole event, and a job can add a hook at any time.
   */
  private async buildDisabledHooksEnv(): Promise<Record<string, string>> {
    if (!(await getCachedGitVersion(this.context)).startsWith("2.54.")) return {};
    const hooks = [...(await this.readConfig()).keys()].flatMap(
      (key) => key.match(/^hook\..*(?=\.event$)/s) ?? [],
    );
    // Uses variables because `-c` cannot take a key that contains "=".
    const env: Record<string, string> = { GIT_CONFIG_COUNT: String(hooks.length) };
    for (const [index, hook] of hooks.entries()) {
      if (hook.includes("\ufffd")) throw new Error(`${hook} cannot be disabled. Give it a name in UTF-8.`);
      env[`GIT_CONFIG_KEY_${index}`] = `${hook}.enabled`;
      env[`GIT_CONFIG_VALUE_${index}`] = "false";
    }
    return env;
  }
}

/** Splits `listing` at NUL bytes into Latin-1 strings, which preserve the bytes of a name that is not UTF-8. */
export function splitOnNul(listing: Buffer): string[] {
  return listing.toString("latin1").split("\0").filter(Boolean);
}

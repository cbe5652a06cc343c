import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { CLIS_PACKAGE, REPOSITORY } from "./install";
import { createClaudeLogin, createCodexLogin } from "./logins";
import { ModelApi } from "./model-api/model-api";

export const REAL_CLIS = ["claude", "codex"] as const;
export type RealCli = (typeof REAL_CLIS)[number];

export const COMPILE_CACHE_DIRECTORY: string = join(REPOSITORY, "node_modules/.cache/compiled");

/**
 * An isolated test environment: a temporary home directory, no variables from this machine, made-up logins and a
 * scripted model API.
 */
export class Sandbox {
  /** A directory on the PATH that initially contains only `node`. */
  readonly bin: string;
  readonly env: Record<string, string>;
  readonly logins: Record<RealCli, Record<string, string>>;

  static async create(parent: string = tmpdir()): Promise<Sandbox> {
    return new Sandbox(await ModelApi.start(), realpathSync(mkdtempSync(join(parent, "firefly-"))));
  }

  private constructor(
    readonly api: ModelApi,
    readonly root: string,
  ) {
    this.bin = this.createDirectory("bin");
    symlinkSync(process.execPath, join(this.bin, "node"));
    this.env = {
      // The pinned CLIs come first, so no other copy is ever found.
      PATH: [join(CLIS_PACKAGE, "node_modules/.bin"), this.bin, "/usr/bin", "/bin"].join(delimiter),
      HOME: this.createDirectory("home"),
      TMPDIR: this.createDirectory("tmp"),
      LANG: "C.UTF-8",
      // The tests start the command thousands of times, so they use a compile cache. Benchmarks must measure the
      // startup that a user gets.
      ...(process.env.VITEST && { NODE_COMPILE_CACHE: COMPILE_CACHE_DIRECTORY }),
      // Requests for any other host are proxied to the scripted API, which rejects them.
      HTTP_PROXY: api.url,
      HTTPS_PROXY: api.url,
      NO_PROXY: "127.0.0.1,localhost",
    };
    this.logins = {
      claude: createClaudeLogin(this.createDirectory("claude"), api.url),
      codex: createCodexLogin(this.createDirectory("codex"), api.url),
    };
  }

  /** Creates the directory `name` in the sandbox, and returns its path. */
  createDirectory(name: string): string {
    const path = join(this.root, name);
    mkdirSync(path, { recursive: true });
    return path;
  }

  dispose(): void {
    this.api.close();
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }
}

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Firefly } from "./firefly";

type Files = Record<string, string | Uint8Array>;

/** A user's git repository, in the sandbox. */
export class Repository {
  readonly path: string;

  /** Creates the repository and commits `files`. If `files` is null, the repository has no commit. */
  constructor(
    private readonly firefly: Firefly,
    files: Files | null = { "README.md": "hello\n" },
    name = "work",
  ) {
    this.path = firefly.sandbox.createDirectory(name);
    this.git(["init", "--initial-branch=main"]);
    if (files) this.commit(files);
  }

  git(args: readonly string[], input?: string | Uint8Array): string {
    const identity = ["-c", "user.name=User", "-c", "user.email=user@example.test"];
    return execFileSync("git", [...identity, ...args], {
      cwd: this.path,
      env: this.firefly.sandbox.env,
      input,
      encoding: "utf8",
      stdio: "pipe",
    }).trimEnd();
  }

  write(files: Files): void {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(this.path, name)), { recursive: true });
      writeFileSync(join(this.path, name), content);
    }
  }

  read(name: string, encoding: BufferEncoding = "utf8"): string {
    return readFileSync(join(this.path, name), encoding);
  }

  commit(files: Files): void {
    this.write(files);
    this.git(["add", "--all"]);
    this.git(["commit", "--message=Some work"]);
  }

  /** Runs `firefly` with `args`, and applies its output as a patch. */
  async apply(args: readonly string[]): Promise<void> {
    this.git(["apply"], (await this.firefly.run(args)).stdout);
  }

  /** Returns the checkout's index, HEAD and status, which a worktree job must not change. */
  state(): object {
    return {
      index: this.read(".git/index", "hex"),
      head: this.git(["rev-parse", "HEAD", "--symbolic-full-name", "HEAD"]),
      status: this.git(["--no-optional-locks", "status", "--porcelain"]),
    };
  }
}

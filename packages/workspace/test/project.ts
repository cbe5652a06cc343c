import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Worktree } from "@firefly/api";
import { isOlder, parseVersion } from "@firefly/system";
import { onTestFinished, vi } from "vitest";
import { Artifacts } from "../src/artifacts";
import { inspectCheckout } from "../src/checkout";
import { cleanWorktrees } from "../src/clean";
import { beginWork, commitWork } from "../src/commit";
import type { Snapshots } from "../src/snapshots";
import { Workspaces } from "../src/workspaces";
import { openWorktree } from "../src/worktree-record";
import { ensureWorktree } from "../src/worktrees";

const FIRST_COMMIT = `
  git config --global user.name User; git config --global user.email user@example.test
  git config --global protocol.file.allow always
  git init project; cd project; git checkout -b main
  mkdir d e; echo a > d/a; echo b > e/b; echo f > f; git add .; git commit -m First`;

export function isGitBefore(version: string): boolean {
  return isOlder(parseVersion(execFileSync("git", ["--version"]).toString()) ?? "", version);
}

export interface TestJob {
  runShell(script: string): string;
  readChanges(options?: { isFinal: boolean }): ReturnType<Snapshots["computeChangesSince"]>;
  /** Starts the next attempt as if the previous attempt's end had not been stored. */
  resumeAfterCrash(): Promise<void>;
}

export interface WorktreeJob extends TestJob {
  worktree: Worktree;
  commit(): Promise<string | undefined>;
  /** Runs `script` as a setup or check does. */
  runStep(script: string): Promise<void>;
}

/** A repository with the files `d/a`, `e/b` and `f`, in a temporary home directory. */
export class TestProject {
  readonly home: string = realpathSync(mkdtempSync(join(tmpdir(), "firefly-git-")));
  readonly directory: string = join(this.home, "project");
  readonly workspaces: Workspaces = new Workspaces(join(this.home, "workspace"));

  constructor(setup = "") {
    vi.stubEnv("HOME", this.home);
    onTestFinished(() => {
      vi.unstubAllEnvs();
      rmSync(this.home, { recursive: true });
    });
    this.runShell(`${FIRST_COMMIT}\n${setup}`, this.home);
  }

  runShell(script: string, cwd: string = this.directory, input = ""): string {
    const env = { PATH: process.env.PATH, HOME: this.home, GIT_CONFIG_NOSYSTEM: "1" };
    return execFileSync("sh", ["-ec", script], { cwd, env, input, stdio: "pipe" }).toString().trim();
  }

  startCheckoutJob(): Promise<TestJob> {
    return this.startJob(this.directory);
  }

  /** Starts a job in a worktree on the branch `firefly/job`. */
  async startWorktreeJob(): Promise<WorktreeJob> {
    const { head, uncommitted } = await inspectCheckout(this.directory);
    const path = join(this.workspaces.directory, "worktrees/job");
    const worktree = { repository: this.directory, path, branch: "firefly/job", base: head, uncommitted };
    await ensureWorktree(worktree);
    await beginWork(worktree);
    const runStep = async (script: string) => {
      await new Artifacts(openWorktree(path)).beginStep();
      this.runShell(script, path);
      await new Artifacts(openWorktree(path)).endStep();
    };
    return {
      ...(await this.startJob(path, worktree)),
      worktree,
      runStep,
      commit: () => commitWork(worktree, "Work"),
    };
  }

  /** Runs `cleanWorktrees`, and returns the reason why each remaining worktree was kept. */
  async clean(): Promise<string[]> {
    const { kept } = await cleanWorktrees(this.workspaces.worktreesDirectory, {
      describeUse: async () => undefined,
    });
    return kept.map(({ why }) => why);
  }

  private async startJob(cwd: string, worktree?: Worktree): Promise<TestJob> {
    const snapshots = await this.workspaces.openSnapshots({ jobId: "job", cwd, worktree });
    if (!snapshots) throw new Error(`${cwd} is in no repository`);
    let start = await snapshots.createBaseline(undefined);
    return {
      runShell: (script) => this.runShell(script, cwd),
      readChanges: (options) => snapshots.computeChangesSince(start, options),
      resumeAfterCrash: async () => {
        start = await snapshots.createBaseline({ start });
      },
    };
  }
}

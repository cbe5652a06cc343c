import type { Job, JobRequest } from "@firefly/api";
import { type Firefly, Repository, SHELL, startFirefly } from ".";

export interface Project {
  firefly: Firefly;
  repository: Repository;
  /** Runs `firefly add` in the repository. */
  add(prompt: string, ...flags: string[]): Promise<Job>;
  /** Calls `add`, and waits for the job to settle. */
  finish(prompt: string, ...flags: string[]): Promise<Job>;
  /** Submits a worktree job over HTTP, which avoids starting a command, and waits for it to settle. */
  work(prompt: string, overrides?: Partial<JobRequest>): Promise<Job>;
  followUp(job: Job, text: string): Promise<Job>;
  /** Returns the paths in the diff of `job`. */
  listChangedPaths(job: Job): Promise<string[]>;
}

/** Starts a service whose prompts are shell scripts, and creates a repository with `files`. */
export async function startProject(files?: Record<string, string>, name?: string): Promise<Project> {
  const firefly = await startFirefly(SHELL);
  const repository = new Repository(firefly, files, name);
  const waitForJob = async (job: Promise<Job>) => firefly.waitUntilSettled((await job).id);
  const add: Project["add"] = (prompt, ...flags) =>
    firefly.json(["add", prompt, ...flags], { cwd: repository.path });
  return {
    firefly,
    repository,
    add,
    finish: (...args) => waitForJob(add(...args)),
    work(prompt, overrides) {
      const target = overrides?.after ? {} : { cwd: repository.path, worktree: true };
      return waitForJob(firefly.client.submit({ prompt, ...target, ...overrides }));
    },
    followUp: ({ id }, text) => waitForJob(firefly.client.reply(id, text)),
    listChangedPaths: async ({ id }) => (await firefly.client.diff(id)).files.map(({ path }) => path),
  };
}

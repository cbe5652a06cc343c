import { execSync } from "node:child_process";
import { existsSync, renameSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ProbeProcess } from "../../harness";
import { startProject } from "../../harness/project";

describe("a checkout that hangs in a git filter", () => {
  async function submitHangingJob(request = {}) {
    const project = await startProject({ ".gitattributes": "a filter=slow\n", a: "a\n" });
    const { firefly, repository } = project;
    const directory = firefly.sandbox.createDirectory("probe");
    const probe = new ProbeProcess(directory);
    repository.git(["config", "filter.slow.smudge", `cd ${directory}; ${probe.command}`]);
    const job = await firefly.client.submit({
      prompt: "cat a",
      cwd: repository.path,
      worktree: true,
      ...request,
    });
    return { ...project, job, probe };
  }

  test.each([
    ["cancel", "canceled", "retry"],
    ["pause", "paused", "resume"],
  ])("is ended by %s, and the job can run later", async (control, state, restart) => {
    const { firefly, repository, job, probe } = await submitHangingJob();
    await probe.started;

    await firefly.client.control(job.id, control);

    expect((await firefly.waitUntilSettled(job.id)).state).toBe(state);
    await probe.exited;
    expect(existsSync(job.cwd)).toBe(false);
    repository.git(["config", "--unset", "filter.slow.smudge"]);
    await firefly.client.control(job.id, restart);
    expect((await firefly.waitUntilSettled(job.id)).result).toBe("a\n");
  });

  test("is ended by the job's timeout", async () => {
    const { firefly, job } = await submitHangingJob({ timeout: "1s" });

    expect((await firefly.waitUntilSettled(job.id)).state).toBe("timed_out");
  });

  test("is ended when the service dies", async () => {
    const { firefly, probe } = await submitHangingJob();
    await probe.started;

    await firefly.crash();

    await expect(probe.exited).resolves.toEqual([]);
  });
});

describe("after a repository is renamed", () => {
  test("and repaired, its checked-out, cleaned and queued jobs continue, merge and are cleaned", async () => {
    const { firefly, repository, work, followUp } = await startProject(undefined, "app");
    const { client } = firefly;
    const [open, cleaned] = await Promise.all([work("echo one > a"), work("echo one > b")]);
    await client.clean({ jobs: [cleaned.id] });
    await client.dispatch("pause");
    const queued = await client.submit({ prompt: "echo > c", cwd: repository.path, worktree: true });
    const movedPath = `${repository.path}-moved`;
    const runInRepository = (command) =>
      execSync(command, { cwd: movedPath, env: firefly.sandbox.env, stdio: "pipe" });

    renameSync(repository.path, movedPath);
    runInRepository("git worktree repair");

    expect((await client.diff(open.id, { branch: "1" })).files).toMatchObject([{ path: "a" }]);
    expect((await firefly.run(["show", cleaned.id])).stdout).toContain(`of ${movedPath}\n`);
    await client.dispatch("resume");
    expect((await firefly.waitUntilSettled(queued.id)).state).toBe("succeeded");
    expect((await followUp(open, "cat a; echo two > a")).result).toBe("one\n");
    expect((await client.clean()).kept).toEqual([]);
    expect((await followUp(cleaned, "cat b")).result).toBe("one\n");
    runInRepository((await client.report({ job: open.id })).succeeded[0].next);
    expect(runInRepository("cat a").toString()).toBe("two\n");
  });

  test("and not repaired, its job reports that, and does not follow a .git file that it wrote itself", async () => {
    const { firefly, repository, work, followUp } = await startProject(undefined, "app");
    const decoy = `${firefly.sandbox.root}/decoy`;
    const job = await work(`git clone -q . ${decoy}; mkdir -p ${decoy}/.git/worktrees/a
      echo "$PWD/.git" > ${decoy}/.git/worktrees/a/gitdir; echo "gitdir: ${decoy}/.git/worktrees/a" > .git`);

    renameSync(repository.path, `${repository.path}-moved`);

    expect((await followUp(job, "true")).error.message).toContain('run "git worktree repair"');
  });
});

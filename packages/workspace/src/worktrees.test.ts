import { readlinkSync } from "node:fs";
import { open } from "node:fs/promises";
import { expect, test, vi } from "vitest";
import { isGitBefore, TestProject } from "../test/project";

test("a shared core.worktree redirects neither Firefly's git nor the job's to the user's checkout", async () => {
  const project = new TestProject(`
    git config core.repositoryFormatVersion 1; git config extensions.worktreeConfig true
    git config core.worktree "$PWD"; echo mine > f`);

  const job = await project.startWorktreeJob();
  job.runShell("git reset --hard; echo job >> f");
  await job.commit();

  expect(await project.clean()).toEqual([]);
  expect(project.runShell("cat f; git show firefly/job:f")).toBe("mine\nf\njob");
});

test("stale lock files of a killed git process do not block the commit", async () => {
  const project = new TestProject();
  const job = await project.startWorktreeJob();
  job.runShell(`echo job > f
    for name in index HEAD refs/heads/firefly/job; do touch "$(git rev-parse --git-path $name).lock"; done`);

  await job.commit();

  expect(project.runShell("git show firefly/job:f")).toBe("job");
});

test("a hook that the job adds to the config does not run, whatever its name", async () => {
  const project = new TestProject();
  const job = await project.startWorktreeJob();
  job.runShell(`echo job > f; git config hook.A=b.c.command 'touch ~/hooked #'
    for event in post-index-change reference-transaction; do git config --add hook.A=b.c.event $event; done`);

  await job.commit();
  await job.readChanges();
  await project.clean();

  expect(project.runShell("ls ~")).not.toContain("hooked");
});

test("git runs with fsync enabled for the commit", async () => {
  // A filter inherits the settings of the git that runs it.
  const project = new TestProject(`
    echo 'new filter=spy' > .git/info/attributes
    git config filter.spy.clean 'git config --get-regexp "^core.fsync" > ~/settings; cat'`);
  const job = await project.startWorktreeJob();
  job.runShell("echo > new");

  await job.commit();

  expect(project.runShell("cat ~/settings")).toBe(
    isGitBefore("2.36.0") ? "core.fsyncobjectfiles true" : "core.fsync added,reference",
  );
});

test.each([
  [{}, {}, "Firefly firefly@localhost, Firefly firefly@localhost"],
  [{ "committer.name": "C", "committer.email": "c@test" }, {}, "C c@test, C c@test"],
  [{ "user.name": "U" }, { EMAIL: "e@test" }, "U e@test, U e@test"],
  [{}, { GIT_AUTHOR_NAME: "A", GIT_AUTHOR_EMAIL: "a@test" }, "A a@test, A a@test"],
  [{ "user.name": "U", "user.email": "u@test" }, { GIT_AUTHOR_NAME: "A" }, "A u@test, U u@test"],
])("with the config %j and the variables %j, a commit is by %s", async (config, variables, identity) => {
  const project = new TestProject("git config --global --remove-section user");
  for (const [key, value] of Object.entries(config)) project.runShell(`git config ${key} ${value}`);
  for (const name of ["AUTHOR_NAME", "AUTHOR_EMAIL", "COMMITTER_NAME", "COMMITTER_EMAIL"])
    vi.stubEnv(`GIT_${name}`, undefined);
  for (const [name, value] of Object.entries({ EMAIL: undefined, ...variables })) vi.stubEnv(name, value);
  const job = await project.startWorktreeJob();
  job.runShell("echo job > f");

  await job.commit();

  expect(project.runShell("git log -1 --format='%an %ae, %cn %ce' firefly/job")).toBe(identity);
});

test("a partial clone fetches what a worktree needs with the user's ssh agent", async () => {
  // The fake ssh runs its last argument locally, so no connection is made.
  const project = new TestProject(`
    git config uploadpack.allowFilter true; git config uploadpack.allowAnySHA1InWant true
    cd; mv project origin; git clone --no-checkout --filter=blob:none "file://$PWD/origin" project
    git -C project remote set-url origin "host.invalid:$PWD/origin"
    echo 'for last; do :; done; test "$SSH_AUTH_SOCK" = agent && exec sh -c "$last"' > ssh`);
  vi.stubEnv("SSH_AUTH_SOCK", "agent");
  vi.stubEnv("GIT_SSH_VARIANT", "simple");
  project.runShell("git config core.sshCommand 'sh ~/ssh'");

  expect((await project.startWorktreeJob()).runShell("cat f")).toBe("f");
});

test.skipIf(process.platform !== "linux")(
  "syncs the objects that a job committed with its own git",
  async () => {
    const project = new TestProject();
    const job = await project.startWorktreeJob();
    job.runShell("echo job > f; git commit -am Own");
    await using handle = await open(import.meta.filename);
    const syncedFiles = [];
    using _spy = vi.spyOn(Object.getPrototypeOf(handle), "sync").mockImplementation(async function () {
      syncedFiles.push(readlinkSync(`/proc/self/fd/${this.fd}`).replace(/.*\.git\/(objects\/)?/, ""));
    });

    await job.commit();

    const objectIds = job.runShell("git rev-parse HEAD HEAD^{tree} HEAD:f").split("\n");
    const objectFiles = objectIds.map((id) => `${id.slice(0, 2)}/${id.slice(2)}`);
    expect(syncedFiles).toEqual(expect.arrayContaining([...objectFiles, "refs/heads/firefly/job"]));
  },
);

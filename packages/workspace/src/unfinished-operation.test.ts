import { expect, test } from "vitest";
import { isGitBefore, TestProject } from "../test/project";

/** `other` and `main` conflict in `f`, and each has a later commit that does not. */
const DIVERGED = `
  git checkout -b other; echo theirs > f; git commit -am Theirs; echo > theirs; git add .; git commit -m More
  git checkout main; echo ours > f; git commit -am Ours; echo > later; git add .; git commit -m Later`;

test.each([
  ["staged", "git merge other || echo both > f; git add f"],
  ["only edited", "git merge other || echo both > f"],
  ["with no change to the files", "git merge --no-commit --strategy=ours other"],
])("a merge that is resolved, %s, is committed with its parents", async (_, script) => {
  const project = new TestProject(DIVERGED);
  const job = await project.startWorktreeJob();
  job.runShell(script);

  await job.commit();

  expect(project.runShell("git rev-parse firefly/job^@")).toBe(project.runShell("git rev-parse main other"));
  expect(job.runShell("git status")).not.toContain("merg");
  expect(await project.clean()).toEqual([]);
});

test.each(["cherry-pick other~", "revert main~2"])("git %s is concluded once resolved", async (command) => {
  const project = new TestProject(DIVERGED);
  const job = await project.startWorktreeJob();
  job.runShell(`git ${command} || { git checkout HEAD -- .; echo both > f; }`);

  await job.commit();

  expect(project.runShell("git show firefly/job:f")).toBe("both");
  expect(job.runShell("git status")).not.toMatch(/cherry-pick|revert/);
});

test.each([
  ["git merge other", /conflicts remain in f\b/],
  ["git merge other || echo more >> f", /conflicts remain in f\b/],
  ["echo 'f -merge' > .gitattributes; git merge other", /conflicts remain in f\b/],
  ["git checkout --detach; git rm f; git commit -m Gone; git merge other", /conflicts remain in f\b/],
  ["git merge --squash other", /conflicts remain in f\b/],
  ["git cherry-pick other~", /conflicts remain in f\b/],
  ["git cherry-pick other~ other || git checkout HEAD f", /cherry-pick or revert is unfinished/],
  ["git rebase other", /rebase.* is unfinished/],
  ["git rebase other || { echo both > f; git add f; }", /rebase.* is unfinished/],
  ["git format-patch -1 --stdout other~ | git am", /am is unfinished/],
  ["git bisect start HEAD HEAD~2", /bisect is unfinished/],
])("after %s, the branch and the worktree stay as they are", async (script, reason) => {
  const project = new TestProject(DIVERGED);
  const job = await project.startWorktreeJob();
  job.runShell(`{ ${script}; } || true`);
  const status = job.runShell("git status");

  await expect(job.commit()).rejects.toThrow(reason);

  expect(await project.clean()).toHaveLength(1);
  expect(project.runShell("git rev-parse firefly/job")).toBe(job.worktree.base);
  expect(job.runShell("git status")).toBe(status);
  await expect(job.readChanges()).resolves.toBeDefined();
});

test.skipIf(isGitBefore("2.27.0"))("a merge that has stashed the job's edits is not concluded", async () => {
  const job = await new TestProject(DIVERGED).startWorktreeJob();
  job.runShell("echo edit >> d/a; git merge --autostash other || git checkout HEAD f");

  await expect(job.commit()).rejects.toThrow(/merge with --autostash is unfinished/);
});

test.skipIf(isGitBefore("2.48.0"))(
  "detects an unfinished cherry-pick with the reftable ref format",
  async () => {
    const project = new TestProject(`${DIVERGED}; git refs migrate --ref-format=reftable`);
    const job = await project.startWorktreeJob();
    job.runShell("git cherry-pick other~ || git checkout HEAD f");

    expect(await project.clean()).toEqual(["a cherry-pick is unfinished"]);
    await job.commit();
    expect(await project.clean()).toEqual([]);
  },
);

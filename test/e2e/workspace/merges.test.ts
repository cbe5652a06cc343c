import { execSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { formatReport } from "../../../apps/cli/src/terminal/report-view";
import { REAL_CLIS, Repository, SHELL, script, startFirefly } from "../../harness";
import { enrollDevice } from "../../harness/device";
import { startProject } from "../../harness/project";

const getReportEntry = async ({ client }, { id }) => (await client.report({ job: id })).succeeded[0];

test("a check applies only to the commit that it passed on", async () => {
  const { firefly, work } = await startProject();
  const check = "test ! -f broken";
  const feat = await work("echo > a", { name: "feat", check });
  const unchanged = await work("true; exit", { after: feat.id });
  expect((await getReportEntry(firefly, unchanged)).unchecked).toEqual([]);

  const review = await work("echo > broken; exit", { after: unchanged.id });

  const commands = [["report"], ["show", feat.id], ["show", review.id]];
  const results = await Promise.all(commands.map((args) => firefly.run(args)));
  for (const { stdout } of results)
    expect(stdout).toMatch(
      /merge --no-overwrite-ignore firefly\/feat\n *Not checked: .* since "test ! -f broken" passed/,
    );
  expect(results[0].stdout).toMatch(/\(feat\).*check passed before later changes/);

  await work("rm broken; exit", { after: review.id, check });
  expect((await getReportEntry(firefly, feat)).unchecked).toEqual([]);
});

test("a job counts as merged exactly when HEAD contains its commit, regardless of its branch", async () => {
  const { firefly, repository, work } = await startProject();
  const [merged, amended] = await Promise.all([work("echo > a"), work("echo > b")]);
  repository.git(["merge", merged.worktree.branch]);
  const later = await work("echo > c; exit", { after: merged.id });
  repository.git(["-C", amended.cwd, "commit", "--amend", "--message=Reworded"]);
  const listBranchStates = () =>
    Promise.all([merged, later, amended].map(async (job) => (await getReportEntry(firefly, job)).branch));
  expect(await listBranchStates()).toEqual(["merged", "ready", "ready"]);

  await firefly.client.clean();
  repository.git(["branch", "-D", merged.worktree.branch, amended.worktree.branch]);

  expect(await listBranchStates()).toEqual(["merged", "deleted", "deleted"]);
});

test("a long report omits only the jobs that have nothing to merge", async () => {
  const { firefly, work } = await startProject();
  await Promise.all([work("true"), work("echo > a")]);
  const report = await firefly.client.report();
  const [ready, unchanged] = report.succeeded;
  // Uses copies of one entry, since creating 21 real worktrees would take seconds.
  const readyEntries = Array.from({ length: 21 }, (_, index) => ({
    ...ready,
    next: `${ready.next}-${index}`,
  }));

  const stdout = formatReport({ ...report, succeeded: [...readyEntries, unchanged] }, (_, text) => text);

  expect(stdout.match(/ merge --no-overwrite-ignore firefly\//g)).toHaveLength(21);
  expect(stdout).toContain("and 1 more with nothing to merge");
});

test("no merge is suggested inside a bare repository", async () => {
  const { firefly, repository, work } = await startProject();
  const [bare, linked] = ["bare.git", "linked"].map((name) => join(firefly.sandbox.root, name));
  repository.git(["clone", "--bare", ".", bare]);
  repository.git(["-C", bare, "worktree", "add", linked, "main"]);
  const job = await work("echo > a", { name: "fix", cwd: linked });

  repository.git(["-C", bare, "worktree", "remove", linked]);

  const { stdout } = await firefly.run(["show", job.id]);
  expect(stdout).toMatch(
    /: git merge --no-overwrite-ignore firefly\/fix\n +Run that in a worktree of .*bare\.git\./,
  );
});

test("add creates a branch in a worker's repository, and prints how to merge it there", async () => {
  const firefly = await startFirefly();
  const worker = { profiles: ["sh"], commands: ["test -f a"] };
  const { deviceFirefly, work } = await enrollDevice(firefly, { ...SHELL, worker });
  await work();
  const repository = new Repository(deviceFirefly);
  const flags = ["--on", "laptop", "--cwd", "app", "--check", "test -f a"];
  const { id } = await firefly.json(["add", "echo new > a", ...flags]);
  await firefly.waitUntilSettled((await firefly.client.submit({ prompt: "echo > b; exit", after: id })).id);
  const branch = repository.git(["branch", "--list", "--format=%(refname:short)", "firefly/*"]);

  const commands = [["show", id], ["wait", id], ["report"], ["diff", id, "--branch"]];
  const results = await Promise.all(commands.map((args) => firefly.run(args)));

  expect(results.pop().stderr).toContain(`has its branch, ${branch}, on laptop`);
  for (const { stdout, stderr } of results)
    expect((stdout + stderr).replace(/\s+/g, " ")).toContain(
      `git -C ${deviceFirefly.work} merge --no-overwrite-ignore ${branch} Run that on laptop. Not checked`,
    );
});

test.each(REAL_CLIS)("%s resolves the conflict of a merge that its setup began", async (profile) => {
  const { firefly, repository, work, finish } = await startProject({ a: "old\n" });
  repository.git(["config", "user.name", "User"]);
  repository.git(["config", "user.email", "user@example.test"]);
  await work("echo theirs > a", { name: "flaky" });
  repository.commit({ a: "ours\n" });
  await firefly.client.clean();
  const setup = "git merge --no-commit main || git rev-parse --verify MERGE_HEAD";

  const job = await finish(
    script({ sh: "cat a" }, { sh: "echo both > a" }),
    ...["--after", "flaky", "--profile", profile, "--setup", setup, "--check", "grep -x both a"],
  );

  expect(job).toMatchObject({ state: "succeeded", attention: [] });
  execSync((await getReportEntry(firefly, job)).next, { env: firefly.sandbox.env });
  expect(repository.read("a")).toBe("both\n");
});

import { execSync } from "node:child_process";
import { expect, test } from "vitest";
import { Repository, SHELL, script, startFirefly } from "../../harness";
import { startProject } from "../../harness/project";
import { WireAgent } from "../../harness/wire-agent";

test("the report lists the jobs that need the user, the finished jobs with their changes, and commands that work", async () => {
  const firefly = await startFirefly({ ...SHELL, approvalTimeout: "1ms" });
  const repository = new Repository(firefly, undefined, "the user's app");
  const add = (name, ...args) => firefly.json(["add", "--name", name, ...args], { cwd: repository.path });
  await add("good", "echo new > a.txt", "--check", "true");
  await add("bad", "true", "--check", "false");
  await add("asks", script({ sh: "npm publish" }), "--profile", "claude");
  await add("later", "true", "--at", "2999-01-01");
  for (const name of ["good", "bad", "asks"]) await firefly.waitUntilSettled(name);

  const { stdout } = await firefly.run(["report"]);

  const [needsYouSection, succeeded, underWay, footer] = stdout.split("\n\n");
  expect(needsYouSection).toMatch(
    /asks: Bash npm publish\n +firefly approve .*\(bad\) in the user's app +failed +check_failed.*firefly resume/s,
  );
  expect(succeeded).toContain("(good) in the user's app  1 file, +1 -0, check passed");
  expect(underWay).toMatch(/\(later\) .* +queued +scheduled/);
  expect(footer).toMatch(/Usage: (unknown|\d+ tokens in)/);
  execSync(/git -C .*/.exec(succeeded)[0], { env: firefly.sandbox.env });
  expect(repository.read("a.txt")).toBe("new\n");
  expect((await firefly.run(["report"])).stdout).toContain("check passed, merged\n\nIn progress");

  await firefly.client.clean();
  repository.git(["branch", "-d", "firefly/good"]);
  const [report, showResult] = await Promise.all([firefly.run(["report"]), firefly.run(["show", "good"])]);
  expect(report.stdout).toContain("check passed, merged\n\nIn progress");
  expect(showResult.stdout).toContain("Its work is merged.");
  expect(showResult.stdout).not.toMatch(/^(Directory|Branch) /m);
});

test("a report omits jobs that ended before `since`, but never jobs that still wait", async () => {
  const firefly = await startFirefly(SHELL);
  await firefly.json(["run", "true"]);
  await firefly.client.dispatch("pause");
  const { id } = await firefly.client.control((await firefly.client.submit({ prompt: "true" })).id, "pause");

  const report = await firefly.client.report({ since: "2999-01-01T00:00:00Z" });

  expect(report).toMatchObject({ succeeded: [], needsYou: [{ job: { id } }], gates: [{ name: "dispatch" }] });
});

test("a merge is offered only while its branch exists and every job on it has succeeded", async () => {
  const { firefly, repository, work } = await startProject();
  const { client } = firefly;
  const first = await work("echo > a", { name: "fix" });
  const getNextCommand = async () =>
    (await client.report()).succeeded.find(({ job }) => job.id === first.id).next;
  const second = await work("echo > b; exit", { after: first.id });
  const third = await work("test -f tried || { touch tried; false; }; exit", { after: second.id });
  expect(await getNextCommand()).toMatch(/^firefly diff/);
  expect((await client.report({ job: "fix" })).succeeded).toMatchObject([{ branch: "unfinished" }]);

  await firefly.waitUntilSettled((await client.control(third.id, "retry")).id);
  expect(await getNextCommand()).toMatch(/merge --no-overwrite-ignore firefly\/fix$/);
  for (const command of ["show", "wait"]) {
    const { stdout, stderr } = await firefly.run([command, "fix"]);
    expect(stdout + stderr).toMatch(
      /To merge its work: git -C .* merge --no-overwrite-ignore firefly\/fix\n/,
    );
  }
  const unchanged = await work("true");
  expect((await client.report()).succeeded.at(-1)).toMatchObject({
    job: { id: unchanged.id },
    branch: null,
    next: null,
  });

  await client.clean();
  repository.git(["branch", "-D", "firefly/fix"]);
  expect(await getNextCommand()).toMatch(/^firefly diff/);
  expect((await firefly.run(["report"])).stdout).toContain("Its branch was deleted unmerged.");
});

test("a step that waits for approval blocks the merge, and a job whose dependency was canceled needs the user", async () => {
  const { firefly, repository } = await startProject();
  const { client } = firefly;
  const steps = { write: { prompt: "echo > a" }, apart: { prompt: "true", approval: true } };
  repository.write({ "w.json": JSON.stringify({ name: "w", worktree: true, steps }) });
  await firefly.run(["workflow", "run", "w.json", "--wait"]);
  const { id } = await client.submit({ prompt: "true", after: "w/apart" });
  expect((await client.report()).succeeded).toMatchObject([{ next: expect.stringMatching(/^firefly diff/) }]);

  await client.deny("w/apart");

  expect(await client.report()).toMatchObject({ needsYou: [{ job: { id } }], underWay: [] });
});

test("a job for a device that is revoked or has not joined reports that, and needs the user until the device joins", async () => {
  const firefly = await startFirefly();
  const { client } = firefly;
  await client.invite({ name: "Laptop", project: "lab" });
  const { id, waiting } = await client.submit({ prompt: "hello", on: "laptop" });
  expect(waiting).toBe("lab/Laptop was invited, but has not joined");

  await client.revokeAgent("laptop");

  expect((await client.report()).needsYou).toMatchObject([
    {
      job: { id, waiting: "lab/Laptop's access was revoked" },
      next: expect.stringContaining("agent replace lab/Laptop"),
    },
  ]);
  const invitation = await client.replaceAccess("laptop", {});
  expect(await client.report()).toMatchObject({ needsYou: [{ job: { id, waiting } }], underWay: [] });
  await new WireAgent(firefly, invitation).claim();
  expect(await client.report()).toMatchObject({ needsYou: [], underWay: [{ id }] });
});

test("a failed job no longer needs the user once it is dismissed, or a job with its name is added in the same directory", async () => {
  const { firefly, work } = await startProject();
  await work("true", { name: "typo", check: "tset" });
  await work("false", { name: "elsewhere" });
  await work("true", { name: "typo", check: "true" });
  await firefly.waitUntilSettled((await firefly.client.submit({ prompt: "true", name: "elsewhere" })).id);

  const { needsYou } = await firefly.client.report();

  expect(needsYou.map(({ job }) => job.name)).toEqual(["elsewhere"]);
  await firefly.json(["dismiss", needsYou[0].job.id]);
  expect(await firefly.client.report()).toMatchObject({ needsYou: [], underWay: [] });
});

test("jobs after a failed job need the user, and keep it listed even if it is replaced or old", async () => {
  const { firefly, work } = await startProject();
  const { client } = firefly;
  const first = await work("true", { name: "first", check: "tset" });
  const second = await client.submit({ prompt: "true", after: "first" });
  const third = await client.submit({ prompt: "true", after: second.id });
  await work("true", { name: "first" });
  const advicePattern = new RegExp(
    `firefly show ${first.id.slice(-12)}.*firefly cancel ${second.id.slice(-12)}`,
  );

  for (const query of [{}, { since: "2999-01-01T00:00:00Z" }]) {
    const { needsYou, underWay } = await client.report(query);
    expect(needsYou.map(({ job }) => job.id)).toEqual([first.id, second.id, third.id]);
    expect(needsYou[1].next).toMatch(advicePattern);
    expect(underWay).toEqual([]);
  }
  expect((await firefly.run(["show", second.id])).stdout).toMatch(advicePattern);

  await client.control(second.id, "pause");
  const { needsYou } = await client.report({ since: "2999-01-01T00:00:00Z" });
  expect(needsYou.map(({ job }) => job.id)).toContain(first.id);
});

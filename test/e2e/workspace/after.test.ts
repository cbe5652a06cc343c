import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { SHELL } from "../../harness";
import { startProject as start } from "../../harness/project";

describe("--after", () => {
  test("passes the workspace and the result to the next job, and keeps each job's diff separate", async () => {
    const { firefly, add, finish, listChangedPaths } = await start();
    firefly.configure({
      ...SHELL,
      profiles: { ...SHELL.profiles, tee: { provider: "command", command: ["tee", "prompt-copy"] } },
    });
    const first = await add("echo > a; echo The answer", "--name", "first");

    const second = await finish("Continue", "--after", "first", "--profile", "tee");

    expect(second).toMatchObject({ cwd: first.cwd, after: [first.id] });
    expect(second.result).toMatch(/^Continue\n\n.*first.*\nThe answer\n$/);
    expect([await listChangedPaths(first), await listChangedPaths(second)]).toEqual([["a"], ["prompt-copy"]]);
    expect((await firefly.json(["diff", second.id, "--branch"])).files).toHaveLength(2);
  });

  test("reports a failed dependency in ls, and runs the job once the dependency succeeds", async () => {
    const { firefly, add, finish } = await start();
    const first = await finish("test -f ready", "--name", "first");
    const second = await add("exit 0", "--after", "first");
    expect((await firefly.run(["ls"])).stdout).toContain("its dependency first failed");

    writeFileSync(join(first.cwd, "ready"), "");
    await firefly.json(["retry", "first"]);

    expect((await firefly.waitUntilSettled(second.id)).state).toBe("succeeded");
  });

  test("warns that a separate worktree lacks the earlier job's work", async () => {
    const { firefly, work } = await start();
    const { id } = await work("true");
    const { stderr } = await firefly.run(["add", "true", "--after", id, "--worktree"]);
    expect(stderr).toContain("does not include the work of the job's dependency");
  });

  test("refuses an unknown job", async () => {
    const { firefly } = await start();
    expect((await firefly.run(["add", "true", "--after", "nobody"])).stderr).toContain('"nobody"');
  });
});

test("replacing a setup replaces the failed one, even if the job only inherited it", async () => {
  const { firefly, work } = await start();
  const flagPath = join(firefly.work, "..", "flag");
  const first = await work("echo > a", { setup: `test ! -f ${flagPath}` });
  await firefly.json(["clean"]);
  writeFileSync(flagPath, "");
  const dependentJob = await work("cat made; exit", { after: first.id });
  expect(dependentJob.error.code).toBe("setup_failed");

  await firefly.client.resume(dependentJob.id, { setup: "echo anew > made" });

  expect(await firefly.waitUntilSettled(dependentJob.id)).toMatchObject({
    state: "succeeded",
    result: "anew\n",
    setup: null,
  });
});

test("replacing the setup of one workflow step replaces it on all steps", async () => {
  const { firefly, repository } = await start();
  const steps = { one: { prompt: "true" }, two: { prompt: "true" } };
  await firefly.client.addWorkflow(JSON.stringify({ name: "pair", setup: "false", worktree: true, steps }));
  await firefly.client.startRun({ workflow: "pair", cwd: repository.path });
  await Promise.all(["pair/one", "pair/two"].map((step) => firefly.waitUntilSettled(step)));

  await firefly.client.resume("pair/one", { setup: "true" });

  expect(await firefly.client.get("pair/two")).toMatchObject({ setup: "true" });
});

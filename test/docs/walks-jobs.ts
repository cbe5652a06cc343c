import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { script } from "../harness";
import { appendScript, type Walkthroughs } from "./example-runner";

const createTouchStep = (file: string) => ({ sh: `touch ${file}` });

/** Walkthroughs of the pages about submitting and reviewing jobs. */
export const JOB_WALKTHROUGHS: Walkthroughs = {
  async "README.md"(runner) {
    const output = await runner.runBlock("firefly doctor", {
      ...appendScript("fix the failing test", { sh: "npm test" }, { say: "It passes now." }),
      ...appendScript("mention the new flag too", createTouchStep("CHANGELOG.md")),
    });

    expect(output).toContain("It passes now.");
    expect(output).toContain("merge --no-overwrite-ignore firefly/log");
    expect((await runner.firefly.client.list({ state: "queued" })).jobs).toHaveLength(1);
  },

  async "docs/getting-started.md"(runner) {
    expect(await runner.runBlock("firefly doctor")).toContain("on your plan");
    expect(await runner.runBlock("firefly run")).toBe("done\n");
    await runner.runBlock("firefly add", appendScript("add a --verbose flag", createTouchStep("verbose.js")));
    await runner.expectAllSucceeded();

    const output = await runner.runBlock(
      "firefly report",
      appendScript("document the flag too", createTouchStep("flag.md")),
    );

    expect(output).toContain("Removed 1 worktree");
    expect(runner.app.git(["ls-files"]).split("\n")).toEqual(
      expect.arrayContaining(["verbose.js", "flag.md"]),
    );
  },

  async "docs/projects.md"(runner) {
    await runner.runBlock(
      "firefly add",
      appendScript("fix the flaky login test", createTouchStep("login.js")),
    );
    await runner.expectAllSucceeded();
    await runner.runBlock("firefly report");
    expect(runner.app.git(["status", "--porcelain"])).toBe("?? login.js");
    expect(await runner.runBlock("firefly clean --dry-run")).toContain("Would remove 0 worktrees");

    const { firefly } = runner;
    for (const name of ["upgrade", "deploy"]) {
      await firefly.client.submit({ name, prompt: script({ sh: `sh -c 'touch ~/${name}'` }) });
      await firefly.waitUntil(name, async ({ id }) =>
        (await firefly.client.approvals()).approvals.some(({ jobId }) => jobId === id),
      );
    }
    await runner.runBlock("firefly approvals");
    await runner.expectAllSucceeded();
    expect(["upgrade", "deploy"].filter((name) => existsSync(join(runner.home, name)))).toEqual(["upgrade"]);
  },

  async "docs/workflows.md"(runner) {
    const { firefly } = runner;
    runner.app.commit({ "fix-and-review.yaml": runner.takeBlock("steps:") });
    await runner.runBlock("workflow add", appendScript("login fails", createTouchStep("login.js")));
    await firefly.waitUntil("fix-and-review/polish", ({ reason }) => reason === "approval");
    const [run] = (await firefly.client.runs()).runs;

    expect(await runner.runBlock("firefly approve", { RUN: run?.id ?? "" })).toContain(
      "Act on this review: done",
    );

    expect(runner.app.git(["status", "--porcelain"])).toBe("?? login.js");
  },

  async "docs/library.md"(runner) {
    expect(await runner.type(runner.saveProgram("openQueue"))).toBe("HELLO\n");
  },

  async "docs/http-api.md"(runner) {
    await runner.firefly.serve();

    const output = await runner.runBlock("curl", { "http://127.0.0.1:8766": runner.firefly.address.url });

    expect(output).toMatch(/"state":"succeeded".*"result":"done"/);
  },
};

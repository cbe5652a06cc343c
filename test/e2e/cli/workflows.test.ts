import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ProbeProcess, Repository, SHELL, script, startFirefly } from "../../harness";
import { REPOSITORY } from "../../harness/install";

const getExamplePath = (name) => join(REPOSITORY, "examples", `${name}.yaml`);
const getStepStates = ({ steps }) => Object.fromEntries(steps.map(({ name, state }) => [name, state]));
const waitForRun = (firefly, { id }) => firefly.client.run(id, { wait: 60 });
const getLastPrompt = (firefly) => firefly.api.requests.at(-1).userTexts.at(-1);

/**
 * Starts a service and creates a repository, with a stub `npm` that fetches nothing. `npm test` passes once a file
 * named `fixed` exists.
 */
async function startNpmProject() {
  const firefly = await startFirefly();
  const npm = '#!/bin/sh\nif [ "$1" = test ]; then test -f fixed; else touch installed; fi\n';
  writeFileSync(join(firefly.sandbox.bin, "npm"), npm, { mode: 0o755 });
  return { firefly, repository: new Repository(firefly, { ".gitignore": "installed\n" }) };
}

describe("the examples, with the real CLIs", () => {
  test("fix-and-review: Claude fixes, Codex reviews, the last step waits for approval, and the patch applies", async () => {
    const { firefly, repository } = await startNpmProject();
    const polish = script({ write: ["polished", "yes\n"] }, { say: "Polished." });
    const review = script({ sh: "cat fixed; ls" }, { say: `Polish it. ${polish}` });
    const issue = script({ write: ["fixed", "the fix\n"] }, { say: `Fixed. ${review}` });
    await firefly.json(["workflow", "add", getExamplePath("fix-and-review")]);

    const runResult = await firefly.run([
      "workflow",
      "run",
      "fix-and-review",
      `--input=issue=${issue}`,
      "--wait",
      "--json",
    ]);

    const run = JSON.parse(runResult.stdout);
    expect(runResult.exitCode).toBe(3);
    expect(getStepStates(run)).toEqual({ fix: "succeeded", review: "succeeded", polish: "paused" });
    expect(firefly.api.requests.map(({ provider }) => provider)).toEqual([
      "claude",
      "claude",
      "codex",
      "codex",
    ]);
    expect(firefly.api.requests.at(-1).text).toMatch(/the fix.*installed/);
    const { approvals } = await firefly.client.approvals();
    expect(approvals).toMatchObject([{ input: { prompt: `Act on this review: Polish it. ${polish}` } }]);

    await firefly.json(["approve", approvals[0].id]);

    expect((await waitForRun(firefly, run)).state).toBe("succeeded");
    await repository.apply(["workflow", "diff", run.id]);
    expect([repository.read("fixed"), repository.read("polished")]).toEqual(["the fix\n", "yes\n"]);
  });

  test("second-opinion gives both answers to the last step, whose result is JSON", async () => {
    const { firefly } = await startNpmProject();
    const finalResult = JSON.stringify({ answer: "Safe.", disagreements: [] });
    const question = script({ say: "It is safe." }, { say: "It is not." }, { say: finalResult });

    const run = await firefly.json([
      "workflow",
      "run",
      getExamplePath("second-opinion"),
      `--input=question=${question}`,
      "--wait",
    ]);

    expect((await firefly.client.get(run.steps[2].jobId)).result).toBe(finalResult);
    expect(getLastPrompt(firefly)).toMatch(/first said: It is safe.*second said: It is not/s);
  });

  test("upgrade-dependency installs without approval, and continues until the tests pass", async () => {
    const { firefly } = await startNpmProject();
    const name = script(
      { sh: "npm install zod", escalate: true },
      {},
      { write: ["fixed", ""] },
      { say: "Notes." },
    );

    const run = await firefly.json([
      "workflow",
      "run",
      getExamplePath("upgrade-dependency"),
      `--input=package=${name}`,
      "--wait",
    ]);

    expect(getStepStates(run)).toEqual({ upgrade: "succeeded", describe: "succeeded" });
    expect(firefly.api.requests[0].text).toContain("to latest.");
    expect(getLastPrompt(firefly)).toContain("whoever did it: Notes.");
  });
});

describe("a run", () => {
  const createChainSource = (first, second) =>
    JSON.stringify({ name: "chain", steps: { first, second: { needs: ["first"], ...second } } });
  const startChain = (firefly, ...steps) =>
    firefly.client.startRun({ source: createChainSource(...steps), cwd: firefly.work });

  test("keeps its template through an edit, and reruns nothing after a SIGKILL between steps", async () => {
    const firefly = await startFirefly({ defaultProfile: "claude" });
    await firefly.client.addWorkflow(
      createChainSource({ prompt: "FIRST" }, { prompt: "AS IT WAS", approval: true }),
    );
    const run = await waitForRun(firefly, await firefly.client.startRun({ workflow: "chain" }));
    await firefly.client.addWorkflow(createChainSource({ prompt: "FIRST" }, { prompt: "EDITED" }));
    await firefly.client.dispatch("pause");
    await firefly.client.approve(run.steps[1].jobId);

    await firefly.crash();
    await firefly.serve();
    await firefly.client.dispatch("resume");

    expect((await waitForRun(firefly, run)).state).toBe("succeeded");
    expect(firefly.api.requests.map(({ userTexts }) => userTexts.at(-1))).toEqual(["FIRST", "AS IT WAS"]);
  });

  test("continues automatically after a limit, but not when the operator paused it", async () => {
    const firefly = await startFirefly();
    const startLimitedRun = (profile) =>
      firefly.client.startRun({
        source: createChainSource({ profile, prompt: script({ quota: 1 }) }, { profile, prompt: "Go" }),
      });
    const pausedRun = await startLimitedRun("claude");
    await firefly.waitUntilSettled(pausedRun.steps[0].jobId);
    await firefly.client.controlRun(pausedRun.id, "pause");
    const unpausedRun = await startLimitedRun("codex");

    expect((await waitForRun(firefly, unpausedRun)).state).toBe("succeeded");

    expect((await firefly.client.status()).gates).toEqual([]);
    expect(getStepStates(await firefly.client.run(pausedRun.id))).toEqual({
      first: "paused",
      second: "queued",
    });
    await firefly.json(["workflow", "resume", pausedRun.id]);
    expect((await waitForRun(firefly, pausedRun)).state).toBe("succeeded");
  });

  test("is canceled with its running step, and continues from a retry of that step", async () => {
    const firefly = await startFirefly(SHELL);
    const probe = new ProbeProcess(firefly.work);
    const first = { prompt: `test -f again || { touch again; ${probe.command}; }` };
    const run = await startChain(firefly, first, { prompt: "true" });
    await probe.started;

    await firefly.json(["workflow", "cancel", run.id.slice(-12)]);
    await probe.exited;
    expect(getStepStates(await waitForRun(firefly, run))).toEqual({ first: "canceled", second: "canceled" });

    await firefly.json(["workflow", "retry", run.id, "first"]);
    expect((await waitForRun(firefly, run)).state).toBe("succeeded");
  });

  test("that failed shows the step and the next command", async () => {
    const firefly = await startFirefly(SHELL);
    const run = await waitForRun(firefly, await startChain(firefly, { prompt: "false" }, { prompt: "true" }));

    expect((await firefly.run(["workflow", "show", run.id])).stdout).toMatch(
      /failed, 0 of 2 steps.*its dependency chain\/first failed.*first: .*firefly retry/s,
    );
    expect((await firefly.run(["workflow", "ls"])).stdout).toMatch(/failed +0\/2/);
  });
});

describe("a workflow's file", () => {
  test("with a byte order mark, CRLF, blank lines and accents in its path reads like a clean one", async () => {
    const firefly = await startFirefly();
    const text = readFileSync(getExamplePath("second-opinion"), "utf8");
    const saved = join(firefly.sandbox.createDirectory("mes tâches"), "opinión.YML");
    writeFileSync(saved, `\ufeff\n\n${text}\n\n`.replaceAll("\n", "\r\n"));

    const clean = await firefly.json(["workflow", "add", getExamplePath("second-opinion")]);

    expect((await firefly.json(["workflow", "add", saved])).steps).toEqual(clean.steps);
  });

  test.each([
    ["a cycle", "a: { prompt: x, needs: [a] }", /bad\.yaml, line 3: .*cycle/],
    ["an unknown profile", "a: { prompt: x, profile: nobody }", /no profile "nobody"/],
    ["a chained prefix", 'a: { prompt: x, allow: ["a && b"] }', /one simple command/],
  ])("with %s is refused when it is added", async (_, step, message) => {
    const firefly = await startFirefly();
    writeFileSync(join(firefly.work, "bad.yaml"), `name: bad\nsteps:\n  ${step}\n`);

    expect((await firefly.run(["workflow", "add", "bad.yaml"])).stderr).toMatch(message);
    expect((await firefly.client.workflows()).workflows).toEqual([]);
  });
});

test("an application runs the owner's workflows, cannot define its own commands, and lists only its runs", async () => {
  const firefly = await startFirefly(SHELL);
  const source = "name: checked\nsteps:\n  a: { prompt: 'true', check: 'true' }";
  await firefly.client.addWorkflow(source);
  const ownerRun = await firefly.client.startRun({ workflow: "checked" });
  const app = firefly.createClient(
    (await firefly.client.createToken({ name: "app", scopes: ["workflows"] })).token,
  );

  const appRun = await app.startRun({ workflow: "checked" });

  expect((await app.run(appRun.id, { wait: 60 })).state).toBe("succeeded");
  expect((await app.runs()).runs.map(({ id }) => id)).toEqual([appRun.id]);
  await expect(app.run(ownerRun.id)).rejects.toMatchObject({ code: "NOT_FOUND" });
  await expect(app.addWorkflow(source)).rejects.toMatchObject({ code: "FORBIDDEN" });
  await expect(app.startRun({ source })).rejects.toMatchObject({ code: "FORBIDDEN" });
  await expect(app.startRun({ workflow: "checked", cwd: firefly.work })).rejects.toMatchObject({
    code: "FORBIDDEN",
  });
});

test("a step's unknown profile or invalid allow is refused, with the step's name in the error", async () => {
  const { client } = await startFirefly(SHELL);

  for (const invalidOptions of [{ profile: "nobody" }, { allow: ["a; b"] }]) {
    const steps = { good: { prompt: "x" }, bad: { prompt: "x", ...invalidOptions } };
    await expect(client.addWorkflow(JSON.stringify({ name: "w", steps }))).rejects.toThrow("step bad: ");
  }
});

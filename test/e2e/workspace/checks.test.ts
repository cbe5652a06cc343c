import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ProbeProcess, REAL_CLIS, SHELL, script, startFirefly } from "../../harness";

const SCHEMA = { type: "object", properties: { count: { type: "integer" } }, required: ["count"] };

async function runJob(firefly, request) {
  return firefly.waitUntilSettled((await firefly.client.submit({ cwd: firefly.work, ...request })).id);
}

const readLines = (firefly, name) => readFileSync(join(firefly.work, name), "utf8").trim().split("\n");

test("the setup runs once before the first prompt, and the check after each turn", async () => {
  const firefly = await startFirefly(SHELL);
  const createLogCommand = (word) => `echo ${word} >> log`;

  const job = await runJob(firefly, {
    prompt: createLogCommand("one"),
    setup: createLogCommand("setup"),
    check: createLogCommand("check"),
  });
  await firefly.json(["reply", job.id, createLogCommand("two"), "--wait"]);

  expect(readLines(firefly, "log")).toEqual(["setup", "one", "check", "two", "check"]);
});

test("a failed setup fails the job before its prompt is sent", async () => {
  const firefly = await startFirefly(SHELL);

  const { exitCode, stderr } = await firefly.run(["run", "touch ran", "--setup", "echo No lockfile; exit 7"]);

  expect(exitCode).toBe(1);
  expect(stderr).toMatch(/No lockfile.*exited with code 7/s);
  expect(existsSync(join(firefly.work, "ran"))).toBe(false);
});

test("a failed check fails the job with its output in the audit, and a resume runs just the check", async () => {
  const firefly = await startFirefly(SHELL);
  const check = "echo 3 tests fail >&2; test -f fixed";
  const job = await runJob(firefly, { prompt: "echo turn >> log; echo Done", check });
  expect(job).toMatchObject({ state: "failed", error: { code: "check_failed" } });
  expect(await firefly.audit(job.id)).toContainEqual(
    expect.objectContaining({ type: "check", passed: false, exitCode: 1, output: "3 tests fail\n" }),
  );

  writeFileSync(join(firefly.work, "fixed"), "");
  await firefly.client.control(job.id, "resume");

  expect(await firefly.waitUntilSettled(job.id)).toMatchObject({ state: "succeeded", result: "Done\n" });
  expect(readLines(firefly, "log")).toEqual(["turn"]);
});

test("a resume replaces a mistyped setup or check, and repeats nothing else", async () => {
  const firefly = await startFirefly(SHELL);
  const { id } = await runJob(firefly, { prompt: "echo turn >> log", setup: "stup", check: "tset" });

  for (const step of ["setup", "check"]) {
    expect((await firefly.run(["wait", id])).stderr).toContain(
      `firefly resume ${id.slice(-12)} --${step} CMD`,
    );
    await firefly.json(["resume", id, `--${step}`, `echo ${step} >> log`]);
  }

  expect(await firefly.waitUntilSettled(id)).toMatchObject({
    state: "succeeded",
    check: "echo check >> log",
  });
  expect(readLines(firefly, "log")).toEqual(["setup", "turn", "check"]);
  expect(await firefly.audit(id)).toContainEqual(
    expect.objectContaining({ control: "resume", by: "owner", check: "echo check >> log" }),
  );
});

test("a follow-up to a failed check is reported as stored, and a resume sends it", async () => {
  const firefly = await startFirefly(SHELL);
  const { id } = await runJob(firefly, { prompt: "true", check: "test -e fixed" });

  const { exitCode, stdout, stderr } = await firefly.run(["reply", id, "touch fixed", "--wait"]);

  expect({ exitCode, stdout }).toEqual({ exitCode: 3, stdout: "" });
  expect(stderr).toMatch(/is stored.*Send the follow-up with a resume: firefly resume/s);
  expect(stderr).not.toContain("firefly reply");
  await firefly.client.resume(id);
  expect(await firefly.waitUntilSettled(id)).toMatchObject({ state: "succeeded", heldMessages: 0 });
});

test("a pause ends a running check, which does not count as passed", async () => {
  const firefly = await startFirefly(SHELL);
  const probe = new ProbeProcess(firefly.work);
  const check = `test -f again && exit 1; touch again; trap 'exit 0' TERM; ${probe.command}`;
  const { id } = await firefly.client.submit({ prompt: "true", cwd: firefly.work, check });
  await probe.started;

  await firefly.client.control(id, "pause");
  await Promise.all([firefly.waitUntilSettled(id), probe.exited]);
  await firefly.client.control(id, "resume");

  expect((await firefly.waitUntilSettled(id)).error).toMatchObject({ code: "check_failed" });
});

test("a check gets the submitter's PATH and none of the service's secrets, and excessive output is truncated", async () => {
  const firefly = await startFirefly(SHELL, { env: { SOME_SECRET: "hidden" } });
  const path = `${firefly.sandbox.createDirectory("tools")}:${firefly.sandbox.env.PATH}`;

  const job = await runJob(firefly, { prompt: "true", path, check: "yes | head -c 50000000; env" });

  const { output } = (await firefly.audit(job.id)).find(({ type }) => type === "check");
  expect(output).toMatch(/^\[Truncated by Firefly/);
  expect(output).toContain(`PATH=${path}`);
  expect(output).not.toContain("hidden");
});

describe.each(REAL_CLIS)("%s", (profile) => {
  test("a failed check is sent back to the same session, up to `checkRetries` times", async () => {
    const firefly = await startFirefly();
    const check = "echo It lacks b; test -f b";
    const steps = [{ say: "one" }, { say: "two" }, { write: ["b", "x"] }, { say: "three" }];

    const failedJob = await runJob(firefly, { profile, prompt: script(...steps), check, checkRetries: 1 });
    const succeededJob = await runJob(firefly, { profile, prompt: script(...steps), check, checkRetries: 2 });

    expect(failedJob).toMatchObject({ state: "failed", error: { code: "check_failed" }, attemptCount: 2 });
    expect(succeededJob).toMatchObject({ state: "succeeded", result: "three", attemptCount: 3 });
    const { attempts } = await firefly.client.attempts(succeededJob.id);
    expect(new Set(attempts.map(({ sessionId }) => sessionId)).size).toBe(1);
    const feedbackTexts = firefly.api.requests.at(-1).userTexts.filter((text) => text.includes("It lacks b"));
    expect(feedbackTexts).toHaveLength(2);
  });

  test("a result must match its schema, and a resume asks the session to correct it", async () => {
    const firefly = await startFirefly();
    const prompt = script({ say: '{"count": "many"}' }, { say: '```json\n{"count": 3}\n```' });

    const job = await runJob(firefly, { profile, prompt, outputSchema: SCHEMA });
    await firefly.client.control(job.id, "resume");

    expect(job.error).toEqual({ code: "invalid_output", message: expect.stringContaining("/count") });
    expect(firefly.api.requests[0].text).toContain("JSON Schema");
    expect(await firefly.waitUntilSettled(job.id)).toMatchObject({
      state: "succeeded",
      result: '{"count": 3}',
    });
  });
});

test.each([
  ["is not JSON", "{type: object}", "not valid JSON"],
  ["is not a schema", '{"type": "thing"}', "--schema"],
  ["refers to another document", '{"$ref": "https://example.test/a.json"}', "--schema"],
])("a schema that %s is refused at submission", async (_, text, cause) => {
  const firefly = await startFirefly(SHELL);
  writeFileSync(join(firefly.work, "schema.json"), text);

  const { exitCode, stderr } = await firefly.run(["add", "true", "--schema", "schema.json"]);

  expect({ exitCode, stderr }).toEqual({ exitCode: 1, stderr: expect.stringContaining(cause) });
});

test("a schema file with a byte order mark and CRLF works like a clean one", async () => {
  const firefly = await startFirefly(SHELL);
  const text = JSON.stringify(
    { $schema: "https://json-schema.org/draft/2020-12/schema", ...SCHEMA },
    null,
    2,
  );
  writeFileSync(join(firefly.work, "schéma.json"), `\ufeff${text.replaceAll("\n", "\r\n")}`);

  const job = await firefly.json(["run", `echo '{"count": 1}'`, "--schema", "schéma.json"]);

  expect(JSON.parse(job.result)).toEqual({ count: 1 });
});

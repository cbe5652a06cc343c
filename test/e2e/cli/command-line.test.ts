import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createFirefly, ProbeProcess, startFirefly } from "../../harness";

const CONFIG = {
  defaultProfile: "cat",
  profiles: { cat: { provider: "command", command: ["cat"] }, sh: { provider: "command", command: ["sh"] } },
};

const startWithConfig = () => startFirefly(CONFIG);

test("every command that --help lists has its own help, and none starts the service", async () => {
  const firefly = await createFirefly();
  const { stdout } = await firefly.run(["--help"]);
  const commands = stdout.split("Examples:")[0].match(/(?<=^ {2})(?!help)[a-z]+/gm);

  const helpResults = await Promise.all(commands.map((command) => firefly.run([command, "--help"])));

  expect(commands).toEqual(expect.arrayContaining(["run", "ls", "pause", "serve", "token"]));
  expect(helpResults).toMatchObject(
    commands.map((command) => ({
      exitCode: 0,
      stdout: expect.stringContaining(`Usage: firefly ${command}`),
    })),
  );
  expect(await firefly.run(["status", "--json"])).toMatchObject({ stdout: '{"running":false}\n' });
});

describe("a prompt arrives byte for byte", () => {
  const UNICODE = "é e\u0301 日本語 👩‍👩‍👧 \u202eabc \u2028 \ufeff $(id) `id` \\n\r\n\tend\n";

  test.each([
    ["that starts with a dash", ["--verbose is broken"]],
    ["that is a list", ["- one\n- two"]],
    ["that is an option's name, after --", ["--", "--help"]],
    ["with any Unicode", [UNICODE]],
  ])("%s", async (_, args) => {
    const firefly = await startWithConfig();

    expect(await firefly.json(["run", ...args])).toMatchObject({ prompt: args.at(-1), result: args.at(-1) });
  });

  test("of 500 KB from stdin, and so does its result in a pipe", async () => {
    const firefly = await startWithConfig();
    const input = `\0${UNICODE.repeat(Math.ceil(500_000 / Buffer.byteLength(UNICODE)))}`;

    const { stdout } = await firefly.run(["run", "-"], { input });

    expect(stdout === input).toBe(true);
  });

  test("from a file saved on Windows, without its byte order mark", async () => {
    const firefly = await startWithConfig();
    writeFileSync(join(firefly.work, "task.md"), "\ufeffone\r\ntwo\r\n");

    expect(await firefly.json(["run", "-f", "task.md"])).toMatchObject({ result: "one\r\ntwo\r\n" });
  });
});

describe("exit codes", () => {
  test("0 for success, with only the result on stdout", async () => {
    const firefly = await startWithConfig();

    const run = await firefly.run(["run", "-p", "sh", "echo answer; echo noise >&2"]);

    expect(run).toMatchObject({ exitCode: 0, stdout: "answer\n" });
  });

  test("1 for a job that fails, with its cause and the next command", async () => {
    const firefly = await startWithConfig();

    const { exitCode, stdout, stderr } = await firefly.run(["run", "-p", "sh", "echo broken >&2; exit 7"]);

    expect({ exitCode, stdout }).toEqual({ exitCode: 1, stdout: "" });
    expect(stderr).toMatch(/code 7: broken\n.*firefly retry \w{12}/);
  });

  test("1 for a wait that times out, which does not affect the job", async () => {
    const firefly = await startWithConfig();
    await firefly.client.dispatch("pause");
    const { id } = await firefly.client.submit({ prompt: "hello" });

    const run = await firefly.run(["wait", id, "--timeout", "1ms"]);

    expect(run).toMatchObject({
      exitCode: 1,
      stderr: expect.stringMatching(/dispatch is paused\n.*still queued/),
    });
  });

  test("1 when one of several jobs is refused, while the others are still controlled", async () => {
    const firefly = await startWithConfig();
    await firefly.client.dispatch("pause");
    const { id } = await firefly.client.submit({ prompt: "hello" });

    const { exitCode, stdout } = await firefly.run(["cancel", "typo", id, "--json"]);

    expect(exitCode).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject([{ code: "NOT_FOUND" }, { id, state: "canceled" }]);
  });

  test("2 for wrong usage, which is reported as JSON with --json", async () => {
    const firefly = await createFirefly();

    const { exitCode, stdout } = await firefly.run(["ls", "--sate", "paused", "--json"]);

    expect(exitCode).toBe(2);
    expect(JSON.parse(stdout)).toEqual({ code: "USAGE", message: expect.stringContaining("--state") });
  });

  test("2 for a workflow input that has no name, with a hint about --input", async () => {
    const firefly = await createFirefly();

    const run = await firefly.run(["workflow", "run", "fix", "login fails"]);

    expect(run).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("--input") });
  });

  test("3 after Ctrl-C on `run`, which pauses the job and ends its processes", async () => {
    const firefly = await startWithConfig();
    const probe = new ProbeProcess(firefly.work);
    const run = firefly.run(["run", "-p", "sh", "-n", "slow", probe.command]);
    await Promise.all([probe.started, new Promise((resolve) => run.stderr.once("data", resolve))]);

    run.kill("SIGINT");

    expect(await run).toMatchObject({ exitCode: 3, stderr: expect.stringContaining("firefly resume") });
    await probe.exited;
    expect(await firefly.client.get("slow")).toMatchObject({ state: "paused", reason: "operator" });
  });
});

test("--json prints one value for a command, and one per line for a stream", async () => {
  const firefly = await createFirefly(CONFIG);
  const { service } = await firefly.serve(["--json"]);
  const steps = [
    ["dispatch pause", { gates: [{ name: "dispatch" }] }],
    ["add one --name job", { state: "queued" }],
    ["pause job", { state: "paused" }],
    ["resume --all", { resumed: [expect.any(String)] }],
    ["cancel job", { state: "canceled" }],
    ["retry job", { state: "queued" }],
    ["dispatch resume", { gates: [] }],
    ["wait job", { result: "one" }],
    ["reply job two --wait", { result: "two" }],
    ["ls", { jobs: [{ name: "job" }], next: null }],
    ["status", { running: true }],
    ["panel", { url: firefly.address.url, tokenPath: join(firefly.dataDir, "owner.token") }],
    ["doctor", { ok: true }],
    ["token create ci --scope read", { token: expect.any(String) }],
    ["token revoke ci", { revokedAt: expect.any(String) }],
    ["token ls", { tokens: [{ name: "ci" }] }],
  ];
  const readJsonLines = async (command) =>
    (await firefly.run([command, "job", "--json"])).stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));

  for (const [line, value] of steps) expect(await firefly.json(line.split(" ")), line).toMatchObject(value);

  const audit = await firefly.audit("job");
  expect(await firefly.json(["show", "job"])).toEqual(await firefly.client.get("job"));
  expect(await readJsonLines("logs")).toEqual(audit);
  expect(await readJsonLines("audit")).toMatchObject([
    ...["job", "message", "message", "attempt", "attempt"].map((type) => ({ type })),
    ...audit,
  ]);
  expect(await firefly.json(["stop"])).toEqual({ stopped: true });
  expect(JSON.parse((await service).stdout)).toMatchObject({ managed: false });
});

test("`ls` aligns its columns, and shows why a job waits", async () => {
  const firefly = await startWithConfig();
  const probe = new ProbeProcess(firefly.work);
  await firefly.json(["add", "-p", "sh", "-n", "holder", probe.command]);
  await probe.started;
  await firefly.json(["add", "second"]);

  const [header, waiting, running] = (await firefly.run(["ls"])).stdout.split("\n");

  expect(waiting.slice(header.indexOf("STATE"))).toMatch(/^queued .* locked by holder/);
  expect(waiting.slice(header.indexOf("JOB"))).toMatch(/^second/);
  expect(running.slice(header.indexOf("JOB"))).toBe("holder");
});

test("a usage mistake is reported in the command line's terms, with the next command", async () => {
  const firefly = await startFirefly({ ...CONFIG, publicOrigin: "https://firefly.example.test" });
  await firefly.client.invite({ name: "laptop" });
  await firefly.waitUntilSettled(
    (await firefly.client.submit({ name: "bad", profile: "sh", prompt: "false" })).id,
  );
  writeFileSync(join(firefly.work, "w.yaml"), "name: w\ninputs: [issue]\nsteps: { a: { prompt: hi } }");
  const mistakes = {
    "merge bad": "Try: firefly show JOB",
    "add -f nope.md": "Cannot read nope.md: the file does not exist.",
    "add hi --at 2020-01-01": /^error: --at: .* in the past/,
    "reply bad again": /code 1; 1 follow-up held\n.*firefly resume/s,
    "send laptop hi": "Nothing is reading laptop's messages",
    "workflow add w.yaml": "firefly workflow run w --input issue=TEXT",
    "panel --phone": /^https:\/\/firefly.example.test\/#sign-in=/,
  };

  for (const [line, expectedOutput] of Object.entries(mistakes)) {
    const { stdout, stderr } = await firefly.run(line.split(" "));
    expect(stdout + stderr, line).toMatch(expectedOutput);
  }
});

test("an error names --worktree only if the command line has that flag", async () => {
  const firefly = await startWithConfig();
  execFileSync("git", ["init", "--quiet", firefly.work]);

  const withoutFlag = await firefly.run(["add", "hi"]);
  const withFlag = await firefly.run(["add", "hi", "--worktree"]);

  expect(withoutFlag.stderr).toMatch(/^error: worktree: .* has no commit.*--in-place/s);
  expect(withFlag.stderr).toMatch(/^error: --worktree: .* has no commit/s);
});

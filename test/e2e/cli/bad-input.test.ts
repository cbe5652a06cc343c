import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { LIMITS } from "@firefly/api";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { createFirefly } from "../../harness";
import { Firefly } from "../../harness/firefly";
import { requestJson } from "../../harness/http";

describe("a running service rejects, without storing anything,", () => {
  let firefly: Firefly;

  beforeAll(async () => {
    const absent = { provider: "command", command: ["no-such-program"] };
    firefly = await Firefly.create({ defaultProfile: "upper", profiles: { absent } });
    writeFileSync(join(firefly.work, "utf-16.txt"), "\ufeffhello", "utf16le");
    writeFileSync(join(firefly.work, "huge.txt"), "x".repeat(2 * LIMITS.promptBytes));
    await firefly.serve();
  });
  afterAll(() => firefly.dispose());

  async function expectNothingStored() {
    expect((await firefly.client.list()).jobs).toEqual([]);
    expect((await firefly.client.tokens()).tokens).toEqual([]);
  }

  test.each([
    [["run", ""], 2, "prompt is empty"],
    [["run", "-"], 2, "prompt is empty"],
    [["send", "ada", ""], 2, "message is empty"],
    [["run", "hi", "--timeout", "10"], 2, "90s, 10m"],
    [["run", "hi", "--cwd", ""], 2, "must not be empty"],
    [["run", "hi", "--scratch", "--cwd", "."], 2, "--scratch"],
    [["run", "hi", "--profile", "typo"], 1, /"typo".*claude, codex, upper/],
    [["run", "hi", "--profile", "absent"], 1, "no-such-program is not on the PATH"],
    [["run", "hi", "--cwd", "missing"], 1, "missing does not exist"],
    [["run", "hi", "--cwd", "huge.txt"], 1, "not a directory"],
    [["run", "hi", "--cwd", "../data"], 1, "data directory"],
    [["run", "hi", "--allow", "make && make test"], 1, "one simple command"],
    [["run", "--file", "missing.txt"], 1, "missing.txt"],
    [["run", "--file", "utf-16.txt"], 1, "Save it as UTF-8"],
    [["run", "--file", "huge.txt"], 1, "the maximum for a prompt, 1,048,576 bytes"],
    [["show", "typo"], 1, /"typo".*firefly ls/],
    [["pause", ""], 2, "must not be empty"],
    [["token", "create", "ci", "--scope", "read", "--dir", ""], 2, "must not be empty"],
    [["token", "create", "ci", "--scope", "read", "--dir", "missing"], 1, "missing does not exist"],
    [["token", "create", "ci", "--scope", "read", "--profile", "typo"], 1, '"typo"'],
  ])("the command %j", async (args, exitCode, cause) => {
    const run = await firefly.run(args);

    expect(run.stderr).toMatch(cause);
    expect({ exitCode: run.exitCode, stdout: run.stdout }).toEqual({ exitCode, stdout: "" });
    await expectNothingStored();
  });

  const createRawCall = (text, headers) => ({
    raw: text,
    headers: { "content-type": "application/json", ...headers },
  });

  test.each([
    ["no prompt", { body: {} }, 422, "prompt"],
    ["a blank prompt", { body: { prompt: " \n" } }, 422, "prompt: must not be empty"],
    [
      "a prompt over 1 MiB",
      { body: { prompt: "é".repeat(LIMITS.promptBytes / 2 + 1) } },
      422,
      "the maximum is 1,048,576",
    ],
    ["an unknown field", { body: { prompt: "hi", promt: "hi" } }, 422, '"promt"'],
    ["a relative directory", { body: { prompt: "hi", cwd: "." } }, 422, "cwd: must be an absolute path"],
    ["malformed JSON", createRawCall('{"prompt": '), 400, "not valid JSON"],
    ["bytes that are not UTF-8", createRawCall(Buffer.from('{"prompt": "é"}', "latin1")), 400, /utf-8/i],
    [
      "an oversized length",
      createRawCall("", { "content-length": `${LIMITS.bodyBytes + 1}` }),
      413,
      "the maximum of 8,388,608 bytes",
    ],
    [
      "an oversized body in chunks",
      createRawCall(" ".repeat(LIMITS.bodyBytes + 1), { "transfer-encoding": "chunked" }),
      413,
      "the maximum of 8,388,608 bytes",
    ],
  ])("a submission with %s", async (_, call, status, cause) => {
    const response = await requestJson(firefly, "POST /v1/bridge/jobs", call);

    expect(response).toMatchObject({ status, body: { message: expect.stringMatching(cause) } });
    await expectNothingStored();
  });

  test.each([
    ["jobs?state=done", "state"],
    ["jobs?limit=0", "limit"],
    ["jobs?cursor=abc", "cursor"],
    ["jobs?sate=queued", "sate"],
    ["jobs/any?wait=61", "wait"],
  ])("the query %s", async (path, field) => {
    const response = await requestJson(firefly, `GET /v1/bridge/${path}`);

    expect(response).toMatchObject({ status: 422, body: { message: expect.stringContaining(field) } });
  });
});

describe("the service does not start, and creates no database", () => {
  async function expectStartRefused(firefly) {
    const { exitCode, stderr } = await firefly.run(["run", "--profile", "upper", "hello"]);
    expect(exitCode).toBe(1);
    expect(existsSync(join(firefly.dataDir, "queue.sqlite"))).toBe(false);
    return stderr;
  }

  async function expectConfigRefused(text) {
    const firefly = await createFirefly();
    writeFileSync(join(firefly.dataDir, "config.json"), text);
    return expectStartRefused(firefly);
  }

  test.each([
    ['{"concurency": 2}', /config\.json: unknown key "concurency"/],
    ['{"profiles": {"claude": {"modle": "opus"}}}', 'unknown key "profiles.claude.modle"'],
    ['{"defaultProfile": "typo"}', "defaultProfile"],
    ['{\n  "port": 0,\n}\n', /config\.json.*line 3/],
  ])("with the config %j", async (text, cause) => {
    expect(await expectConfigRefused(text)).toMatch(cause);
  });

  test("with a malformed config, whose text is not quoted, since it can contain secrets", async () => {
    const stderr = await expectConfigRefused('{"profiles": {"claude": {"env": {"KEY": hunter2\n}}}}\n');

    expect(stderr).toContain("config.json");
    expect(stderr).not.toContain("hunter2");
  });

  test("on a port that is in use", async () => {
    const otherServer = createServer().listen(0, "127.0.0.1");
    onTestFinished(() => void otherServer.close());
    await once(otherServer, "listening");
    const { port } = otherServer.address();

    expect(await expectStartRefused(await createFirefly({ port }))).toContain(
      `port ${port}: the port is in use`,
    );
  });
});

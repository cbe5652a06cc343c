import { cpSync, globSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describeNextContact } from "@firefly/api";
import { expect, test } from "vitest";
import { createFirefly, Machine, startFirefly } from "../../harness";
import { CLIENT } from "../../harness/machine";

async function setUp(config) {
  const firefly = await startFirefly(config);
  const machine = new Machine(firefly);
  await machine.join("ada");
  return {
    firefly,
    machine,
    sendToAda: (text, overrides) => firefly.client.send("ada", { text, ...overrides }),
  };
}

async function parseFailure(run) {
  const { exitCode, stderr } = await run;
  return { exitCode, ...JSON.parse(stderr.trim().split("\n").at(-1)) };
}

const getStateDirectory = (machine) => join(machine.home, ".local/state/firefly-client");
const listFiles = (directory) =>
  readdirSync(directory, { recursive: true }).map((name) => join(directory, name));
const listKeyFiles = (machine) =>
  listFiles(getStateDirectory(machine)).filter((path) => path.endsWith("key.json"));

test("the invitation's command joins, the prompt's commands run, and the secrets stay private", async () => {
  const firefly = await startFirefly();
  const machine = new Machine(firefly);
  const { command, prompt, origin, agentId } = await firefly.client.invite({ name: "ada" });

  const joinResult = await machine.spawn(["sh", "-c", command]);

  expect(JSON.parse(joinResult.stdout)).toStrictEqual({ origin, agentId, name: "ada", generation: 1 });
  const config = readFileSync(join(machine.home, `firefly-default-ada-${agentId.slice(0, 8)}.json`), "utf8");
  expect(JSON.parse(config)).toStrictEqual({ origin, agentId });
  for (const path of [getStateDirectory(machine), ...listFiles(getStateDirectory(machine))])
    expect(statSync(path).mode & 0o777).toBe(statSync(path).isDirectory() ? 0o700 : 0o600);

  const { id } = await firefly.client.send("ada", { text: "hello" });
  const lines = prompt.match(/node firefly-client\.mjs (?!join|listen)\w+ \S+\.json( ID| NAME)?( "TEXT")?/g);
  expect(lines).toHaveLength(7);
  for (const line of lines) {
    const run = machine.spawn(["sh", "-c", line.replace(" ID", ` ${id}`).replace("NAME", "owner")]);
    expect(await run).toMatchObject({ exitCode: 0, stderr: "" });
  }
  expect(describeNextContact((await firefly.client.agent("ada")).contact, Date.now())).toBe(
    "After current work step",
  );
});

test("accept and reply acknowledge a message, and are idempotent", async () => {
  const { machine } = await setUp();
  await machine.join("bob");
  const pendingWait = machine.json(["wait", "ada", "60"]);
  const { id } = await machine.json(["send", "bob", "ada", "review this"]);
  expect(await pendingWait).toMatchObject({ messages: [{ id }] });

  for (const verb of ["accept", "accept", "reply", "reply"]) await machine.json([verb, "ada", id, verb]);

  expect(await parseFailure(machine.run(["reply", "ada", id, "other"]))).toMatchObject({
    exitCode: 1,
    message: expect.stringContaining("use send"),
  });
  expect(await parseFailure(machine.run(["reply", "bob", id, "mine"]))).toMatchObject({
    code: "OWN_MESSAGE",
  });
  expect(await machine.json(["inbox", "ada"])).toMatchObject({ messages: [] });
  expect((await machine.json(["inbox", "bob"])).messages).toMatchObject([
    { type: "receipt", body: "accept", in_reply_to: id, wake: false },
    { type: "result", body: "reply", in_reply_to: id, wake: true },
  ]);
  expect(await machine.json(["peers", "ada"])).toMatchObject({ peers: [{ name: "bob" }] });
});

test("any text can be sent, and its control characters are escaped in the output", async () => {
  const { machine } = await setUp();
  const send = (args, options) => machine.json(["send", "ada", "owner", ...args], options);
  for (const body of ["- a list", "--help", "--"]) expect(await send([body])).toMatchObject({ body });
  expect(await send(["--", "-x"])).toMatchObject({ body: "-x" });
  expect((await send(["a", "--key", "same-key"])).id).toBe((await send(["a", "--key", "same-key"])).id);

  const input = "red\u001b[31m \u009b31m \u007f \u202e\r\nnext";
  const { stdout } = await machine.run(["send", "ada", "owner", "-"], { input });

  expect(stdout).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(stdout).body).toBe(input);
});

test("--exec receives each waking message in sequence, and the listener acknowledges none", async () => {
  const { machine, sendToAda } = await setUp();
  await sendToAda("$(touch expanded)");
  await sendToAda("quiet", { type: "receipt" });
  await sendToAda("last");

  // mkdir fails if another run holds the lock directory. Each run exits with code 3, which must not stop the listener.
  const listener = machine.listen("ada", "--exec", "mkdir held && cat >> got && rmdir held && exit 3");
  await listener.waitUntil(() => listener.warnings.length === 2);

  expect(listener.warnings.map((line) => JSON.parse(line).exit_code)).toStrictEqual([3, 3]);
  const receivedLines = readFileSync(join(machine.home, "got"), "utf8").trim().split("\n");
  expect(receivedLines.map((line) => JSON.parse(line).body)).toStrictEqual(["$(touch expanded)", "last"]);
  expect((await machine.json(["inbox", "ada"])).messages).toHaveLength(3);
});

test("revocation stops each kind of listener, with the reason", async () => {
  const { firefly, machine } = await setUp();
  const revokeDuring = async (mode) => {
    await machine.join(mode);
    const listener = machine.listen(mode, mode, "1");
    await listener.waitUntil(() => listener.modes.length > 0);
    await firefly.client.revokeAgent(mode);
    expect(await parseFailure(listener.run)).toMatchObject({
      exitCode: 1,
      code: "UNAUTHORIZED",
      message: expect.stringMatching(/revoked.*new setup code/),
    });
  };
  await Promise.all(["websocket", "sse", "poll", "short"].map(revokeDuring));
});

test("a closed session stops a listener, and a copy of the keys cannot take over a session", async () => {
  const { firefly, machine } = await setUp();
  const copy = new Machine(firefly);
  cpSync(join(machine.home, "ada"), join(copy.home, "ada"));
  cpSync(getStateDirectory(machine), getStateDirectory(copy), { recursive: true });
  expect(await parseFailure(copy.run(["listen", "ada"]))).toMatchObject({
    exitCode: 1,
    code: "DEVICE_MISMATCH",
  });

  await machine.json(["close", "ada"]);
  const listener = machine.listen("ada");
  await listener.waitUntil(() => listener.modes.length > 0);
  await machine.json(["close", "ada"]);
  const conflict = {
    exitCode: 1,
    code: "SESSION_CONFLICT",
    message: expect.stringContaining("agent replace"),
  };
  expect(await parseFailure(listener.run)).toMatchObject(conflict);

  expect(await machine.json(["connect", "ada"])).toMatchObject({ generation: 3 });
  copy.env.FIREFLY_MACHINE_ID_FILE = machine.env.FIREFLY_MACHINE_ID_FILE;
  expect(await parseFailure(copy.run(["listen", "ada"]))).toMatchObject(conflict);
});

test("concurrent commands with no session share one new session", async () => {
  const { machine, sendToAda } = await setUp();
  await machine.json(["close", "ada"]);

  const listener = machine.listen("ada");
  const texts = ["1", "2", "3", "4", "5", "6", "7", "8"];
  const sent = await Promise.all(texts.map((text) => machine.json(["send", "ada", "owner", text])));

  expect(sent.map(({ sequence }) => sequence).sort()).toStrictEqual(texts);
  await sendToAda("shared");
  await listener.waitForMessage("shared");
});

test("Replace access keeps the old key until the new claim succeeds", async () => {
  const { firefly, machine, sendToAda } = await setUp();
  await sendToAda("kept");
  const oldKeys = listKeyFiles(machine);
  const supersededInvitation = await firefly.client.replaceAccess("ada");
  const { origin, code } = await firefly.client.replaceAccess("ada");

  expect(await parseFailure(machine.run(["join", "ada", origin, supersededInvitation.code]))).toMatchObject({
    exitCode: 1,
  });
  expect(listKeyFiles(machine)).toStrictEqual(oldKeys);
  await machine.json(["peers", "ada"]);

  await machine.json(["join", "ada", origin, code]);
  expect(listKeyFiles(machine)).toHaveLength(1);
  expect(listKeyFiles(machine)).not.toStrictEqual(oldKeys);
  expect(await machine.json(["inbox", "ada"])).toMatchObject({ messages: [{ body: "kept" }] });
});

test("without a machine id, only an unbound invitation works", async () => {
  const firefly = await startFirefly();
  const machine = new Machine(firefly);
  const { origin, code } = await firefly.client.invite({ name: "ada" });

  for (const id of ["0".repeat(32), "uninitialized"]) {
    writeFileSync(machine.env.FIREFLY_MACHINE_ID_FILE, id);
    expect(await parseFailure(machine.run(["join", "ada", origin, code]))).toMatchObject({
      exitCode: 1,
      code: "NO_MACHINE_ID",
      message: expect.stringContaining("--unbound"),
    });
  }
  await machine.join("bob", { unbound: true });
  expect(await machine.json(["send", "bob", "ada", "hi"])).toMatchObject({ sender_name: "bob" });
});

test("auto selects a mode that the service offers, and an explicit mode never falls back", async () => {
  const { machine } = await setUp({ transports: ["short_poll"] });
  expect(await parseFailure(machine.run(["listen", "ada", "sse"]))).toMatchObject({
    code: "MODE_UNAVAILABLE",
  });

  const listener = machine.listen("ada");
  await listener.waitUntil(() => listener.modes.length > 0);
  expect(listener.modes).toStrictEqual(["short_poll"]);
});

test("invalid local input is reported with its cause, and a CONFIG saved on Windows works", async () => {
  const { firefly, machine } = await setUp();
  const writeHomeFile = (name, content) => writeFileSync(join(machine.home, name), content);
  const { origin, code, agentId } = await firefly.client.invite({ name: "bob" });
  writeHomeFile("notes", "precious");
  writeHomeFile("stranger", JSON.stringify({ origin, agentId }));
  const cases = [
    [[], 2, "command is missing"],
    [["constructor"], 2, "no command"],
    [["send", "ada", "owner"], 2, "TEXT is missing"],
    [["send", "ada", "owner", "two", "words"], 2, "quotes"],
    [["send", "ada", "owner", " "], 2, "empty"],
    [["inbox", "ada", "--exec", "x"], 2, "takes no --exec"],
    [["inbox", "ada", "--loud"], 2, "--loud"],
    [["listen", "ada", "pigeon"], 2, "auto, websocket"],
    [["listen", "ada", "short", "61"], 2, "1 to 60"],
    [["ack", "ada", "../peers"], 2, "UUID"],
    [["join", "bob", `${origin}/api`, code], 2, "ORIGIN"],
    [["join", "bob", origin, code.slice(0, -1)], 2, "CODE"],
    [["join", "bob", "http://firefly.invalid", code], 1, "--insecure-http"],
    [["join", "notes", origin, code], 1, "new file"],
    [["join", "absent/bob", origin, code], 1, "new file"],
    [["inbox", "absent"], 1, "that join wrote"],
    [["inbox", "stranger"], 1, "contains no key"],
    [["send", "ada", "adda", "hi"], 1, "adda"],
    [["send", "ada", "owner", "-"], 1, "UTF-8", Uint8Array.of(0xff)],
    [["send", "ada", "owner", "-"], 1, "the maximum for a message, 65,536 bytes", "x".repeat(70_000)],
  ];

  const failures = await Promise.all(
    cases.map(([args, , , input]) => parseFailure(machine.run(args, { input }))),
  );

  expect(failures).toMatchObject(
    cases.map(([, exitCode, expectedText]) => ({ exitCode, message: expect.stringContaining(expectedText) })),
  );
  expect(readFileSync(join(machine.home, "notes"), "utf8")).toBe("precious");
  const windowsConfig = `\ufeff${readFileSync(join(machine.home, "ada"), "utf8").replaceAll("\n", "\r\n")}`;
  for (const encoding of ["utf8", "utf16le"]) {
    writeHomeFile("ada", Buffer.from(windowsConfig, encoding));
    await machine.json(["peers", "ada"]);
  }
  writeFileSync(listKeyFiles(machine)[0], "{");
  expect(await parseFailure(machine.run(["listen", "ada"]))).toMatchObject({
    exitCode: 1,
    code: "BAD_STATE",
  });
});

test("the single file runs as a command through a symlink, and acts only as a library when imported", async () => {
  const machine = new Machine(await createFirefly());
  symlinkSync(CLIENT, join(machine.home, "linked"));

  expect((await machine.spawn(["./linked", "--help"])).stdout).toContain("reply CONFIG ID TEXT");
  const script = `import("${CLIENT}").then((library) => console.log(Object.keys(library).join()))`;
  expect(await machine.spawn(["node", "-e", script])).toMatchObject({
    stdout: "Agent,ClientError,isFinal,join,listen\n",
    stderr: "",
  });
  expect(readFileSync(CLIENT, "utf8")).not.toMatch(/^(import|export) .*from ["'](?!node:)/m);
  const declarationPaths = globSync(join(dirname(CLIENT), "**/*.d.{ts,mts}"));
  expect(declarationPaths).toContain(CLIENT.replace(/mjs$/, "d.mts"));
  for (const path of declarationPaths)
    expect(readFileSync(path, "utf8")).not.toMatch(/^(import|export) .*from ["'](?!node:|\.)/m);
});

import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { assembleProgram } from "../../../apps/cli/src/program";
import { COMMANDS as CLIENT_COMMANDS } from "../../../packages/client/src/cli/commands";
import { Machine } from "../../harness";
import { Firefly } from "../../harness/firefly";
import { WireAgent } from "../../harness/wire-agent";

/**
 * The right-to-left override, which reverses the text after it. A name can contain it, but cannot contain a control
 * character.
 */
const RTL_OVERRIDE = "\u202e";
const ESCAPES = `${RTL_OVERRIDE}\x1b]0;title\x07\x1b[2J\x9b2J\r\b\x7f`;
const CONTROL_CHARACTER = /[^\P{Cc}\t\n]|\u202e/u;

/** Commands that print text from a model, a host or a peer. The order ensures that each has something to print. */
const TESTED_COMMANDS = [
  "ls",
  "show FAILED",
  "show FAILED --json",
  "wait FAILED",
  "wait ANSWERED",
  "logs FAILED",
  "logs FAILED --json",
  "audit FAILED",
  "diff ANSWERED",
  "report",
  "status",
  "approvals",
  "approve APPROVAL_1",
  "deny APPROVAL_2",
  "run ESCAPES",
  "run hello --cwd ESCAPES",
  "ls --state ESCAPES",
  "reply echoed ESCAPES --wait",
  "send parrot ESCAPES --wait",
  "messages parrot",
  "workflow show flow",
  "workflow run flow --cwd DIRECTORY --wait",
  "pause ASKING",
  "cancel ASKING",
  "dismiss FAILED",
  "resume FAILED",
  "retry STOPPED",
];

const EXEMPT_COMMANDS = {
  "prints only what the owner wrote, and Firefly's own words": [
    ...["add", "clean", "takeover", "dispatch pause", "dispatch resume", "workflow add", "workflow ls"],
    ...["agent invite", "agent add", "agent replace", "agent revoke", "agent ls"],
    ...["token create", "token ls", "token revoke", "token restore", "token rotate-owner"],
    ...["serve", "stop", "restart", "panel", "demo", "doctor", "work", "mcp install", "mcp uninstall"],
    ...["backup", "restore", "migrate", "archive"],
  ],
  "prints through the same code as `workflow run` or `diff`": [
    ...["workflow pause", "workflow resume", "workflow cancel", "workflow retry", "workflow diff"],
  ],
  "writes to another program": ["mcp", "reap", "demo-provider"],
};

const TESTED_CLIENT_COMMANDS = ["inbox", "wait", "checkpoint", "peers", "claim", "listen"];
/** These commands print only the agent's own input, or no text. */
const EXEMPT_CLIENT_COMMANDS = ["join", "connect", "close", "send", "ack", "accept", "reply", "finish"];

let firefly: Firefly;
let device: WireAgent;
const placeholders = {
  ESCAPES,
  FAILED: `failed${RTL_OVERRIDE}`,
  STOPPED: `stopped${RTL_OVERRIDE}`,
  ANSWERED: "answered",
  ASKING: `asking${RTL_OVERRIDE}`,
};

/** Submits a job, claims it as the device, and reports `observations` and the optional `ending`. */
async function reportDeviceJob(name, observations, ending) {
  await firefly.client.submit({ name, prompt: ESCAPES, on: "device", profile: randomUUID() });
  const { jobId, fence } = (await device.call("POST host/claim", { body: {} })).body.claim;
  const ticket = { jobId, fence };
  const responses = [await device.call("POST host/observe", { body: { ticket, batch: 1, observations } })];
  if (ending) responses.push(await device.call("POST host/finish", { body: { ticket, ending } }));
  for (const { body } of responses) expect(body).toMatchObject({ stop: null });
}

async function seedData() {
  const [text, tool, summary] = [ESCAPES, ESCAPES, ESCAPES];
  const call = { callId: "call", tool, summary, input: { [text]: text } };
  const commonObservations = [
    { type: "started", billing: text, version: text },
    { type: "session", id: RTL_OVERRIDE },
    { type: "limits", windows: [{ name: RTL_OVERRIDE, usedPercent: 1 }] },
    { type: "text", block: 1, text },
    { type: "tool_call", ...call, files: [text] },
    { type: "tool_result", callId: "call", outcome: "denied", output: text },
    { type: "check", command: text, passed: false, exitCode: 1, output: text },
    { type: "commit", commit: text, branch: text },
    { type: "cut", bytes: 1, start: text },
    { type: "stderr", text },
  ];
  const changes = {
    count: { files: 1, insertions: 1, deletions: 1 },
    files: [{ path: text, insertions: 1, deletions: 1 }],
    patch: text,
    tree: "a".repeat(40),
    uncaptured: [text],
  };
  const createApprovalRequest = (requestId) => ({
    type: "approval_request",
    requestId,
    fingerprint: requestId,
    ...call,
  });
  await reportDeviceJob(placeholders.FAILED, commonObservations, {
    type: "failed",
    code: "provider_error",
    message: text,
    changes,
  });
  await reportDeviceJob(placeholders.ANSWERED, commonObservations, {
    type: "succeeded",
    result: text,
    changes,
  });
  await reportDeviceJob(placeholders.STOPPED, [], { type: "failed", code: "stalled", message: text });
  await reportDeviceJob("signed-out", [], { type: "paused", reason: "login", message: text });
  await reportDeviceJob(placeholders.ASKING, [
    ...commonObservations,
    createApprovalRequest("one"),
    { ...createApprovalRequest("two"), command: text },
  ]);

  const { client } = firefly;
  [placeholders.APPROVAL_1, placeholders.APPROVAL_2] = (await client.get(placeholders.ASKING)).approvals;
  placeholders.DIRECTORY = firefly.sandbox.createDirectory(RTL_OVERRIDE);
  await client.submit({ name: "echoed", prompt: text });
  await client.addResident({ name: "parrot" });
  await client.addWorkflow(`name: flow # ${RTL_OVERRIDE}\nsteps: { one: { prompt: x } }`);
}

beforeAll(async () => {
  const cat = { provider: "command", command: ["cat"] };
  firefly = await Firefly.create({
    defaultProfile: "cat",
    profiles: { cat },
    leases: { device: "1h" },
  });
  await firefly.serve();
  device = await WireAgent.join(firefly, "device", { description: RTL_OVERRIDE });
  await seedData();
});
afterAll(() => firefly.dispose());

/**
 * Returns run options that simulate a terminal without colour or cursor control, on which Firefly writes no escape
 * sequences of its own.
 */
function createTerminalOptions() {
  const preload = join(firefly.work, "terminal.cjs");
  const terminal = "{ isTTY: true, hasColors: () => false }";
  writeFileSync(
    preload,
    `for (const stream of [process.stdout, process.stderr]) Object.assign(stream, ${terminal});`,
  );
  return { env: { NODE_OPTIONS: `--require "${preload}"`, TERM: "dumb" } };
}

function expectEscaped({ stdout, stderr }) {
  expect(stdout + stderr).not.toMatch(CONTROL_CHARACTER);
  expect(stdout + stderr).toContain("\\u202e");
}

function listCommandNames(parent) {
  return parent.commands.flatMap((command) => {
    const subcommandNames = listCommandNames(command).map((name) => `${command.name()} ${name}`);
    // A group that has its own options is also a command.
    return subcommandNames.length > 0 && command.options.length === 0
      ? subcommandNames
      : [command.name(), ...subcommandNames];
  });
}

test("every command is tested here, or is listed with a reason not to be", () => {
  const testedNames = TESTED_COMMANDS.map((line) => /^(workflow )?\S+/.exec(line)[0]);

  expect(new Set([...testedNames, ...Object.values(EXEMPT_COMMANDS).flat()])).toEqual(
    new Set(listCommandNames(assembleProgram().program)),
  );
  expect(new Set([...TESTED_CLIENT_COMMANDS, ...EXEMPT_CLIENT_COMMANDS])).toEqual(
    new Set(Object.keys(CLIENT_COMMANDS)),
  );
});

test.each(TESTED_COMMANDS)("firefly %s prints escape sequences only in escaped form", async (line) => {
  const args = line.split(" ").map((word) => placeholders[word] ?? word);

  expectEscaped(await firefly.run(args, createTerminalOptions()));
});

test("each command of the portable client prints escape sequences only in escaped form", async () => {
  const machine = new Machine(firefly);
  await machine.join("laptop");
  await firefly.client.submit({ prompt: ESCAPES, on: "laptop" });

  for (const command of TESTED_CLIENT_COMMANDS) {
    await device.send("laptop", ESCAPES);
    const listener = command === "listen" && machine.listen("laptop");
    if (listener) await listener.waitForMessage(ESCAPES).then(() => listener.stop());

    expectEscaped(await (listener ? listener.run : machine.run([command, "laptop"])));
  }
});

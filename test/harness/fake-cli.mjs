// A fake CLI that runs the faulty behaviour named by its first argument. With Claude Code's `--print` argument it
// implements a minimal stream-json protocol. Otherwise it acts as a plain command.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { text as readText } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

const RESULT_TEXT = "naïve 日本語";
const USAGE_LIMIT_TEXT = "Claude AI usage limit reached|4000000000. Your usage limit resets at 3am.";
const isClaude = process.argv.includes("--print");

const write = (data, stream = process.stdout) => new Promise((resolve) => stream.write(data, resolve));
const formatLine = (record) => `${JSON.stringify(record)}\n`;
const formatResult = (result = RESULT_TEXT) =>
  isClaude ? formatLine({ type: "result", is_error: false, num_turns: 1, result }) : result;
const formatMessage = (type, block) => formatLine({ type, message: { content: [block] } });
const hang = () => sleep(600_000);

async function writeMegabytes(megabytes, stream, fillValue = "x") {
  const megabyte = Buffer.alloc(1e6, fillValue);
  for (let sentCount = 0; sentCount < megabytes; sentCount++) await write(megabyte, stream);
}

async function writeResultAndLeaveChild(options) {
  await once(spawn("sleep", ["600"], options), "spawn");
  await write(formatResult());
}

async function writeLongLine(megabytes) {
  await write('{"type":"user","padding":"');
  await writeMegabytes(megabytes);
  await write(`"}\n${formatResult()}`);
}

const BEHAVIOURS = {
  "never-exits": () => write(formatResult()).then(hang),
  "grandchild-holds-stdout": () => writeResultAndLeaveChild({ stdio: "inherit" }),
  "child-in-own-session": () => writeResultAndLeaveChild({ stdio: "ignore", detached: true }),
  silent: hang,
  async "ignores-sigterm"() {
    process.on("SIGTERM", () => {});
    const event = { type: "content_block_delta", delta: { text: "deaf" } };
    await write(formatLine({ type: "stream_event", event }));
    await hang();
  },
  "no-result": () => {},
  "not-json": () => write(`Update available!\n{"type":\n[]\nnull\n\n${formatResult()}`),
  "70-mb-line": () => writeLongLine(70),
  "700-mb-line": () => writeLongLine(700),
  binary: () => writeMegabytes(70, process.stdout, 0),
  async "byte-by-byte"() {
    for (const byte of Buffer.from(formatResult())) await write(Buffer.of(byte)).then(() => sleep(2));
  },
  async "floods-stderr"() {
    await writeMegabytes(700, process.stderr);
    await write("last words", process.stderr);
    await write(formatResult());
  },
  async "limit-in-tool-result"() {
    await write(formatMessage("assistant", { type: "tool_use", id: "call", name: "Bash", input: {} }));
    const result = { type: "tool_result", tool_use_id: "call", content: USAGE_LIMIT_TEXT, is_error: true };
    await write(formatMessage("user", result) + formatResult());
  },
  "limit-in-answer": () => write(formatResult(USAGE_LIMIT_TEXT)),
};

async function waitForClaudePrompt() {
  for await (const inputLine of createInterface(process.stdin)) {
    const { type, request_id } = JSON.parse(inputLine);
    if (type === "user") break;
    const response = { account: { tokenSource: "claude.ai" }, claude_code_version: "99.0.0" };
    await write(formatLine({ type: "control_response", response: { request_id, response } }));
  }
  await write(formatLine({ type: "system", subtype: "init", session_id: "made-up-session" }));
}

const behaviour = process.argv[2];
if (behaviour !== "never-reads") {
  await (isClaude ? waitForClaudePrompt() : readText(process.stdin));
  await BEHAVIOURS[behaviour]();
}
process.exit(0);

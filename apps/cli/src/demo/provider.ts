import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { sep } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { writeFiles } from "./project";
import { type ScriptStep, selectScript } from "./scripts";

// The demo's provider. It implements enough of Claude Code's protocol for the real runner to drive it.

const WORD_DELAY_MS = 25;
const TOOL_DELAY_MS = 200;

/** The version is higher than any minimum that the runner could require. */
const HANDSHAKE = { account: { subscriptionType: "scripted demo" }, claude_code_version: "99.0.0" };

const decisions = new EventEmitter();

const sendRecord = (record: object) => process.stdout.write(`${JSON.stringify(record)}\n`);
const sendBlock = (type: "assistant" | "user", block: object) =>
  sendRecord({ type, message: { content: [block] } });

async function streamText(text: string): Promise<void> {
  for (const word of text.split(/(?<= )/)) {
    sendRecord({ type: "stream_event", event: { type: "content_block_delta", delta: { text: word } } });
    await sleep(WORD_DELAY_MS);
  }
  sendBlock("assistant", { type: "text", text });
}

async function useTool(
  name: string,
  input: object,
  needsApproval: boolean,
  effect: () => string,
): Promise<void> {
  const id = randomUUID();
  sendBlock("assistant", { type: "tool_use", id, name, input });
  if (needsApproval)
    sendRecord({
      type: "control_request",
      request_id: id,
      request: { subtype: "can_use_tool", tool_name: name, tool_use_id: id, input },
    });
  const [isAllowed] = needsApproval ? await once(decisions, id) : await sleep(TOOL_DELAY_MS, [true]);
  sendBlock("user", {
    type: "tool_result",
    tool_use_id: id,
    content: isAllowed ? effect() : "Denied.",
    is_error: !isAllowed,
  });
}

function reportLimit(utilization: number, resetSeconds: number): void {
  const resetsAt = Math.ceil(Date.now() / 1000) + resetSeconds;
  const status = utilization < 1 ? "allowed" : "rejected";
  sendRecord({
    type: "rate_limit_event",
    rate_limit_info: { status, rateLimitType: "five_hour", utilization, resetsAt },
  });
}

async function runScript(script: readonly ScriptStep[]): Promise<void> {
  sendRecord({ type: "system", subtype: "init", session_id: "scripted-session" });
  reportLimit(0.42, 3 * 3600);
  const resultRecord = {
    type: "result",
    num_turns: 1,
    usage: { input_tokens: 4200 * script.length, output_tokens: 310 * script.length },
  };
  let result = "";
  for (const step of script) {
    if ("limitSeconds" in step) {
      reportLimit(1, step.limitSeconds);
      return void sendRecord({ ...resultRecord, is_error: true, api_error: "usage_limit_reached" });
    }
    if ("command" in step)
      await useTool("Bash", { command: step.command }, Boolean(step.needsApproval), () => step.output);
    if ("write" in step) {
      await useTool("Write", { file_path: step.write, content: step.text }, false, () => {
        // A job that was submitted to one of the user's own directories must not modify it.
        if (!process.cwd().startsWith(`${process.env.FIREFLY_DEMO_ROOT}${sep}`))
          return "Skipped: this directory is not the demo's.";
        writeFiles(process.cwd(), { [step.write]: step.text });
        return `Wrote ${step.write}`;
      });
    }
    if ("say" in step) {
      await streamText(step.say);
      result = step.say;
    }
  }
  sendRecord({ ...resultRecord, is_error: false, result });
}

export async function runDemoProvider(): Promise<void> {
  let storedPrompt: string | undefined;
  for await (const line of createInterface(process.stdin)) {
    const { type, request_id, request, response, message, shouldQuery } = JSON.parse(line);
    if (request?.subtype === "interrupt") break;
    if (type === "control_request")
      sendRecord({ type: "control_response", response: { request_id, response: HANDSHAKE } });
    if (type === "control_response")
      decisions.emit(response.request_id, response.response?.behavior === "allow");
    if (type === "user" && shouldQuery === false) storedPrompt = message.content;
    else if (type === "user")
      void runScript(selectScript(storedPrompt ?? message.content, storedPrompt !== undefined));
  }
  process.exit(0);
}

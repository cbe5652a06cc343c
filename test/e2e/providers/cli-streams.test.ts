import { Ending, Observation } from "@firefly/api";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { claude } from "../../../packages/adapters/src/claude/adapter";
import { codex } from "../../../packages/adapters/src/codex/adapter";
import { Reporter } from "../../../packages/runner/src/reporter";
import { JsonLines } from "../../../packages/system/src/json-lines";

// Feeds each CLI's records to its adapter as bytes. Only the child process is mocked.

const limit = { status: "rejected", resetsAt: 1, rateLimitType: "five_hour", utilization: 1 };
const createMessage = (type, block) => ({ type, message: { content: [block] } });

const CLAUDE = {
  adapter: claude,
  isPrompt: ({ type }) => type === "user",
  createResponse: ({ type, request_id }) =>
    type === "control_request" && { type: "control_response", response: { subtype: "success", request_id } },
  createTurnRecords: (text) => [
    { type: "stream_event", event: { type: "content_block_delta", delta: { text } } },
    createMessage("user", { type: "tool_result", tool_use_id: "call", content: text, is_error: true }),
    createMessage("assistant", { type: "text", text }),
    { type: "result", subtype: "success", is_error: false, num_turns: 1, result: text },
  ],
  otherRecords: [
    { type: "system", subtype: "init", session_id: "session" },
    { type: "system", subtype: "status", compact_result: "failed" },
    createMessage("assistant", { type: "tool_use", id: "call", name: "Write", input: { file_path: "a" } }),
    createMessage("assistant", { type: "tool_use", id: "call", name: "Other", input: { any: 1 } }),
    { type: "control_request", request_id: "r", request: { subtype: "can_use_tool", input: { any: 1 } } },
    { type: "control_cancel_request", request_id: "r" },
    { type: "rate_limit_event", rate_limit_info: limit },
    { type: "result", is_error: true, num_turns: 1, result: "No.", api_error: "usage_limit_reached" },
    { type: "result", is_error: true, errors: ["No."], usage: { input_tokens: 1, output_tokens: 1 } },
  ],
};

const createNotification = (method, params) => ({ method, params: { threadId: "thread", ...params } });
const tokens = { inputTokens: 1, cachedInputTokens: 1, outputTokens: 1 };
const command = { type: "commandExecution", id: "call", status: "failed", command: "ls" };
const createFailedTurn = (codexErrorInfo) => ({
  turn: { status: "failed", error: { message: "No.", codexErrorInfo } },
});

const CODEX = {
  adapter: codex,
  isPrompt: ({ method }) => method === "turn/start",
  createResponse: ({ id, method }) =>
    id && method && { id, result: { config: {}, thread: { id: "thread" } } },
  createTurnRecords: (text) => [
    createNotification("item/agentMessage/delta", { delta: text }),
    createNotification("item/completed", { item: { ...command, aggregatedOutput: text } }),
    createNotification("item/completed", { item: { type: "agentMessage", text } }),
    createNotification("turn/completed", { turn: { status: "completed" } }),
  ],
  otherRecords: [
    createNotification("item/started", { item: command }),
    createNotification("item/started", {
      item: { type: "fileChange", id: "a", status: "", changes: [{ path: "/a" }] },
    }),
    createNotification("item/completed", {
      item: { type: "mcpToolCall", id: "call", tool: "a", arguments: {} },
    }),
    createNotification("thread/tokenUsage/updated", { tokenUsage: { total: tokens, last: tokens } }),
    createNotification("account/rateLimits/updated", {
      rateLimits: { primary: { usedPercent: 100, resetsAt: 1, windowDurationMins: 300 } },
    }),
    {
      id: 1,
      ...createNotification("item/commandExecution/requestApproval", { itemId: "call", command: "ls" }),
    },
    createNotification("turn/completed", createFailedTurn("usageLimitExceeded")),
    createNotification("turn/completed", createFailedTurn({ httpConnectionFailed: { httpStatusCode: 503 } })),
  ],
};

/** Simulates a CLI that prints `lines`, in chunks of `chunkBytes`, once it receives the prompt. */
async function simulateCli({ adapter, isPrompt, createResponse }, lines, chunkBytes) {
  const observations = [];
  const reports = new Reporter(async (_, batch) => void observations.push(...batch), expect.fail);
  let reader: JsonLines;
  const { promise: failure, reject: fail } = Promise.withResolvers();
  function printLine(text) {
    const bytes = Buffer.from(`${text}\n`);
    const size = Math.max(chunkBytes, bytes.length >> 6);
    for (let offset = 0; offset < bytes.length; offset += size)
      reader.push(bytes.subarray(offset, offset + size));
  }
  function receiveRecord(record) {
    if (createResponse(record)) printLine(JSON.stringify(createResponse(record)));
    if (isPrompt(record)) printLine(lines.join("\n"));
  }
  const child = {
    onRecords: (handlers) => (reader = new JsonLines(handlers)),
    send: (record) =>
      void Promise.resolve(JSON.parse(JSON.stringify(record)))
        .then(receiveRecord)
        .catch(fail),
    raceWithExit: (response) => response,
  };
  const run = {
    child,
    reports,
    turn: {
      cwd: "/work",
      prompt: "hello",
      permissions: "full",
      billing: "subscription",
      sessionId: null,
      ruleStore: { load: () => ({ deny: [], ask: [], retainedPaths: [] }) },
    },
    signal: new AbortController().signal,
    authorizePrompt: async () => {},
    requestApproval(_request, respond) {
      respond({ allowed: true });
      return () => {};
    },
    onOverage() {},
    refuseUsageBilling: () => false,
  };
  const outcome = await Promise.race([adapter.run(run), failure]);
  await reports.waitUntilDrained();
  return { outcome, observations };
}

const EDGE_CASE_VALUES = [
  ...["null", "-1", "0.5", "1e308", '""', '"\\u0000\\ud83d"', "[]", '{"toString":1}'],
  JSON.stringify("x".repeat(200_000)),
  `${"[".repeat(20_000)}${"]".repeat(20_000)}`,
];

/** Returns `record` as JSON, with the node selected by `nodeIndex` replaced by the JSON text `value`. */
function corruptRecord(record, nodeIndex, value) {
  let nodeCount = 0;
  JSON.stringify(record, (_, node) => {
    nodeCount += 1;
    return node;
  });
  let index = 0;
  const marked = JSON.stringify(record, (_, node) => (index++ === nodeIndex % nodeCount ? "<value>" : node));
  return marked.replace('"<value>"', () => value);
}

describe.each([
  ["Claude Code", CLAUDE],
  ["Codex", CODEX],
])("%s", (_, cli) => {
  const chunkBytes = fc.integer({ min: 1, max: 200 });
  const formatTurnLines = (text) => cli.createTurnRecords(text).map((record) => JSON.stringify(record));

  test("passes the model's text through unchanged and never interprets it, for any chunk size", async () => {
    const misleadingFragments = fc.constantFrom(
      "\n",
      "usage limit",
      ...cli.otherRecords.map((record) => JSON.stringify(record)),
    );
    const texts = fc.string({
      unit: fc.oneof(misleadingFragments, fc.string({ unit: "binary" })),
      minLength: 1,
    });

    await fc.assert(
      fc.property(texts.filter(Boolean), chunkBytes, async (text, size) => {
        const { outcome, observations } = await simulateCli(cli, formatTurnLines(text), size);

        expect(outcome).toEqual({ type: "succeeded", result: text });
        expect(observations).toMatchObject([{ text }, { output: text }, { type: "text", text }]);
      }),
      { seed: 1 },
    );
  });

  test("produces one valid outcome and valid observations from malformed records", async () => {
    const records = fc.constantFrom(...cli.createTurnRecords("text"), ...cli.otherRecords);
    const values = fc.oneof(
      { arbitrary: fc.constantFrom(...EDGE_CASE_VALUES), weight: 4 },
      fc.json({ maxDepth: 2 }),
    );
    const corruptedLines = fc.tuple(records, fc.nat(), values).map((choices) => corruptRecord(...choices));
    const roundTripJson = (value) => JSON.parse(JSON.stringify(value));

    await fc.assert(
      fc.property(fc.array(corruptedLines, { maxLength: 6 }), chunkBytes, async (lines, size) => {
        const { outcome, observations } = await simulateCli(
          cli,
          [...lines, ...formatTurnLines("Done.")],
          size,
        );

        Ending.parse(roundTripJson(outcome));
        for (const observation of observations) Observation.parse(roundTripJson(observation));
      }),
      { seed: 1, numRuns: 400 },
    );
  });
});

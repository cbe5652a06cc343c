import { expect, test } from "vitest";
import { Screen } from "../terminal/screen";
import { Transcript } from "./transcript";

const createToolCall = (callId) => ({ type: "tool_call", callId, tool: "shell", summary: callId });
const createToolResult = (callId, outcome, output = "") => ({ type: "tool_result", callId, outcome, output });

function renderLines(...records) {
  let printed = "";
  const transcript = new Transcript(new Screen({ write: (text) => (printed += text) }), true);
  for (const record of records) transcript.addRecord(record);
  return printed.trimEnd().split("\n");
}

test("prints an interrupted call's outcome directly below it, before the attempt's last records", () => {
  const commit = { type: "commit", commit: "0123456789", branch: "work" };

  expect(
    renderLines(createToolCall("deploy"), commit, createToolResult("deploy", "unknown", "Outcome unknown")),
  ).toEqual(["● shell deploy", "  Outcome unknown", "Committed 01234567 to work."]);
});

test("names the call in a result that is not printed directly below that call", () => {
  const pause = { type: "control", control: "pause", by: "owner" };

  expect(
    renderLines(
      createToolCall("a"),
      createToolCall("b"),
      createToolResult("a", "ok", "A"),
      createToolResult("b", "error"),
      createToolCall("c"),
      pause,
      createToolResult("c", "unknown"),
    ),
  ).toEqual([
    "● shell a",
    "● shell b",
    "  done: shell a",
    "    A",
    "  failed: shell b",
    "● shell c",
    "pause by owner",
    "  Outcome unknown: shell c",
  ]);
});

import { expect, test } from "vitest";
import { findPreflightError } from "./preflight";

const LOGIN = { kind: "subscription", source: "claude.ai" };

function createCliPrinting(text) {
  const command = [process.execPath, "--eval", `console.log("${text}")`, "--"];
  const profile = { name: "claude", provider: "claude", command, env: {} };
  return { profile, program: process.execPath, environment: {} };
}

test.each([
  ["99.0.0 (Claude Code)", undefined],
  ["1.0.9 (Claude Code)", expect.stringContaining("is version 1.0.9")],
  ["Usage: claude", expect.stringContaining("does not report its version")],
])("falls back to --version if the handshake has no version: %s", async (output, message) => {
  expect((await findPreflightError(createCliPrinting(output), LOGIN))?.message).toEqual(message);
});

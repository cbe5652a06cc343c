import { expect, test } from "vitest";
import * as claude from "../../../packages/adapters/src/claude/tools";
import * as codex from "../../../packages/adapters/src/codex/tools";
import { computeFingerprint } from "../../../packages/runner/src/approvals";

const getClaudeFingerprint = (overrides) =>
  computeFingerprint(claude.toToolRequest({ tool_name: "Bash", input: { command: "make", ...overrides } }));

const getCodexFingerprint = (overrides) =>
  computeFingerprint(
    codex.toToolRequest(
      "item/commandExecution/requestApproval",
      { command: "make", ...overrides },
      new Map(),
    ),
  );

test("a late approval covers the same command with a different description", () => {
  expect(getClaudeFingerprint({ description: "Build it" })).toBe(getClaudeFingerprint({}));
  expect(getCodexFingerprint({ reason: "Build it" })).toBe(getCodexFingerprint({}));
});

test.each([
  ["no sandbox", getClaudeFingerprint, { dangerouslyDisableSandbox: true }],
  ["another directory", getCodexFingerprint, { cwd: "/" }],
  ["the network", getCodexFingerprint, { networkApprovalContext: { host: "example.test" } }],
  ["more files", getCodexFingerprint, { additionalPermissions: { fileSystem: { write: ["/etc"] } } }],
])("a late approval does not cover the same command with %s", (_, getFingerprint, overrides) => {
  expect(getFingerprint(overrides)).not.toBe(getFingerprint({}));
});

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readRuleSet } from "./settings-file";

const TEXT = JSON.stringify({ permissions: { deny: ["Read(é)"] } }, null, 2);

function createFile(content: string | Buffer): string {
  const directory = mkdtempSync(join(tmpdir(), "firefly-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  writeFileSync(join(directory, "settings.json"), content);
  return join(directory, "settings.json");
}

test.each([
  ["a byte order mark and CRLF", `\ufeff${TEXT.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["a comment and trailing commas", '// comment\n{"permissions": {"deny": ["Read(é)",],},}'],
  ["a null list", '{"permissions": {"deny": ["Read(é)"], "ask": null}}'],
  ["an invalid entry and an invalid other key", '{"model": 5, "permissions": {"deny": [5, "Read(é)"]}}'],
])("reads the rules of a file with %s", (_, content) => {
  expect(readRuleSet(createFile(content))).toEqual({ deny: ["Read(é)"], ask: [] });
});

test("returns no rules for a blank file, a missing file, and a path whose parent is a file", () => {
  const path = createFile(" \n");

  for (const candidate of [path, `${path}.missing`, join(path, "settings.json")])
    expect(readRuleSet(candidate)).toEqual({ deny: [], ask: [] });
});

test.each([
  [TEXT.slice(0, -1), "line 7 is not valid JSON"],
  ["[]", "top level: "],
  ['{"permissions": {"deny": "Bash"}}', "permissions.deny: "],
])("rejects %j", (content, message) => {
  expect(() => readRuleSet(createFile(content))).toThrow(message);
});

test("rejects a rule in a legacy encoding", () => {
  expect(() => readRuleSet(createFile(Buffer.from(TEXT, "latin1")))).toThrow(
    "permissions.deny: a rule is not UTF-8",
  );
});

test("rejects a path that is not a regular file", () => {
  expect(() => readRuleSet(tmpdir())).toThrow("not a regular file");
});

import { mkdirSync, mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { listRestrictiveRules, mayAllowCommands, readRuleFiles } from "./rules";

test.each([
  ["", false],
  ['# prefix_rule(pattern=["a"])', false],
  [
    'prefix_rule(\n  pattern = ["rm", ["-r", "-f"]],\n  decision = "forbidden",\n  justification = "no (#1)",\n)',
    false,
  ],
  ["prefix_rule(decision='prompt', pattern=['a'])\nhost_executable(name='a', paths=['/a'])", false],
  ['prefix_rule(pattern=["a"], decision="allow")', true],
  ['prefix_rule(pattern=["a"], decision="prompt")\nprefix_rule(pattern=["b"])', true],
  ['prefix_rule(pattern=["a"], justification=\',decision="prompt"\')', true],
  ['prefix_rule(pattern=["a"]) # decision="prompt"', true],
  ['prefix_rule(pattern=["a"], decision="prompt" and "allow")', true],
  ['def add(decision="prompt"):\n  prefix_rule(pattern=["a"])\nadd()', true],
])("mayAllowCommands(%j) is %s", (source, expected) => {
  expect(mayAllowCommands(source)).toBe(expected);
});

const FORBID_MV = 'prefix_rule(pattern=["mv"],decision="forbidden")';

test.each([
  ["", []],
  ['prefix_rule(pattern=["ls"]) # decision="forbidden"', []],
  [
    `prefix_rule(pattern=["ls"])\nprefix_rule(\n  pattern = ['mv'],\n  decision = "forbidden",\n)`,
    [FORBID_MV],
  ],
  ['prefix_rule(["a b)"], "prompt")', ['prefix_rule(["a b)"],"prompt")']],
  ['P = ["mv"]\nprefix_rule(P, "prompt")', ['P=["mv"]prefix_rule(P,"prompt")']],
])("lists the restrictive rules of %j", (source, expected) => {
  expect(listRestrictiveRules(source)).toEqual(expected);
});

test("rejects a rules file in UTF-16, whose rules would otherwise be missed", () => {
  using directory = mkdtempDisposableSync(join(tmpdir(), "firefly-"));
  mkdirSync(join(directory.path, "rules"));
  const source = '\ufeffprefix_rule(pattern=["rm"], decision="forbidden")';
  writeFileSync(join(directory.path, "rules/default.rules"), source, "utf16le");

  expect(() => readRuleFiles(directory.path)).toThrow("default.rules is not UTF-8 text");
});

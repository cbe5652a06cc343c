import { execFileSync } from "node:child_process";
import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { getPrefixError, isAllowed, splitWords } from "./allow";

const ALLOW = ["npm test", "git commit", "/bin/ls"];

test.each([
  "npm test",
  "  npm \t test\n",
  "npm test -- --grep=a src/*.ts",
  "npm test 2>&1",
  `'npm' "te"st`,
  "git commit -m 'fix; $(this) && `that`'",
  'git commit -m "say \\"hi\\" for \\$5"',
])("a prefix allows %j", (command) => {
  expect(isAllowed(command, ALLOW)).toBe(true);
});

test.each([
  "",
  "npm",
  "npm tests",
  "'npm test'",
  "other npm test",
  "NODE_OPTIONS=x npm test",
  "npm test ; other",
  "npm test && other",
  "npm test | other",
  "npm test & other",
  "npm test \nother",
  "npm test $(other)",
  "npm test `other`",
  'npm test "$(other)"',
  'npm test "`other`"',
  "npm test <(other)",
  "npm test > file",
  "npm test 2>&1 ; other 2>&1",
  "npm test \\' ; other ; \\'",
  "npm test #'\nother #'",
  "npm test 'unclosed",
])("no prefix allows %j", (command) => {
  expect(isAllowed(command, ALLOW)).toBe(false);
});

test("a leading space that the shell would take as part of a relative path is not ignored", () => {
  expect(isAllowed("\u00a0/bin/ls", ALLOW)).toBe(false);
});

test('"*" allows any command, and an empty list or an empty prefix allows none', () => {
  expect(isAllowed("one && two > file", ["*"])).toBe(true);
  expect(isAllowed("ls", [])).toBe(false);
  expect(isAllowed("ls", ["", " "])).toBe(false);
});

test("reports an error for a prefix that can never match, and none for a valid prefix", () => {
  expect(["*", "npm test"].map(getPrefixError)).toEqual([null, null]);
  expect(getPrefixError("npm ci && npm test")).toMatch(/each command by itself/);
  expect(getPrefixError("npm *")).toMatch(/needs no star/);
});

test.skipIf(process.platform === "win32")(
  "splits every accepted command into the same words as sh",
  async () => {
    const { path: cwd, remove } = mkdtempDisposableSync(join(tmpdir(), "firefly-allow-"));
    onTestFinished(remove);
    // The directory is empty and `HOME` is "~", so a glob or a tilde expands to itself.
    const splitWithSh = (text) =>
      execFileSync("/bin/sh", ["-c", `printf '%s\\0' start ${text}`], {
        cwd,
        env: { PATH: cwd, HOME: "~" },
        encoding: "utf8",
      })
        .split("\0")
        .slice(1, -1);

    const character = fc.constantFrom(..."qqé日  \t\n\r'\"\\$`;&|<>(){}#!*?[]~=,%^@");
    const quotedContent = fc.string({
      unit: fc.oneof(
        character,
        character.map((text) => `\\${text}`),
      ),
      maxLength: 4,
    });
    const token = fc.oneof(
      character,
      fc.constant(" "),
      quotedContent.map((text) => `'${text}'`),
      quotedContent.map((text) => `"${text}"`),
    );
    const accepted = fc
      .string({ unit: token, minLength: 2, maxLength: 8 })
      .filter((text) => splitWords(text) !== null);

    await fc.assert(
      fc.property(accepted, (text) => {
        expect(splitWords(text)).toEqual(splitWithSh(text));
      }),
      { seed: 20_300_101, numRuns: 300 },
    );
  },
);

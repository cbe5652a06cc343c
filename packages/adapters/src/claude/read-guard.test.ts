import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ReadGuard } from "./read-guard";

function createDirectory() {
  const path = realpathSync(mkdtempSync(join(tmpdir(), "firefly-")));
  onTestFinished(() => rmSync(path, { recursive: true }));
  return path;
}

function createGuard() {
  const root = createDirectory();
  const [cwd, secretPath] = [join(root, "work"), join(root, "secret")];
  mkdirSync(join(cwd, "src/inner"), { recursive: true });
  writeFileSync(secretPath, "");
  const guard = new ReadGuard(cwd, [secretPath], new AbortController().signal);
  const requiresApproval = async (command) =>
    "hookSpecificOutput" in (await guard.checkToolCall({ tool_name: "Bash", tool_input: { command }, cwd }));
  return { cwd, secretPath, requiresApproval };
}

test("requires approval for a Read next to a hidden path only if managed settings disable the deny rules", async () => {
  const cwd = createDirectory();
  mkdirSync(join(cwd, ".ssh"));
  const guard = new ReadGuard(cwd, [join(cwd, ".ssh")], new AbortController().signal);
  const hookInput = { tool_name: "Read", tool_input: { file_path: "a" } };
  expect(await guard.checkToolCall(hookInput)).toEqual({});

  guard.areDenyRulesIgnored = true;

  expect(await guard.checkToolCall(hookInput)).toMatchObject({
    hookSpecificOutput: { permissionDecision: "ask" },
  });
});

test.each([
  ["grep -R a .", true],
  ["timeout 5 rg -L a", true],
  ["cat *", true],
  ["for name in *; do cat $name; done", true],
  ['cat "$(ls)"', true],
  // These reuse the first search.
  ["npm test", false],
  ["git commit -m 'Fix (a)'", false],
])("after a command that may create a link, `%s` repeats the search: %s", async (command, expected) => {
  const { cwd, secretPath, requiresApproval } = createGuard();
  expect(await requiresApproval("git checkout other")).toBe(false);
  symlinkSync(secretPath, join(cwd, "link"));

  expect(await requiresApproval(command)).toBe(expected);
});

test.each([
  ["mv src/inner inner && cat inner/link", true],
  ["cp -P src/inner/l* src; cat src/link", true],
  ["cd src && mv inner .. && grep -R a ..", true],
  ["mv src/inner inner", false],
  ["mv a.txt src && grep -R a .", false],
])("`%s` requires approval if it moves a link before another command: %s", async (command, expected) => {
  const { cwd, requiresApproval } = createGuard();
  symlinkSync("../../secret", join(cwd, "src/inner/link"));

  expect(await requiresApproval(command)).toBe(expected);
});

test.each([
  ["missing/../../secret", true],
  ["shortcut/../../secret", true],
  ["src/../missing", false],
  ["../missing", false],
])("a link to %s is treated as redirectable by `mkdir`: %s", async (target, expected) => {
  const { cwd, requiresApproval } = createGuard();
  symlinkSync("src/inner", join(cwd, "shortcut"));
  symlinkSync(target, join(cwd, "link"));

  expect(await requiresApproval("mkdir missing && grep -R a .")).toBe(expected);
});

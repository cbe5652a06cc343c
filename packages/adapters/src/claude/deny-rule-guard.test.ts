import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { DenyRuleGuard } from "./deny-rule-guard";

const home = realpathSync(mkdtempSync(join(tmpdir(), "firefly-")));
const cwd = join(home, "app");
afterAll(() => rmSync(home, { recursive: true }));
for (const path of [".env", ".env.example", "a.ts", "src/b.ts", "lib/keys/a", "config/key", "links/a"]) {
  mkdirSync(dirname(join(cwd, path)), { recursive: true });
  writeFileSync(join(cwd, path), "");
}
symlinkSync("../.env", join(cwd, "links/file"));
symlinkSync(".", join(cwd, "src/cycle"));
const guard = new DenyRuleGuard(cwd, home, new AbortController().signal);
guard.addRules(["Read(./.env*)", "Read(!.env.example)", "Read(./keys/**)", "Read(~/app/config/key)"]);
const checkCommand = (command: string) =>
  guard.checkToolCall({ tool_name: "Bash", tool_input: { command }, cwd });

test.each([
  "grep -rn x",
  "grep -r src",
  "grep -rA 2 src",
  "grep -e x -r lib",
  "grep -r x config",
  "grep -R x links",
  "grep -r x ..",
  "grep -r x *",
  "grep -r --include='*env' x .",
  "ls\ntimeout 5 grep --recursive x . | head",
  'echo "$(grep -r x .)"',
  "(cd src); grep -r x .",
  "cd missing; grep -r x .",
  "cd src && cat ../.en?",
  "cat .{env,other}",
  "grep x config/*",
  "rg x",
  "rg --hidden x links",
  "diff -rN src lib",
  "cp -r config copy",
  "git grep --no-index x",
  "git diff --no-index src config",
])("denies %j", async (command) => {
  expect(await checkCommand(command)).toMatchObject({
    hookSpecificOutput: {
      permissionDecision: "deny",
      permissionDecisionReason: expect.stringContaining("would read"),
    },
  });
});

test.each([
  "git status",
  "npm test",
  "ls -R .* config/*",
  "cat *",
  "cat .env.ex*",
  "grep '.*' a.ts",
  "grep -rn x src",
  "cd src && grep -r x .",
  "grep -r x --include=*.ts .",
  "grep -r x --exclude=.env --exclude-dir=keys --exclude=key --exclude=file",
  "git log | grep x",
  "git log | rg x",
  "rg --files",
  "cp a.ts .",
  "cat > notes <<'END'\ngrep -r x .\nEND",
])("makes no decision for %j", async (command) => {
  expect(await checkCommand(command)).toBeUndefined();
});

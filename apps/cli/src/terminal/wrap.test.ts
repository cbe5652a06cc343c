import { expect, test } from "vitest";
import { wrapText } from "./wrap";

test("breaks a long line between words, and continues it with a hanging indent", () => {
  expect(wrapText("short\n  one two  three four", 14)).toBe("short\n  one two\n    three four");
});

test.each([
  "firefly dispatch resume && firefly resume 5c1f9e3779b1",
  "git -C '/home/ada/my app, old' merge firefly/fix",
  "npm install -g @openai/codex@latest",
  "pg_dump --schema=firefly --verbose",
  "claude auth login",
  '--allow "npm run test"',
  "/a/path/that/is/longer/than/the/screen",
])("does not break %s, so that it can be copied", (text) => {
  expect(wrapText(`Once that is done, type: ${text}`, 20)).toBe(`Once that is done,\ntype:\n${text}`);
});

test("leaves lines unchanged when there is no width, as in a pipe", () => {
  expect(wrapText("one two", undefined)).toBe("one two");
});

import { expect, onTestFinished, test } from "vitest";
import { dropColumnsToFit, formatFields, truncateToWidth } from "./table";

test("never truncates text inside a surrogate pair", () => {
  expect(truncateToWidth("𠮷".repeat(20), 12)).toMatch(/^𠮷+…$/u);
});

test("wraps prose on a narrow terminal, but not a user's command", () => {
  const { columns } = process.stdout;
  onTestFinished(() => {
    process.stdout.columns = columns;
  });
  process.stdout.columns = 20;

  const text = formatFields([
    ["Error", "the check did not pass"],
    ["Check", "rm -rf build/old  'two words'", "exact"],
  ]);

  expect(text).toBe("Error  the check did\n       not pass\nCheck  rm -rf build/old  'two words'");
});

test.each([
  [undefined, ["id", "state", "tokens"]],
  [21, ["id", "state"]],
  [5, ["id"]],
])(
  "on a screen of %s columns, a table leaves room for a name by keeping %j",
  (screenWidth, expectedColumns) => {
    expect(dropColumnsToFit([["id", "state", "tokens"]], 10, 1, screenWidth)).toEqual([expectedColumns]);
  },
);

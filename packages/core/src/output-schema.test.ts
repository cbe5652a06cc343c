import { expect, test } from "vitest";
import { validateOutput } from "./output-schema";

test("an answer that causes catastrophic regex backtracking fails with a timeout message", async () => {
  const ending = { type: "succeeded", result: JSON.stringify(`${"a".repeat(100)}!`) };

  expect(await validateOutput(ending, { type: "string", pattern: "^(a+)+$" })).toMatchObject({
    code: "invalid_output",
    message: expect.stringContaining("validation timed out"),
  });
});

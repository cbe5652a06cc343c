import { expect, test } from "vitest";
import { isAskRuleRequest } from "./ask-rules";

test.each([
  ["Bash(git push:*)", "ls /; git push", true],
  ["Bash(git push *)", 'ls /; X=1 git \\\n "push" origin', true],
  ["Bash(git * --force)", "ls /; git push --force", true],
  ["Bash(*deploy*)", "ls /; ./redeploy.sh", true],
  ["Bash", "ls /; make", true],
  ["Bash(git push:*)", "git add . && echo push", false],
  ["Bash(rm:*)", "npm run format && rmdir a && docker run --rm b", false],
  ["Read(make)", "ls /; make", false],
])("the ask rule %s may cover the compound command %j: %s", (rule, command, expected) => {
  const request = { subtype: "can_use_tool", decision_reason_type: "subcommandResults", input: { command } };

  expect(isAskRuleRequest(request, [rule])).toBe(expected);
});

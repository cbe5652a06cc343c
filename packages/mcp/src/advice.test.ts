import { Refusal, type SuggestedAction } from "@firefly/api";
import { expect, test } from "vitest";
import { formatToolError } from "./advice";

const jobId = "00000000-0000-7000-8000-0123456789ab";

test.each<[SuggestedAction, string]>([
  [{ code: "retry_job", jobId }, 'You can: control_job {"id": "0123456789ab", "action": "retry"}'],
  [{ code: "disable_worktree" }, 'To run it without a worktree: "worktree": false'],
  [
    { code: "resume_dispatch" },
    "To resume dispatch: firefly dispatch resume (A firefly command is for your user to type.)",
  ],
])("renders %j for a model", (action, expectedText) => {
  const refusal = new Refusal("STATE_CONFLICT", "Refused.", { suggestedActions: [action] });

  expect(formatToolError(refusal)).toBe(`Refused. ${expectedText}`);
});

test("does not rewrite a command that a message quotes", () => {
  const message = 'No job has the id or name "firefly ls".';

  expect(formatToolError(new Refusal("NOT_FOUND", message))).toBe(message);
});

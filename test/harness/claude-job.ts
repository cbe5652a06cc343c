import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Job, JobRequest } from "@firefly/api";
import { isSettled } from "@firefly/api/client";
import type { Firefly } from "./firefly";
import { type Step, script } from "./model-api/script";

/** "asked" is a call that waited for approval, and was then denied. */
export type CallOutcome = "ran" | "asked" | "denied";

export function createReadStep(path: string): Step {
  return { tool: ["Read", { file_path: path }] };
}

/** Writes `content` to `path`, and creates its parent directories. */
export function writeTestFile(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** Runs `steps` in a Claude job, denies each approval request, and returns the outcome of each tool call. */
export async function runClaudeSteps(
  firefly: Firefly,
  steps: Step[],
  request: Partial<JobRequest> = {},
): Promise<{ job: Job; outcomes: CallOutcome[] }> {
  const { client } = firefly;
  const directory = request.after ? {} : { cwd: firefly.work };
  const { id } = await client.submit({
    prompt: script(...steps),
    profile: "claude",
    ...directory,
    ...request,
  });
  const job = await firefly.waitUntil(id, async ({ state, approvals }) => {
    if (approvals.length > 0) await client.deny(id);
    return isSettled(state);
  });
  const results = (await firefly.audit(id)).filter((record) => record.type === "tool_result");
  const outcomes = results.map(({ output }): CallOutcome => {
    if (output.includes("The user denied this")) return "asked";
    return /denied by your permission|has been denied|deny rule/.test(output) ? "denied" : "ran";
  });
  return { job, outcomes };
}

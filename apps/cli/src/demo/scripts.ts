/** One action of the scripted provider. No command is executed: `output` is the simulated output of `command`. */
export type ScriptStep =
  | { say: string }
  | { write: string; text: string }
  | { command: string; output: string; needsApproval?: true }
  | { limitSeconds: number };

export const PROMPTS = {
  fix: "The retry helper hammers the payment API when it is down. Add a backoff, and a test.",
  release: "Publish a preview of the package.",
  docs: "Document every public function.",
  plan: "Plan this:",
  code: "Write the code for this plan:",
  tests: "Write the tests for this plan:",
  review: "Review the change.",
  question: "Is it safe to retry a payment that timed out?",
};

const RETRY_SOURCE = `import { setTimeout as sleep } from "node:timers/promises";

export async function retry(call, tries = 3, delayMs = 200) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await call();
    } catch (error) {
      if (attempt === tries) throw error;
      // With jitter, so that callers do not come back in step.
      await sleep(delayMs * 2 ** attempt * Math.random());
    }
  }
}
`;

const RETRY_TEST_SOURCE = `import assert from "node:assert";
import test from "node:test";
import { retry } from "../src/retry.js";

test("it gives up after the last try", async () => {
  await assert.rejects(retry(() => Promise.reject(new Error("down")), 2, 1));
});
`;

const SCRIPTS: Record<keyof typeof PROMPTS, ScriptStep[]> = {
  fix: [
    {
      command: "grep -rn retry src",
      output: "src/retry.js:1:export async function retry(call, tries = 3) {",
    },
    { write: "src/retry.js", text: RETRY_SOURCE },
    { write: "test/retry.test.js", text: RETRY_TEST_SOURCE },
    {
      say: "`retry` now **backs off** between tries.\n\n- The delay doubles each time, with jitter.\n- A new test covers giving up.\n\n```js\nawait retry(charge, 5, 100);\n```",
    },
  ],
  release: [
    { say: "The package builds. Publishing needs the network, so I have to ask." },
    { command: "npm publish --tag preview", output: "+ shop@1.4.0-preview.1", needsApproval: true },
    { say: "That is all for the preview." },
  ],
  docs: [{ say: "Starting with `src/retry.js`." }, { limitSeconds: 15 }],
  plan: [{ say: "Keep each price for a minute, and test that it expires." }],
  code: [
    { write: "src/prices.js", text: "export const MAX_AGE_MS = 60_000;\n" },
    { say: "Prices are cached." },
  ],
  tests: [
    { write: "test/prices.test.js", text: 'import "../src/prices.js";\n' },
    { say: "Expiry is tested." },
  ],
  review: [{ say: "The change does what the plan says." }],
  question: [{ say: "Only with an **idempotency key**. A timeout does not say that the charge failed." }],
};

const RESUME_SCRIPT: ScriptStep[] = [
  { write: "docs/api.md", text: "# API\n\n`retry(call, tries)` calls until one try succeeds.\n" },
  { say: "I continued in the same session, and finished." },
];

const FALLBACK_SCRIPT: ScriptStep[] = [
  { say: "This is the demo's scripted provider. It calls no model, and has no script for that." },
];

export function selectScript(prompt: string, isResuming: boolean): ScriptStep[] {
  const name = (Object.keys(PROMPTS) as (keyof typeof PROMPTS)[]).find((key) =>
    prompt.startsWith(PROMPTS[key]),
  );
  if (name === "docs" && isResuming) return RESUME_SCRIPT;
  return name ? SCRIPTS[name] : FALLBACK_SCRIPT;
}

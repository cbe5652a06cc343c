import { join } from "node:path";
import type { Config } from "../harness/firefly";
import { script } from "../harness/model-api/script";
import type { Journal } from "./ledger";

export const PLAIN_PROFILE = "journaling";

const WORK_SCRIPT = join(import.meta.dirname, "work.sh");
/** Each resume and retry consumes a step of the script, and must still get the expected result. */
const RESULT_STEP_COUNT = 40;

export function createSoakConfig(journal: Journal): Config {
  // The journal is outside every job's directory, so the CLIs need full permissions.
  const cli = { permissions: "full" };
  const plain = { provider: "command", command: ["sh", WORK_SCRIPT, journal.path] };
  return { profiles: { claude: cli, codex: cli, [PLAIN_PROFILE]: plain } };
}

export const getExpectedResult = (tag: string): string => `did ${tag}`;

/** Builds a message that runs work.sh for `seconds`: as the job's command, or as a tool call of a real CLI. */
export function buildMessage(profile: string, tag: string, seconds: number, journal: Journal): string {
  const scriptInput = `${tag} ${seconds}`;
  if (profile === PLAIN_PROFILE) return scriptInput;
  const resultSteps = Array.from({ length: RESULT_STEP_COUNT }, () => ({ say: getExpectedResult(tag) }));
  return `<${tag}> ${script({ sh: `echo ${scriptInput} | sh '${WORK_SCRIPT}' '${journal.path}'` }, ...resultSteps)}`;
}

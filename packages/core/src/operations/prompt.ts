import { isRefusal, LIMITS, shortId } from "@firefly/api";
import type { JobRow, Queries, Tx } from "@firefly/store";
import { listTurnMessageNumbers } from "../rules/observe";
import { createPreview } from "../rules/preview";
import { formatStepJobName } from "../rules/runs";
import { assertRenderedSize, renderTemplate } from "../workflows/template";
import { findRun } from "./save-run";

/** The maximum total length of the results that one prompt includes. */
const MAX_RESULT_CHARS = 4 * LIMITS.promptBytes;

/** Builds the prompt that a host sends for the job's current turn. */
export async function buildPrompt(db: Queries, job: JobRow): Promise<string> {
  const { feedback, blockers } = job.progress ?? {};
  if (feedback !== undefined && job.sessionId !== null) return feedback;

  const texts = [];
  for (const message of listTurnMessageNumbers(job))
    texts.push((await db.messages.get(job.number, message)).text);
  if (blockers !== undefined && job.answered === 0 && job.runId === null)
    texts.push(...(await readDependencyResults(db, job)));
  if (feedback !== undefined) texts.push(feedback);
  return texts.join("\n\n");
}

/**
 * Returns a function that reads a job's result. Once the total reaches `MAX_RESULT_CHARS`, it truncates results and
 * appends a notice.
 */
function createResultReader(db: Queries): (job: JobRow | undefined) => Promise<string> {
  let remainingChars = MAX_RESULT_CHARS;
  const results = new Map<number, Promise<string | null>>();
  return async (job) => {
    if (!job) return "";
    const truncationNotice = `\n[Truncated by Firefly. For the full result, see job ${shortId(job.id)}.]`;
    if (remainingChars === 0) return truncationNotice;
    const result = (await results.getOrInsertComputed(job.number, db.attempts.findLastResult)) ?? "";
    const includedText = result.slice(0, remainingChars);
    remainingChars -= includedText.length;
    return includedText === result ? result : includedText + truncationNotice;
  };
}

async function readDependencyResults(db: Queries, job: JobRow): Promise<string[]> {
  const readResult = createResultReader(db);
  const texts = [];
  for (const { needs } of await db.dependencies.listDependencies(job.number, LIMITS.dependencies)) {
    const dependency = await db.jobs.find(needs);
    if (dependency)
      texts.push(
        `The job before this one, ${dependency.name ?? shortId(dependency.id)}, ended with this result:\n${await readResult(dependency)}`,
      );
  }
  return texts;
}

/** Renders the prompt of a step that has not started, with its run's inputs and the results so far. */
async function renderStep(db: Queries, step: JobRow, runId: string): Promise<string> {
  const run = await findRun(db, runId);
  const inputs = await db.runs.getInputs(run.number);
  const { text } = await db.messages.get(step.number, 1);
  assertRenderedSize(text, inputs);
  const readResult = createResultReader(db);
  // A template can repeat a placeholder tens of thousands of times, and each query delays the writer.
  const steps = new Map<string, Promise<JobRow | undefined>>();
  const findStep = (name: string) => db.runs.findStep(runId, formatStepJobName(run.workflow, name));
  return renderTemplate(text, async ({ kind, name }) =>
    kind === "inputs" ? (inputs[name] ?? "") : readResult(await steps.getOrInsertComputed(name, findStep)),
  );
}

/** Returns the prompt that `step` would be sent, or its template if that prompt is too large to build. */
export async function previewStepPrompt(db: Queries, step: JobRow, runId: string): Promise<string> {
  try {
    return await renderStep(db, step, runId);
  } catch (error) {
    if (!isRefusal(error, "TOO_LARGE")) throw error;
    return (await db.messages.get(step.number, 1)).text;
  }
}

/**
 * Replaces the step's first message with its rendered prompt, so that from the first claim on, the message is what was
 * actually sent.
 */
export async function saveRenderedPrompt(tx: Tx, step: JobRow, runId: string): Promise<void> {
  const text = await renderStep(tx, step, runId);
  await tx.messages.replaceText({ job: step.number, number: 1, text });
  await tx.jobs.amend({ ...step, promptPreview: createPreview(text) });
}

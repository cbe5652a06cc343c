import { Cursor, getTextPage, Job, LIMITS, NextCursor } from "@firefly/api";
import { z } from "zod";
import { formatToolNextStep } from "../advice";
import { PAGE_CHARS } from "../tool";

const MAX_PROMPT_CHARS = 1000;
const MAX_ERROR_CHARS = 2000;

export const JobId = z
  .string()
  .min(1)
  .max(200)
  .regex(/[^.]/, "is not an id or a name")
  .describe("The job's id, short id or name.");

export const ResultCursor = Cursor.optional().describe(
  "The `next` of an earlier response, for more of a long result.",
);

export const JobOutput = Job.extend({
  next: NextCursor.describe("When the result was truncated, the cursor that get_job takes for the rest."),
  nextStep: z.string().nullable().describe("What to do about a job that stopped before succeeding."),
});

function truncateError({ error }: Job, maxChars: number): Job["error"] {
  return error && { ...error, message: getTextPage(error.message, undefined, maxChars).text };
}

/** Truncates the `error` and `attention` of a listed job. The service truncates only its `prompt` and `result`. */
export function toListedJob(job: Job): Job {
  const error = truncateError(job, LIMITS.previewChars);
  const attention = job.attention.slice(-1);
  const isTruncated = error?.message !== job.error?.message || attention.length < job.attention.length;
  return { ...job, error, attention, truncated: job.truncated || isTruncated };
}

/** Returns `job` with a truncated prompt and the page of its result at `cursor`. */
export function toJobOutput(job: Job, cursor?: string): z.input<typeof JobOutput> {
  const prompt = getTextPage(job.prompt, undefined, MAX_PROMPT_CHARS);
  const result = getTextPage(job.result ?? "", cursor, PAGE_CHARS);
  return {
    ...job,
    prompt: prompt.text,
    result: job.result && result.text,
    error: truncateError(job, MAX_ERROR_CHARS),
    truncated: prompt.next !== null || result.next !== null,
    next: result.next,
    nextStep: formatToolNextStep(job),
  };
}

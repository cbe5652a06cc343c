import type { ToolAnnotations } from "@modelcontextprotocol/server";
import { z } from "zod";
import type { ToolCall } from "./server";

/** MCP clients time out a call after one minute. */
const MAX_WAIT_SECONDS = 50;
/** The time reserved for building the response after a wait ends. */
const RESPONSE_MARGIN_SECONDS = 2;
const PROGRESS_INTERVAL_MS = 5000;

/** The maximum length of one kind of text in a response: about 5,000 tokens. */
export const PAGE_CHARS = 20_000;

export interface Tool<
  Context,
  Input extends z.ZodObject = z.ZodObject,
  Output extends z.ZodObject = z.ZodObject,
> {
  name: string;
  title: string;
  description: string;
  annotations: ToolAnnotations;
  input: Input;
  output: Output;
  run(input: z.output<Input>, context: Context, call: ToolCall): Promise<z.input<Output>>;
}

/** Returns an identity function that infers the types of a tool's `run` from its `input` and `output` schemas. */
export function createToolFactory<Context>(): <Input extends z.ZodObject, Output extends z.ZodObject>(
  tool: Tool<Context, Input, Output>,
) => Tool<Context> {
  return (tool) => tool;
}

export const READ_ONLY_ANNOTATIONS: ToolAnnotations = { readOnlyHint: true, openWorldHint: false };
export const ADDITIVE_ANNOTATIONS: ToolAnnotations = {
  readOnlyHint: false,
  destructiveHint: false,
  idempotentHint: false,
  openWorldHint: false,
};

export const WaitSeconds = z
  .number()
  .min(0)
  .transform((seconds) => Math.min(seconds, MAX_WAIT_SECONDS - RESPONSE_MARGIN_SECONDS))
  .prefault(MAX_WAIT_SECONDS)
  .describe(`Seconds to wait, ${MAX_WAIT_SECONDS} at most. Call again to wait longer.`);

/**
 * Calls `wait` with a signal that aborts after `seconds` or when `call` is canceled, and reports `getStatus()` as
 * progress meanwhile.
 */
export async function waitWithProgress<Result>(
  call: ToolCall,
  seconds: number,
  getStatus: () => string,
  wait: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const abortWait = () => controller.abort();
  const timer = setTimeout(abortWait, seconds * 1000);
  const progressTimer = setInterval(() => call.reportProgress(getStatus()), PROGRESS_INTERVAL_MS);
  if (call.signal.aborted) abortWait();
  call.signal.addEventListener("abort", abortWait);
  call.reportProgress(getStatus());
  try {
    return await wait(controller.signal);
  } finally {
    clearTimeout(timer);
    clearInterval(progressTimer);
    abortWait();
  }
}

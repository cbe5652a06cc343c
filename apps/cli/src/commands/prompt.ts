import { createReadStream } from "node:fs";
import { formatCount, getErrorCode, getErrorMessage, LIMITS, Refusal } from "@firefly/api/client";
import { decodeText } from "@firefly/service/text";
import type { Command } from "commander";

/** A command-line argument cannot contain NUL, so NUL is safe as a marker prefix. */
const TEXT_MARKER = "\0";
const BOM_BYTES = 3;

const READ_ERROR_MESSAGES: Record<string, string | undefined> = {
  ENOENT: "the file does not exist.",
  EISDIR: "it is a directory.",
  EACCES: "permission is denied.",
};

/**
 * Prefixes arguments such as "--verbose is broken" and "- fix this" with `TEXT_MARKER`, so that the parser treats them
 * as text. They are prompts, since no option name contains a space. A prompt of one dashed word needs `--` before it.
 */
export function markDashedText(args: readonly string[]): string[] {
  return args.map((arg) => (/^-[^=]*\s/.test(arg) ? TEXT_MARKER + arg : arg));
}

export function stripTextMarker(arg: string): string {
  return arg.startsWith(TEXT_MARKER) ? arg.slice(1) : arg;
}

/** Reads the text of a prompt, follow-up or message from `argument`, from `file`, or from stdin if either is `-`. */
export async function readPrompt(
  command: Command,
  argument: string | undefined,
  file: string | undefined,
  noun = "prompt",
): Promise<string> {
  if (command.args.length > command.registeredArguments.length)
    command.error("error: too many arguments. Put the text in quotes");
  if (argument !== undefined && file !== undefined)
    command.error("error: give the text as an argument or with --file, not both");
  if (argument === undefined && file === undefined)
    command.error("error: give the text as an argument, as - for stdin, or with --file");

  const prompt = await readInputText(argument, file);
  if (prompt.trim() === "") command.error(`error: the ${noun} is empty`);
  return prompt;
}

async function readInputText(argument: string | undefined, file: string | undefined): Promise<string> {
  if (argument === "-" || file === "-") return readText(process.stdin, "Standard input");
  return file === undefined ? (argument ?? "") : readFileText(file);
}

export function readFileText(file: string): Promise<string> {
  return readText(createReadStream(file), file);
}

async function readText(stream: AsyncIterable<Buffer>, source: string): Promise<string> {
  const chunks: Buffer[] = [];
  let totalBytes = 0;
  try {
    for await (const chunk of stream) {
      chunks.push(chunk);
      totalBytes += chunk.length;
      if (totalBytes > LIMITS.promptBytes + BOM_BYTES) break;
    }
  } catch (error) {
    throw new Refusal(
      "INVALID_REQUEST",
      `Cannot read ${source}: ${READ_ERROR_MESSAGES[getErrorCode(error) ?? ""] ?? getErrorMessage(error)}`,
    );
  }
  if (totalBytes <= LIMITS.promptBytes + BOM_BYTES) return decodeText(Buffer.concat(chunks), source);
  throw new Refusal(
    "TOO_LARGE",
    `${source} is larger than the maximum for a prompt, ${formatCount(LIMITS.promptBytes)} bytes. Name the file in a short prompt instead.`,
  );
}

import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { WIRE_LIMITS } from "@firefly/api/wire";
import { ClientError, createUsageError, getErrorMessage } from "../errors";
import { isUuid } from "../state/config";

const OPTIONS = {
  help: { type: "boolean", short: "h" },
  "insecure-http": { type: "boolean" },
  exec: { type: "string" },
  key: { type: "string" },
  failed: { type: "boolean" },
  stopped: { type: "boolean" },
} as const;

export interface Flags {
  help?: boolean;
  "insecure-http"?: boolean;
  exec?: string;
  key?: string;
  failed?: boolean;
  stopped?: boolean;
}

/**
 * Parses `args` against `usage`, the text after the command's name in the help, so that the parser and the help cannot
 * diverge.
 */
export function parseCommandArguments(
  name: string,
  usage: string,
  args: readonly string[],
): { operands: string[]; flags: Flags } {
  const createFormError = (problem: string) => createUsageError(`${problem} The form is "${name} ${usage}".`);
  const operandNames = usage.replace(/ \[--.*/, "").split(" ");
  const { remainingArgs, text } = extractText(args, operandNames.indexOf("TEXT"));
  let parsed: { positionals: string[]; values: Flags };
  try {
    parsed = parseArgs({ args: remainingArgs, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw createFormError(`${getErrorMessage(error).split(/\.\s/)[0]}.`);
  }
  const { positionals, values: flags } = parsed;
  const operands = [...positionals, ...text];
  if (flags.help) return { operands, flags };

  const unsupportedFlag = Object.keys(flags).find((flag) => !usage.includes(`[--${flag}`));
  if (unsupportedFlag) throw createFormError(`${name} takes no --${unsupportedFlag}.`);
  const missing = operandNames[operands.length];
  if (missing && !missing.startsWith("[")) throw createFormError(`${missing.replace("...", "")} is missing.`);
  if (operands.length > operandNames.length && !usage.includes("..."))
    throw createFormError("There are too many arguments. Put quotes around text that has spaces.");
  return { operands, flags };
}

/** Extracts the argument at `textIndex` as the TEXT operand, even if it starts with a dash. */
function extractText(
  args: readonly string[],
  textIndex: number,
): { remainingArgs: string[]; text: string[] } {
  const remainingArgs = [...args];
  const isSeparator = args[textIndex] === "--" && args.length > textIndex + 1;
  const isAtTextIndex =
    textIndex >= 0 && !isSeparator && !args.slice(0, textIndex).some((arg) => arg.startsWith("-"));
  return { text: isAtTextIndex ? remainingArgs.splice(textIndex, 1) : [], remainingArgs };
}

export function parseSeconds(operand: string | undefined, maxSeconds: number): number | undefined {
  if (operand === undefined) return undefined;
  if (/^[1-9]\d*$/.test(operand) && Number(operand) <= maxSeconds) return Number(operand);
  throw createUsageError(`SECONDS must be an integer from 1 to ${maxSeconds}.`);
}

export function parseMessageId(operand: string): string {
  const id = operand.toLowerCase();
  if (isUuid(id)) return id;
  throw createUsageError(`"${operand.slice(0, 40)}" is not a message's "id", which is a UUID.`);
}

export async function readTextOperand(operand: string): Promise<string> {
  const text = operand === "-" ? await readStdin() : operand;
  if (text.trim() === "") throw createUsageError("TEXT is empty. Give the text, or - to read it from stdin.");
  return text;
}

/** Returns `operand`, or for "-" the first non-empty line of stdin, which other local users cannot read. */
export async function readSetupCode(operand: string): Promise<string> {
  if (operand !== "-") return operand;
  if (process.stdin.isTTY) process.stderr.write("Setup code: ");
  for await (const line of createInterface({ input: process.stdin })) {
    // `trim` also removes the trailing space of cmd.exe and the byte order mark of PowerShell.
    if (line.trim() !== "") return line.trim();
  }
  throw createUsageError("CODE is -, and stdin is empty. Write the setup code to stdin.");
}

async function readStdin(): Promise<string> {
  const chunks: Buffer[] = [];
  let byteCount = 0;
  for await (const chunk of process.stdin) {
    chunks.push(chunk);
    byteCount += chunk.length;
    if (byteCount > WIRE_LIMITS.messageBytes) {
      const advice = "Send a shorter message, or a reference to the content.";
      throw new ClientError(
        "TOO_LARGE",
        `The text on stdin is larger than the maximum for a message, ${WIRE_LIMITS.messageBytes.toLocaleString("en-US")} bytes. ${advice}`,
      );
    }
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks));
  } catch {
    throw new ClientError("NOT_TEXT", "The input on stdin is not UTF-8. Convert it, or encode it as base64.");
  }
}

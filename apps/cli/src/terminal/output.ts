import { once } from "node:events";
import {
  formatErrorWithCommands,
  getErrorCode,
  isRefusal,
  redactSecrets,
  type SerializedRefusal,
  sanitizeJson,
  sanitizeText,
  serializeRefusal,
} from "@firefly/api/client";
import { type Colorize, createColorizer } from "./style";
import { wrapText } from "./wrap";

const withNewline = (text: string) => (text === "" || text.endsWith("\n") ? text : `${text}\n`);

export interface ErrorOutput extends Omit<SerializedRefusal, "code"> {
  code: string;
}

/** Returns what `--json` prints for `error`. Its `message` ends with the commands for its suggested actions. */
export function toErrorOutput(error: unknown): ErrorOutput {
  const details = isRefusal(error) ? serializeRefusal(error) : { code: getErrorCode(error) ?? "INTERNAL" };
  return { ...details, message: redactSecrets(formatErrorWithCommands(error)) };
}

/** Results go to stdout, and everything else to stderr. */
export class Output {
  readonly colorize: Colorize = createColorizer(process.stdout);

  constructor(private readonly isJsonRequested: () => boolean) {}

  get isJson(): boolean {
    return this.isJsonRequested();
  }

  /** Prints `value` as JSON, or else the text from `render`, which must already be sanitized for a terminal. */
  printResult(value: unknown, render: () => string): void {
    process.stdout.write(withNewline(this.isJson ? sanitizeJson(JSON.stringify(value)) : render()));
  }

  /** Like `printResult`, but wraps the rendered text on a terminal. */
  printProse(value: unknown, render: () => string): void {
    this.printResult(value, () => wrapText(render(), process.stdout.columns));
  }

  /** Prints `value` as one line of a JSON Lines stream, with backpressure. */
  printJsonLine(value: unknown): Promise<void> {
    return this.writeJsonText(`${JSON.stringify(value)}\n`);
  }

  async writeJsonText(json: string): Promise<void> {
    if (!process.stdout.write(sanitizeJson(json))) await once(process.stdout, "drain");
  }

  /** Returns a job's result `text` unchanged for a pipe or a file, and sanitized for a terminal. */
  formatRawText(text: string): string {
    return process.stdout.isTTY ? sanitizeText(text) : text;
  }

  printNote(text: string): void {
    process.stderr.write(withNewline(wrapText(sanitizeText(text), process.stderr.columns)));
  }

  reportError(error: unknown): void {
    const errorOutput = toErrorOutput(error);
    if (this.isJson) this.printResult(errorOutput, () => "");
    this.printError(errorOutput.message);
  }

  printError(message: string): void {
    const line = `${createColorizer(process.stderr)("red", "error:")} ${sanitizeText(message)}\n`;
    process.stderr.write(wrapText(line, process.stderr.columns));
  }
}

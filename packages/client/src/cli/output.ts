import { formatJsonLine } from "../json";

export function printJson(value: object): void {
  process.stdout.write(formatJsonLine(value));
}

/**
 * Writes errors and warnings to stderr, so that an agent that watches stdout is woken only by the output it requested.
 */
export function printWarning(value: object): void {
  process.stderr.write(formatJsonLine(value));
}

/** Parses `text` as JSON. Returns undefined if it is invalid or not an object. */
export function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(text);
    return value instanceof Object ? value : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Characters that `JSON.stringify` does not escape but a terminal interprets: DEL, C1, line separators and bidi
 * controls.
 */
const TERMINAL_CONTROLS = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

export function formatJsonLine(value: object): string {
  const escapeControl = (control: string) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value).replace(TERMINAL_CONTROLS, escapeControl)}\n`;
}

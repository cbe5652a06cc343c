import { styleText } from "node:util";

type Format = "bold" | "dim" | "red" | "green" | "yellow" | "cyan" | "whiteBright" | "bgBlack";

export type Colorize = (format: Format, text: string) => string;

/**
 * Returns a function that colors text if `stream` is a terminal that supports color, and otherwise returns plain text.
 */
export function createColorizer(stream: NodeJS.WriteStream): Colorize {
  const hasColors = stream.isTTY && stream.hasColors();
  return (format, text) => (hasColors ? styleText(format, text, { validateStream: false }) : text);
}

export const STATE_COLORS = {
  queued: "dim",
  running: "cyan",
  pause_requested: "yellow",
  paused: "yellow",
  cancel_requested: "dim",
  succeeded: "green",
  failed: "red",
  timed_out: "red",
  canceled: "dim",
  interrupted: "red",
} as const;

import { sanitizeLine, sanitizeText } from "@firefly/api/client";
import { formatDuration } from "./format";
import { type Colorize, createColorizer } from "./style";
import { truncateToWidth } from "./table";

const SPINNER_FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_INTERVAL_MS = 100;
const ERASE_LINE = "\r\x1b[K";

/** Writes progress output to `stream`. On a terminal, a status line with a spinner is drawn below the output. */
export class Screen {
  readonly isLive: boolean;
  readonly colorize: Colorize;
  private readonly startedAt = Date.now();
  private readonly timer: NodeJS.Timeout | undefined;
  private status = "";
  private isMidLine = false;
  private isStatusSuspended = false;
  private isStatusShown = false;

  constructor(private readonly stream: NodeJS.WriteStream) {
    this.isLive = Boolean(stream.isTTY) && process.env.TERM !== "dumb";
    this.colorize = createColorizer(stream);
    if (this.isLive) this.timer = setInterval(() => this.drawStatus(), FRAME_INTERVAL_MS).unref();
  }

  /** Sanitizes and writes untrusted `text`, which may end in the middle of a line. */
  writeText(text: string): void {
    if (text === "") return;
    this.write(sanitizeText(text));
    this.isMidLine = !text.endsWith("\n");
  }

  /** Writes `line` on its own line. The caller must have sanitized it. */
  writeLine(line: string): void {
    this.endLine();
    this.write(`${line}\n`);
  }

  endLine(): void {
    if (this.isMidLine) this.writeText("\n");
  }

  setStatus(status: string): void {
    this.status = sanitizeLine(status);
  }

  /** Suspends the status line during `operation`, such as while the user types. */
  async withStatusSuspended<Result>(operation: () => Promise<Result>): Promise<Result> {
    this.write("");
    this.isStatusSuspended = true;
    try {
      return await operation();
    } finally {
      this.isStatusSuspended = false;
    }
  }

  close(): void {
    clearInterval(this.timer);
    this.endLine();
    this.write("");
  }

  private write(text: string): void {
    this.stream.write((this.isStatusShown ? ERASE_LINE : "") + text);
    this.isStatusShown = false;
  }

  private drawStatus(): void {
    if (this.isMidLine || this.isStatusSuspended || this.status === "") return;
    const elapsedMs = Date.now() - this.startedAt;
    const frame = SPINNER_FRAMES[Math.floor(elapsedMs / FRAME_INTERVAL_MS) % SPINNER_FRAMES.length];
    const line = truncateToWidth(
      `${frame} ${this.status} (${formatDuration(Math.ceil(elapsedMs / 1000) * 1000)})`,
      (this.stream.columns || 80) - 1,
    );
    this.write(this.colorize("dim", line));
    this.isStatusShown = true;
  }
}

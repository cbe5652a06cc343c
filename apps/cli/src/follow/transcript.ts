import type { AuditRecord, LiveText } from "@firefly/api";
import { describeAuditRecord, OUTCOME_LABELS, sanitizeLine, sanitizeText } from "@firefly/api/client";
import type { Screen } from "../terminal/screen";

type AuditRecordByType<Type> = Extract<AuditRecord, { type: Type }>;

const MAX_FAILURE_LINES = 20;
const OUTCOME_COLORS = {
  ok: "dim",
  error: "red",
  denied: "yellow",
  not_run: "yellow",
  unknown: "yellow",
} as const;

const indentText = (text: string) => text.trimEnd().replace(/^/gm, "    ");

/** Prints a job's activity as it happens: its text, its tool calls and their outcomes. */
export class Transcript {
  /** The most recent output, if that was a complete text block. */
  lastText: string | undefined;
  private readonly pendingCalls = new Map<string, string>();
  /** The call that the most recent lines describe. The result of any other call must name its call. */
  private lastCallId: string | undefined;
  private readonly deferredRecords: AuditRecord[] = [];
  /**
   * `streamingBlock` is the block being streamed, and `finishedBlock` is the last block that was printed completely.
   */
  private streamingBlock = { key: "", text: "" };
  private finishedBlock = { attempt: 0, block: 0 };

  /** `isVerbose` also prints each attempt and control, each tool's output, and the end of stderr. */
  constructor(
    private readonly screen: Screen,
    private readonly isVerbose: boolean,
  ) {}

  printDelta({ attempt, block, offset, text }: LiveText): void {
    if (
      attempt < this.finishedBlock.attempt ||
      (attempt === this.finishedBlock.attempt && block <= this.finishedBlock.block)
    )
      return;
    const key = `${attempt}/${block}`;
    if (
      offset === 0 &&
      (this.streamingBlock.key === "" ||
        this.streamingBlock.key === key ||
        attempt > Number.parseInt(this.streamingBlock.key, 10))
    ) {
      this.screen.endLine();
      this.streamingBlock = { key, text: "" };
    }
    // After a gap in the deltas, the remaining text is printed when the complete block arrives.
    if (key !== this.streamingBlock.key || offset !== this.streamingBlock.text.length) return;
    this.streamingBlock.text += text;
    this.screen.writeText(text);
  }

  addRecord(record: AuditRecord): void {
    // An interrupted call gets its result only after the attempt's last records. Those are deferred so that the result
    // prints first.
    if (this.pendingCalls.size > 0 && (record.type === "commit" || record.type === "stderr")) {
      this.deferredRecords.push(record);
      return;
    }
    if (record.type === "tool_result") {
      this.printToolResult(record);
      if (this.pendingCalls.size === 0) this.printDeferredRecords();
    } else {
      this.printDeferredRecords();
      this.printRecord(record);
    }
  }

  printNote(text: string): void {
    this.screen.writeLine(this.screen.colorize("dim", sanitizeLine(text)));
    this.lastCallId = undefined;
  }

  private printDeferredRecords(): void {
    for (const record of this.deferredRecords.splice(0)) this.printRecord(record);
  }

  private printRecord(record: AuditRecord): void {
    const { screen } = this;
    const line = describeAuditRecord(record);
    if (record.type === "text") this.printText(record);
    else if (record.type === "tool_call") this.printToolCall(record);
    else if ("passed" in record) this.printShellStep(record);
    else if (record.type === "stderr" && this.isVerbose)
      screen.writeLine(screen.colorize("dim", `stderr:\n${indentText(sanitizeText(record.text))}`));
    else if (line && (this.isVerbose || !["control", "started"].includes(record.type))) this.printNote(line);
  }

  private printText({ attempt, block, text }: AuditRecordByType<"text">): void {
    const streamedText =
      this.streamingBlock.key === `${attempt}/${block}` && text.startsWith(this.streamingBlock.text)
        ? this.streamingBlock.text
        : "";
    if (streamedText === "") this.screen.endLine();
    this.screen.writeText(text.slice(streamedText.length));
    this.screen.endLine();
    this.streamingBlock = { key: "", text: "" };
    this.finishedBlock = { attempt, block };
    this.lastText = text;
    this.lastCallId = undefined;
  }

  private printToolCall({ callId, tool, summary }: AuditRecordByType<"tool_call">): void {
    const { colorize } = this.screen;
    this.pendingCalls.set(callId, sanitizeLine(`${tool} ${summary}`));
    this.screen.writeLine(
      `${colorize("cyan", "●")} ${colorize("bold", sanitizeLine(tool))} ${sanitizeLine(summary)}`,
    );
    this.lastCallId = callId;
    this.lastText = undefined;
  }

  private printShellStep({ type, command, passed, output }: Extract<AuditRecord, { passed: boolean }>): void {
    const { screen } = this;
    screen.writeLine(
      `${screen.colorize(passed ? "green" : "red", `${type} ${passed ? "passed" : "failed"}`)} ${sanitizeLine(command)}`,
    );
    this.lastCallId = undefined;
    const visibleOutput = this.isVerbose
      ? output
      : output.trimEnd().split("\n").slice(-MAX_FAILURE_LINES).join("\n");
    if ((this.isVerbose || !passed) && visibleOutput.trim() !== "")
      screen.writeLine(screen.colorize("dim", indentText(sanitizeText(visibleOutput))));
  }

  private printToolResult({ callId, outcome, output }: AuditRecordByType<"tool_result">): void {
    const { screen } = this;
    const subject = callId === this.lastCallId ? "" : `: ${this.pendingCalls.get(callId) ?? "a tool call"}`;
    this.pendingCalls.delete(callId);
    const hasOutput = this.isVerbose && output.trim() !== "" && output !== OUTCOME_LABELS.unknown;
    if (outcome === "ok" && !hasOutput) return;
    if (outcome !== "ok" || subject)
      screen.writeLine(screen.colorize(OUTCOME_COLORS[outcome], `  ${OUTCOME_LABELS[outcome]}${subject}`));
    if (hasOutput) screen.writeLine(screen.colorize("dim", indentText(sanitizeText(output))));
    this.lastCallId = callId;
  }
}

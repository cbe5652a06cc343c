import { LIMITS } from "@firefly/api";
import { BoundedBytes } from "./bounded-bytes";

const LINE_FEED = 0x0a;
/** Half of `LIMITS.bodyDepth`, so that a report which wraps a record is still a valid request body. */
const MAX_RECORD_DEPTH = LIMITS.bodyDepth / 2;
const TRUNCATED_PREFIX_BYTES = 64 * 1024;

export interface LineHandlers {
  onRecord(record: unknown): void;
  /** Called for a line that exceeds the limit, with its size in `bytes` and its prefix in `start`. */
  onTruncated?(cut: { type: "cut"; bytes: number; start: string }): void;
}

/** Reads one JSON value per line, in bounded memory. Lines that are not JSON are skipped. */
export class JsonLines {
  private line: BoundedBytes;

  constructor(
    private readonly handlers: LineHandlers,
    private readonly limit: number = LIMITS.recordBytes,
  ) {
    this.line = new BoundedBytes(limit);
  }

  push(chunk: Buffer): void {
    let start = 0;
    for (let end = chunk.indexOf(LINE_FEED); end !== -1; end = chunk.indexOf(LINE_FEED, start)) {
      this.line.add(chunk.subarray(start, end));
      this.endLine();
      start = end + 1;
    }
    if (start < chunk.length) this.line.add(chunk.subarray(start));
  }

  endLine(): void {
    const { line } = this;
    this.line = new BoundedBytes(this.limit);
    if (line.isTruncated) {
      this.handlers.onTruncated?.({
        type: "cut",
        bytes: line.totalBytes,
        start: line.toText(TRUNCATED_PREFIX_BYTES),
      });
      return;
    }
    const record = parseObject(line.toText());
    if (record) this.handlers.onRecord(record);
  }
}

function parseObject(text: string): unknown {
  try {
    return text.trimStart().startsWith("{") ? truncateDepth(JSON.parse(text), MAX_RECORD_DEPTH) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Replaces, in place, the objects nested deeper than `remainingDepth`. The model controls the depth of a tool's input,
 * and a recursive traversal of a very deep value overflows the stack.
 */
function truncateDepth(value: unknown, remainingDepth: number): unknown {
  if (!(value instanceof Object)) return value;
  if (remainingDepth === 0) return "[nested too deeply]";
  for (const [key, child] of Object.entries(value)) {
    if (child instanceof Object) Reflect.set(value, key, truncateDepth(child, remainingDepth - 1));
  }
  return value;
}

import { LIMITS } from "@firefly/api";
import { BoundedBytes } from "@firefly/system";

/** The maximum output that is streamed, and that is audited alongside a result. */
export const HEAD_BYTES: number = 1024 * 1024;
const SLICE_CHARS = 64 * 1024;

/** Collects a plain command's output in bounded memory. */
export class CommandOutput {
  private readonly bytes = new BoundedBytes(LIMITS.recordBytes);
  private readonly decoder = new TextDecoder("utf-8", { ignoreBOM: true });

  constructor(private readonly onText: (text: string) => void) {}

  add(chunk: Buffer): void {
    this.bytes.add(chunk);
    if (this.bytes.totalBytes <= HEAD_BYTES) this.onText(this.decoder.decode(chunk, { stream: true }));
  }

  getHead(): string {
    return this.withTruncationNotice(this.bytes.toText(HEAD_BYTES), this.bytes.totalBytes > HEAD_BYTES);
  }

  /** Returns the output, truncated to the size of one record. */
  getFullText(): string {
    const text = this.bytes.toText();
    const length = computeMaxLength(text);
    return this.withTruncationNotice(text.slice(0, length), this.bytes.isTruncated || length < text.length);
  }

  private withTruncationNotice(text: string, isTruncated: boolean): string {
    if (!isTruncated) return text;
    return `${text.toWellFormed()}\n[Truncated by Firefly: the whole output was ${this.bytes.totalBytes} bytes.]\n`;
  }
}

/**
 * Returns the length of a prefix of `text` whose JSON encoding fits in one record. JSON can expand one control byte to
 * six bytes.
 */
function computeMaxLength(text: string): number {
  let encodedBytes = 0;
  for (let start = 0; start < text.length; start += SLICE_CHARS) {
    encodedBytes += Buffer.byteLength(JSON.stringify(text.slice(start, start + SLICE_CHARS))) - '""'.length;
    if (encodedBytes > LIMITS.recordBytes) return start;
  }
  return text.length;
}

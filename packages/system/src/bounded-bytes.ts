const EMPTY_BUFFER: Buffer = Buffer.alloc(0);

/** Buffers the first `limit` bytes of a stream, and only counts the remaining bytes. */
export class BoundedBytes {
  totalBytes = 0;
  /** A single buffer that doubles in size, since a list of tiny chunks has a large memory overhead. */
  private buffer = EMPTY_BUFFER;

  constructor(private readonly limit: number) {}

  get isTruncated(): boolean {
    return this.totalBytes > this.limit;
  }

  add(chunk: Buffer): void {
    if (this.totalBytes < this.limit) {
      this.ensureCapacity(Math.min(this.totalBytes + chunk.length, this.limit));
      chunk.copy(this.buffer, this.totalBytes);
    }
    this.totalBytes += chunk.length;
  }

  /** Decodes at most `maxBytes` as UTF-8 in one call, since a chunk can end inside a character. */
  toText(maxBytes: number = this.limit): string {
    return this.buffer.toString("utf8", 0, Math.min(this.totalBytes, this.limit, maxBytes));
  }

  private ensureCapacity(byteCount: number): void {
    if (byteCount <= this.buffer.length) return;
    const newBuffer = Buffer.allocUnsafe(Math.min(Math.max(byteCount, 2 * this.buffer.length), this.limit));
    this.buffer.copy(newBuffer, 0, 0, this.totalBytes);
    this.buffer = newBuffer;
  }
}

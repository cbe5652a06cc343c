import { randomUUID } from "node:crypto";
import { closeSync, openSync, unlinkSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/**
 * Calls `callback` with a file descriptor that reads `text` from a private, unlinked file, and closes the descriptor
 * when `callback` returns. A pipe would close if this process died, and the reader would treat the truncated input as
 * complete.
 */
export function withInputFile<Result>(text: string, callback: (descriptor: number) => Result): Result {
  const path = join(tmpdir(), `firefly-input-${randomUUID()}`);
  const descriptor = openSync(path, "wx+", 0o600);
  try {
    unlinkSync(path);
    const bytes = Buffer.from(text);
    // A positional write leaves the descriptor's file position at 0.
    for (let offset = 0; offset < bytes.length;)
      offset += writeSync(descriptor, bytes, offset, bytes.length - offset, offset);
    return callback(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

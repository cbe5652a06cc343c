// A file name is a byte sequence that may not be UTF-8. This module converts it to and from two lossless string forms:
// an escaped path, which equals the ordinary string if the name is UTF-8, and a Latin-1 path, which has one character
// per byte and so can be cut out of git's output and compared bytewise.
import { isUtf8 } from "node:buffer";

const ESCAPE_OFFSET = 0xdc00;
const ESCAPED_BYTE = /([\udc80-\udcff])/u;

/** Decodes a file name. If `bytes` is not UTF-8, each non-ASCII byte becomes a lone surrogate, so no byte is lost. */
export function decodePath(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return Array.from(bytes, (byte) => String.fromCharCode(byte < 0x80 ? byte : ESCAPE_OFFSET + byte)).join("");
}

/** The inverse of `decodePath`. */
export function encodePath(path: string): Buffer {
  const parts = path.split(ESCAPED_BYTE);
  return Buffer.concat(
    parts.map((part, index) =>
      index % 2 ? Buffer.of(part.charCodeAt(0) - ESCAPE_OFFSET) : Buffer.from(part),
    ),
  );
}

export function toLatin1Path(path: string): string {
  return encodePath(path).toString("latin1");
}

/** Converts a Latin-1 path to the form that `decodePath` returns. */
export function fromLatin1Path(latin1Path: string): string {
  return decodePath(Buffer.from(latin1Path, "latin1"));
}

/** Converts a Latin-1 path to text for display. A byte sequence that is not UTF-8 becomes U+FFFD. */
export function toUtf8Path(latin1Path: string): string {
  return Buffer.from(latin1Path, "latin1").toString();
}

import { Refusal } from "@firefly/api/client";

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** Decodes `bytes` as UTF-8 and drops a byte order mark. Rejects invalid UTF-8 rather than guessing the encoding. */
export function decodeText(bytes: Uint8Array, source: string): string {
  try {
    return utf8.decode(bytes);
  } catch {
    throw new Refusal("INVALID_REQUEST", `${source} is not UTF-8 text. Save it as UTF-8.`);
  }
}

import { randomUUID } from "node:crypto";
import { rename, writeFile } from "node:fs/promises";

/**
 * Writes `text` to `file` atomically, so that a reader never sees partial content, even after a crash or with
 * concurrent writers.
 */
export async function writeFileAtomically(file: string, text: string): Promise<void> {
  const temporaryFile = `${file}.${randomUUID()}`;
  await writeFile(temporaryFile, text, { flush: true });
  await rename(temporaryFile, file);
}

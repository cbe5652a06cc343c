import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";

/** Avoids the system's temporary directory, which is often in memory, where an fsync costs nothing. */
const SCRATCH_ROOT = join(import.meta.dirname, ".scratch/");

export async function withScratchDirectory<Result>(
  use: (directory: string) => Promise<Result>,
): Promise<Result> {
  mkdirSync(SCRATCH_ROOT, { recursive: true });
  const directory = mkdtempSync(SCRATCH_ROOT);
  try {
    return await use(directory);
  } finally {
    rmSync(directory, { recursive: true, force: true });
  }
}

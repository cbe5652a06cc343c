import { closeSync, fsyncSync, openSync, type PathLike } from "node:fs";
import { open } from "node:fs/promises";

/**
 * Flushes a directory's entries to disk, so that a new file in it survives a power failure. Windows has no equivalent
 * call.
 */
export async function syncDirectory(path: PathLike): Promise<void> {
  if (process.platform !== "win32") await syncFile(path, "r");
}

export async function syncFile(
  path: PathLike,
  flags: "r" | "r+" = process.platform === "win32" ? "r+" : "r",
): Promise<void> {
  const file = await open(path, flags);
  await file.sync().finally(() => file.close());
}

/** The synchronous form of `syncDirectory`. */
export function syncDirectorySync(path: string): void {
  if (process.platform === "win32") return;
  const descriptor = openSync(path, "r");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

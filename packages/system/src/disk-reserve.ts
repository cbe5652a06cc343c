import { randomBytes } from "node:crypto";
import { existsSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

const RESERVE_BYTES = 1024 * 1024;
const MIN_FREE_BYTES = 4 * RESERVE_BYTES;

/** Deletes the file `reservePath` if its disk is nearly full, so that the service can start and `clean` can run. Otherwise creates it. */
export function adjustDiskReserve(reservePath: string): void {
  try {
    const { bavail, bsize } = statfsSync(dirname(reservePath));
    if (bavail * bsize < MIN_FREE_BYTES) rmSync(reservePath, { force: true });
    // Random, so that a file system which compresses still allocates the space.
    else if (!existsSync(reservePath)) writeFileSync(reservePath, randomBytes(RESERVE_BYTES));
  } catch {
    // A quota can be exhausted while the disk has free space. A partial file would be mistaken for a complete reserve.
    rmSync(reservePath, { force: true });
  }
}

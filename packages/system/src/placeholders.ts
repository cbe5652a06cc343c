import { rmdir } from "node:fs/promises";

/** Removes each of `paths` that is an empty directory. Any other path contains files to keep or no longer exists. */
export async function removePlaceholders(paths: readonly string[] = []): Promise<void> {
  await Promise.allSettled(paths.map((path) => rmdir(path)));
}

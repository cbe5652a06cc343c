import { join, resolve } from "node:path";
import { getErrorCode } from "@firefly/api";
import { syncFile } from "@firefly/system";
import type { Git } from "./git";

/** A packed object or ref has no file of its own, and Windows cannot sync the read-only file of a loose object. */
const SKIPPED_ERROR_CODES = ["ENOENT", "ENOTDIR", "EPERM"];
const CONCURRENT_SYNCS = 32;

/** Syncs `ref` and the loose objects that it reaches and `start` does not. By default a job's own git syncs neither. */
export async function flushCommits(git: Git, ref: string, start: string): Promise<void> {
  const [listing, gitPaths] = await Promise.all([
    git.runForText([
      "rev-list",
      "--objects",
      "--no-object-names",
      "--missing=allow-any",
      ref,
      `^${start}`,
      "--",
    ]),
    git.runForText(["rev-parse", "--git-path", "objects", "--git-path", ref]),
  ]);
  const [objectDirectory = "", refFile = ""] = gitPaths
    .split("\n")
    .map((path) => resolve(git.directory, path));
  const objectFiles = listing
    .matchAll(/^(\w\w)(\w+)$/gm)
    .map(([, prefix = "", suffix = ""]) => join(objectDirectory, prefix, suffix));
  // The workers share one iterator.
  const files = [...objectFiles, refFile].values();
  const syncRemaining = async () => {
    for (const file of files)
      await syncFile(file).catch(
        (error) => SKIPPED_ERROR_CODES.includes(getErrorCode(error) ?? "") || Promise.reject(error),
      );
  };
  await Promise.all(Array.from({ length: CONCURRENT_SYNCS }, syncRemaining));
}

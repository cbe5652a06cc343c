import type { Git } from "./git";

/** A file's mode and object id. The mode is all zeros where the file does not exist. */
export interface FileVersion {
  mode: string;
  objectId: string;
}

/** One line of git's raw diff format. */
export interface DiffEntry {
  /** As Latin-1. */
  path: string;
  /** `A`, `D`, `M` or `T`. */
  status: string;
  old: FileVersion;
  new: FileVersion;
}

export const SUBMODULE_MODE = "160000";

/** Parses the output of a diff command that has `-z` and no rename detection. */
export function parseRawDiff(raw: Buffer): DiffEntry[] {
  return [...raw.toString("latin1").matchAll(/:(\d+) (\d+) (\w+) (\w+) (\w)\0([^\0]+)\0/g)].map(
    ([, oldMode = "", newMode = "", oldId = "", newId = "", status = "", path = ""]) => ({
      path,
      status,
      old: { mode: oldMode, objectId: oldId },
      new: { mode: newMode, objectId: newId },
    }),
  );
}

/** Sets the index entry of each `path` to its `new` version, or removes it if there is none. */
export async function writeIndexEntries(
  git: Git,
  entries: readonly Pick<DiffEntry, "path" | "new">[],
): Promise<void> {
  if (entries.length === 0) return;
  const lines = entries.map(({ path, new: { mode, objectId } }) => `${mode} ${objectId}\t${path}\0`);
  await git.runForBytes(["update-index", "-z", "--index-info"], {
    input: Buffer.from(lines.join(""), "latin1"),
  });
}

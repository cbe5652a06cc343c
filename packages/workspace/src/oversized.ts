// A file over `LIMITS.patchBytes` is listed in every diff, but its content is in no snapshot and no patch.
import type { Stats } from "node:fs";
import { LIMITS } from "@firefly/api";
import type { Git } from "./git";
import { type DiffEntry, type FileVersion, SUBMODULE_MODE } from "./index-entries";
import { listAncestors, quotePath } from "./paths";

const PLACEHOLDER_PREFIX = "f".repeat(16);
const ABSENT_MODE = "000000";

/** Returns a version for a snapshot whose id names no object, and changes when the file's size or time does. */
export async function createPlaceholder(git: Git, { size, mtimeMs, mode }: Stats): Promise<FileVersion> {
  const digest = await git.runForText(["hash-object", "--stdin"], { input: `${size} ${mtimeMs}` });
  return {
    mode: mode & 0o100 ? "100755" : "100644",
    objectId: PLACEHOLDER_PREFIX + digest.slice(PLACEHOLDER_PREFIX.length),
  };
}

export function listBlobIds({ old, new: current }: DiffEntry): string[] {
  return [old, current].flatMap(({ mode, objectId }) =>
    mode === ABSENT_MODE || mode === SUBMODULE_MODE ? [] : objectId,
  );
}

/** Returns the `entries` that have a version which is too large for a patch, or whose content is not stored. */
export async function findOversized(git: Git, entries: readonly DiffEntry[]): Promise<DiffEntry[]> {
  // A partial clone would try to fetch a placeholder's id.
  const objectIds = entries.flatMap(listBlobIds).filter((id) => !id.startsWith(PLACEHOLDER_PREFIX));
  const input = objectIds.map((id) => `${id}\n`).join("");
  const sizes = await git.runForText(["cat-file", "--batch-check=%(objectname) %(objectsize)"], { input });
  const readableIds = new Set(
    sizes
      .matchAll(/^(\w+) (\d+)$/gm)
      .flatMap(([, id, size]) => (Number(size) > LIMITS.patchBytes ? [] : [id])),
  );
  const paths = new Set(
    entries.flatMap((entry) => (listBlobIds(entry).every((id) => readableIds.has(id)) ? [] : entry.path)),
  );
  if (paths.size === 0) return [];
  // The pathspec that excludes a file also excludes a directory that replaces it.
  return entries.filter(({ path }) =>
    [path, ...listAncestors(path)].some((candidate) => paths.has(candidate)),
  );
}

/**
 * Returns a patch section that has the ids of the entry's versions but not their content. `git apply` takes the content
 * from the repository if it is there, and otherwise fails, so it never skips the file silently.
 */
export function formatContentlessPatch(entry: DiffEntry): string {
  const { path, status, old, new: current } = entry;
  const absent = { mode: ABSENT_MODE, objectId: "0".repeat(old.objectId.length) };
  if (status === "T")
    return (
      formatContentlessPatch({ ...entry, status: "D", new: absent }) +
      formatContentlessPatch({ ...entry, status: "A", old: absent })
    );
  const [oldName, newName] = [quotePath(`a/${path}`), quotePath(`b/${path}`)];
  const lines = [`diff --git ${oldName} ${newName}`];
  if (status === "A") lines.push(`new file mode ${current.mode}`);
  else if (status === "D") lines.push(`deleted file mode ${old.mode}`);
  else if (old.mode !== current.mode) lines.push(`old mode ${old.mode}`, `new mode ${current.mode}`);
  if (old.objectId !== current.objectId)
    lines.push(
      `index ${old.objectId}..${current.objectId}`,
      `Binary files ${status === "A" ? "/dev/null" : oldName} and ${status === "D" ? "/dev/null" : newName} differ`,
    );
  return `${lines.join("\n")}\n`;
}

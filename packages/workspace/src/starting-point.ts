import { hash } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { writeFileAtomically } from "@firefly/system";
import { listAncestors } from "./paths";

/**
 * The state from which a job's changes are computed: a tree, and the existing paths outside it, which are not
 * attributed to the job.
 */
export interface StartingPoint {
  tree: string;
  /** Latin-1 paths, as from `splitOnNul`. A directory ends in a slash. */
  ignored: string[];
  uncaptured: string[];
}

export const getStartFile = (store: string, id: string): string => join(store, `start-${id}.json`);

/** Saves `start` and returns its id, which is just the tree id if `ignored` and `uncaptured` are empty. */
export async function saveStart(store: string, start: StartingPoint): Promise<string> {
  if (start.ignored.length + start.uncaptured.length === 0) return start.tree;
  const text = JSON.stringify(start);
  const id = hash("sha256", text);
  await writeFileAtomically(getStartFile(store, id), text);
  return id;
}

export async function loadStart(store: string, id: string): Promise<StartingPoint> {
  const file = getStartFile(store, id);
  return existsSync(file)
    ? JSON.parse(await readFile(file, "utf8"))
    : { tree: id, ignored: [], uncaptured: [] };
}

/** Returns whether `ignored` contains `path` or one of its ancestor directories. */
export function isIgnoredPath(ignored: ReadonlySet<string>, path: string): boolean {
  return ignored.has(path) || listAncestors(path).some((directory) => ignored.has(`${directory}/`));
}

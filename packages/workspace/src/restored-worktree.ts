// A restored worktree exists only as sidecars until one of its jobs runs again.
import { existsSync, lstatSync } from "node:fs";
import { copyFile, mkdir, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { DirectoryReader } from "./directory-reader";
import type { Git } from "./git";
import { RESTORED_SIDECARS, SIDECAR } from "./sidecars";

/** Whether the worktree at `path` was restored from a backup and has not been checked out and set up since. */
export function isPendingRestore(path: string): boolean {
  return RESTORED_SIDECARS.some((suffix) => existsSync(path + suffix));
}

/** Adds the restored commits to the repository of `origin`. */
export async function importRestoredObjects(origin: Git, path: string): Promise<void> {
  const source = join(path + SIDECAR.restoredObjects, "pack");
  if (!existsSync(source)) return;
  const destination = join(await origin.getObjectDirectory(), "pack");
  await mkdir(destination, { recursive: true });
  // Git reads a pack once its index exists, so each ".pack" is copied before its ".idx", and each is renamed into place
  // atomically.
  for (const name of (await readdir(source)).sort().reverse()) {
    const temporaryFile = join(destination, `tmp_${name}`);
    await rm(temporaryFile, { force: true });
    await copyFile(join(source, name), temporaryFile);
    await rename(temporaryFile, join(destination, name));
  }
}

/** Applies the restored uncommitted changes. `options` are for `git apply`. */
export async function applyRestoredPatch(git: Git, path: string, ...options: string[]): Promise<void> {
  const patchFile = path + SIDECAR.restoredPatch;
  if (existsSync(patchFile)) await git.runForText(["apply", "--whitespace=nowarn", ...options, patchFile]);
}

/** Moves the entries of `source`'s `directory` over those of `destination`. After a crash, a second call finishes. */
async function moveEntries(
  source: DirectoryReader,
  destination: DirectoryReader,
  directory = "",
): Promise<void> {
  for (const name of await readdir(source.resolvePath(directory), "latin1")) {
    const path = directory + name;
    // A copy of a whole worktree has the original's link to its git directory.
    if (path === ".git") continue;
    const [from, to] = [source.resolvePath(path), destination.resolvePath(path)];
    if (lstatSync(from).isDirectory() && lstatSync(to, { throwIfNoEntry: false })?.isDirectory()) {
      await moveEntries(source, destination, `${path}/`);
      continue;
    }
    await rm(to, { recursive: true, force: true });
    await rename(from, to);
  }
}

/** Deletes the sidecars that the checkout of the worktree at `path` has used. */
export async function removeAppliedSidecars(path: string): Promise<void> {
  for (const suffix of RESTORED_SIDECARS)
    if (suffix !== SIDECAR.restoredFiles) await rm(path + suffix, { recursive: true, force: true });
}

/** Moves the restored files into the worktree at `path`. Call this after the setup, which expects a fresh checkout. */
export async function moveRestoredFiles(path: string): Promise<void> {
  const source = path + SIDECAR.restoredFiles;
  if (!existsSync(source)) return;
  await moveEntries(new DirectoryReader(source), new DirectoryReader(path));
  await rm(source, { recursive: true });
}

import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";

export const REPOSITORY: string = join(import.meta.dirname, "../..");

export const CLIS_PACKAGE: string = join(REPOSITORY, "test/clis");

/**
 * Runs `npm ci` in `directory`, a small package outside the workspace, unless its current lockfile is already
 * installed.
 */
export async function installOnce(directory: string): Promise<void> {
  const lockfile = join(directory, "package-lock.json");
  const installedLockfile = join(directory, "node_modules/.installed");
  if (existsSync(installedLockfile) && readFileSync(installedLockfile).equals(readFileSync(lockfile))) return;

  process.stderr.write(`Installing ${directory} (first run only).\n`);
  await execa("npm", ["ci", "--no-audit", "--no-fund"], { cwd: directory });
  copyFileSync(lockfile, installedLockfile);
}

import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createScratchDirectory } from "@firefly/store/testing";
import { execa } from "execa";
import { REPOSITORY } from "../harness/install";

/** A full run also installs from a git URL and a fresh clone, each of which builds everything again. */
export const IS_FULL: boolean = Boolean(process.env.FIREFLY_FULL_INSTALL);

export const LIBRARIES: string[] = readdirSync(join(REPOSITORY, "packages")).map((name) => `firefly-${name}`);

/** Returns the path at which `pnpm tarballs` writes the tarball `name`. */
export const getTarballPath = (name: string): string => join(REPOSITORY, "tarballs", `${name}.tgz`);

async function install(cwd: string, args: readonly string[]): Promise<void> {
  await execa("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", ...args], { cwd });
}

/** Runs `npm install` with `args` in an empty project, and returns the project's directory. */
export async function createProjectWith(...args: string[]): Promise<string> {
  const project = createScratchDirectory();
  writeFileSync(join(project, "package.json"), JSON.stringify({ type: "module" }));
  await install(project, args);
  return project;
}

/** Installs the command globally, under a temporary prefix, and returns its path. */
export async function installGlobally(...args: string[]): Promise<string> {
  const prefix = createScratchDirectory();
  await install(prefix, ["--global", "--prefix", prefix, ...args]);
  return join(prefix, "bin/firefly");
}

import { type Dirent, existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { isWithin } from "@firefly/api/node";
import { listCredentialPaths } from "./credential-paths";
import type { Profile } from "./profiles/profile";
import { LOGIN_DIRECTORIES } from "./providers";
import { addRealPath } from "./real-path";

export interface HiddenPathsOptions {
  /** Real paths of the directories that hold this process's own secrets. They are hidden unconditionally. */
  secretDirs: readonly string[];
  /** The environment of the job's CLI, before its profile's `env` is applied. */
  jobEnvironment: NodeJS.ProcessEnv;
  serviceEnvironment: NodeJS.ProcessEnv;
  /** Every configured profile, since a job must not read another profile's login either. */
  profiles: Iterable<Pick<Profile, "env">>;
  /** The job's directory, against which a relative path in a variable resolves. */
  cwd: string;
}

/** Matches the conventional names of a second login directory, such as ".claude-work" and "codex2". */
const LOGIN_DIRECTORY_NAME = new RegExp(
  LOGIN_DIRECTORIES.map(({ defaultName }) => RegExp.escape(defaultName.replace(/^\./, ""))).join("|"),
  "i",
);
const TOKEN_FILE_NAMES = [".credentials.json", "auth.json"];

/**
 * Returns the absolute paths of the files and directories that a job must not read without approval. A path may not
 * exist, and may be inside another. A path that involves a symbolic link is returned both as named and as its real
 * path.
 */
export function getHiddenPaths(options: HiddenPathsOptions): string[] {
  const { secretDirs, jobEnvironment, serviceEnvironment, profiles, cwd } = options;
  const profileEnvironments = Array.from(profiles, ({ env }) => ({ ...jobEnvironment, ...env }));
  const locations = [serviceEnvironment, jobEnvironment, ...profileEnvironments].map((environment) =>
    listCredentialPaths({ platform: process.platform, environment, defaultHome: homedir(), cwd }),
  );
  const homes = [...new Set(locations.map(({ home }) => home).flatMap(addRealPath))];
  const stores = [
    ...new Set([...locations.flatMap(({ stores }) => stores), ...homes.flatMap(findTokenFiles)]),
  ];
  const stateDirectories = locations.flatMap(({ stateDirectories }) => stateDirectories);
  // Dotfile managers symlink single files, such as ~/.aws/credentials, into their own directory.
  const namedPaths = new Set([...stateDirectories, ...stores, ...stores.flatMap(listSymlinks)]);
  // A value such as KUBECONFIG=/dev/null or CODEX_HOME=$HOME must not hide a device or the whole home directory.
  const isHideable = (path: string): boolean =>
    !isWithin(path, "/dev") && !homes.some((home) => isWithin(home, path));
  const credentialPaths = [...namedPaths].map(addRealPath).filter((paths) => paths.every(isHideable));
  return [...new Set([...secretDirs, ...credentialPaths.flat()])];
}

/** Finds the tokens of login directories in `home` or its ".config" that only another shell's variables select. */
function findTokenFiles(home: string): string[] {
  return [home, join(home, ".config")]
    .flatMap(listEntries)
    .filter(({ name }) => LOGIN_DIRECTORY_NAME.test(name))
    .flatMap(({ parentPath, name }) => TOKEN_FILE_NAMES.map((fileName) => join(parentPath, name, fileName)))
    .filter((path) => existsSync(path));
}

function listSymlinks(directory: string): string[] {
  return listEntries(directory)
    .filter((entry) => entry.isSymbolicLink())
    .map(({ name }) => join(directory, name));
}

/** Returns no entries if `directory` cannot be listed. */
function listEntries(directory: string): Dirent[] {
  try {
    return readdirSync(directory, { withFileTypes: true });
  } catch {
    return [];
  }
}

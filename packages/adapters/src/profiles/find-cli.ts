import { delimiter, isAbsolute } from "node:path";
import which from "which";
import { ADAPTERS } from "../providers";
import type { Profile } from "./profile";

/** Returns a job's PATH: the profile's if set, else `submitterPath`, else the service's. */
export function resolveSearchPath(profile: Profile, submitterPath: string | undefined): string {
  return profile.env.PATH ?? submitterPath ?? process.env.PATH ?? "";
}

/**
 * Returns the path of the profile's CLI, or null. Relative PATH entries are skipped, so that no repository can supply
 * the CLI.
 */
export function findCli(profile: Profile, submitterPath?: string): string | null {
  const directories = resolveSearchPath(profile, submitterPath).split(delimiter).filter(isAbsolute);
  return which.sync(profile.command[0] ?? "", { path: directories.join(delimiter) || "/", nothrow: true });
}

const lastResolvedByProfile = new WeakMap<Profile, { path: string; program: string }>();

/** Checks the last resolved path first, since a PATH search throws internally for each directory that lacks the CLI. */
export function isInstalled(profile: Profile, submitterPath?: string): boolean {
  const path = resolveSearchPath(profile, submitterPath);
  const lastResolved = lastResolvedByProfile.get(profile);
  if (lastResolved?.path === path && which.sync(lastResolved.program, { nothrow: true })) return true;
  const program = findCli(profile, submitterPath);
  if (program) lastResolvedByProfile.set(profile, { path, program });
  return program !== null;
}

export function formatMissingCliMessage({ name, provider, command: [program = ""] }: Profile): string {
  const problem = isAbsolute(program)
    ? `${program} is not a program that can be run`
    : `${program} is not on the PATH`;
  const { install, program: defaultProgram } = ADAPTERS[provider];
  const advice =
    install && program === defaultProgram
      ? `Install it with: ${install}`
      : `Correct profiles.${name}.command in config.json.`;
  return `${problem}. ${advice}`;
}

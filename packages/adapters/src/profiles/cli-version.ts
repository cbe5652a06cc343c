import { tmpdir } from "node:os";
import type { Outcome } from "@firefly/core";
import { BoundedBytes, Child, createProcessIdentity, isOlder, parseVersion } from "@firefly/system";
import { ADAPTERS } from "../providers";
import type { Profile } from "./profile";
import { buildChildEnvironment } from "./profile-environment";

const VERSION_TIMEOUT_MS = 5000;
const MAX_OUTPUT_BYTES = 4096;

/** The resolved path of a profile's CLI, and the environment from which the CLI inherits. */
export interface InstalledCli {
  profile: Profile;
  program: string;
  environment: NodeJS.ProcessEnv;
}

export type PreflightError = Outcome & { message: string };

/** Returns a `cli_too_old` error if `version` is below the adapter's minimum or is undefined. */
export function findVersionError(
  { profile, program }: InstalledCli,
  version?: string,
): PreflightError | undefined {
  const { minVersion, install } = ADAPTERS[profile.provider];
  if (!minVersion || (version && !isOlder(version, minVersion))) return undefined;
  const versionText = version ? `is version ${version}` : "does not report its version";
  const message = `${program} ${versionText}, and Firefly needs ${minVersion} or later. Update it with: ${install}@latest`;
  return { type: "failed", code: "cli_too_old", message };
}

/**
 * Returns a version error that explains a failed handshake, if any. An old CLI exits on the first option that it does
 * not recognize.
 */
export async function diagnoseOutdatedCli(cli: InstalledCli): Promise<PreflightError | undefined> {
  const version = await readCliVersion(cli);
  return version ? findVersionError(cli, version) : undefined;
}

export async function readCliVersion({
  profile,
  program,
  environment,
}: InstalledCli): Promise<string | undefined> {
  const child = await Child.start({
    program,
    args: [...profile.command.slice(1), "--version"],
    cwd: tmpdir(),
    env: buildChildEnvironment(profile, ADAPTERS[profile.provider].variables, environment),
    identity: createProcessIdentity(),
  }).catch(() => undefined);
  if (!child) return undefined;
  const output = new BoundedBytes(MAX_OUTPUT_BYTES);
  child.onOutput((chunk) => output.add(chunk));
  child.closeInput();
  await child.end(VERSION_TIMEOUT_MS);
  return parseVersion(output.toText());
}

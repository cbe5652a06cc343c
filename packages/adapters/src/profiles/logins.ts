import { homedir } from "node:os";
import { join } from "node:path";
import { LOGIN_DIRECTORY_VARIABLES, type SubmitterEnvironment, TOKEN_VARIABLES } from "@firefly/api";
import { digestSecret, resolveFutureRealPath } from "@firefly/api/node";
import { ADAPTERS } from "../providers";
import type { Profile, ProfileSet } from "./profile";
import { listTokenVariables } from "./secrets";

const HOME_VARIABLE = process.platform === "win32" ? "USERPROFILE" : "HOME";
const NAME_SUFFIX_LENGTH = 8;

/** Returns whether the profile explicitly allows charges beyond the subscription. */
export function mayBeBilled({ billing, overage }: Profile): boolean {
  return billing === "api" || overage;
}

/** Returns the directory in which the CLI of `profile` keeps its login, or undefined for a plain command. */
export function getLoginDirectory(
  { provider, env }: Profile,
  { variables }: SubmitterEnvironment,
): string | undefined {
  const location = ADAPTERS[provider].loginDirectory;
  if (!location) return undefined;
  const values = { ...variables, ...env };
  return values[location.variable] || join(values[HOME_VARIABLE] || homedir(), location.defaultName);
}

/** Returns the part of `environment` that selects an account. */
export function pickLoginVariables({
  variables,
  secretDigests = {},
}: SubmitterEnvironment): SubmitterEnvironment {
  const pickVariables = (values: SubmitterEnvironment["variables"], names: readonly string[]) =>
    Object.fromEntries(Object.entries(values).filter(([name]) => names.includes(name)));
  return {
    variables: pickVariables(variables, LOGIN_DIRECTORY_VARIABLES),
    secretDigests: pickVariables(secretDigests, TOKEN_VARIABLES),
  };
}

/** Returns a key that is equal for two jobs if they reach the same account in the same way. */
function getAccountKey(profile: Profile, environment: SubmitterEnvironment): string {
  const { name, provider, billing, overage, env } = profile;
  const directory = getLoginDirectory(profile, environment);
  if (directory === undefined) return name;
  const tokenDigests = listTokenVariables(profile).map((variable) => {
    const token = env[variable];
    return (
      (token === undefined ? environment.secretDigests?.[variable] : token && digestSecret(token)) || null
    );
  });
  return JSON.stringify([provider, billing, overage, resolveFutureRealPath(directory), tokenDigests]);
}

/**
 * Returns the name of the gate for jobs of `profile` under `environment`. An account that a profile reaches under
 * `baseline` is named after the first such profile, and any other after its provider and a digest of its key.
 */
export function getLoginName(
  profile: Profile,
  { profiles }: ProfileSet,
  environment: SubmitterEnvironment,
  baseline: SubmitterEnvironment,
): string {
  const accountKey = getAccountKey(profile, environment);
  const match = profiles
    .values()
    .find((other) => other.provider === profile.provider && getAccountKey(other, baseline) === accountKey);
  return match?.name ?? `${profile.provider}-${digestSecret(accountKey).slice(0, NAME_SUFFIX_LENGTH)}`;
}

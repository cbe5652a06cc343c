import { NETWORK_VARIABLES } from "@firefly/api";
import { buildBaseEnvironment } from "@firefly/system";
import type { Adapter } from "../adapter";
import type { Profile } from "./profile";

/** Returns the profile's value for `name`. A proxy or CA variable matches in either letter case. */
function getProfileValue({ env }: Pick<Profile, "env">, name: string): string | undefined {
  if (!NETWORK_VARIABLES.includes(name)) return env[name];
  return env[name] ?? env[name.toUpperCase()] ?? env[name.toLowerCase()];
}

export function isSetByProfile(profile: Pick<Profile, "env">, name: string): boolean {
  return getProfileValue(profile, name) !== undefined;
}

/** Returns `source` overlaid with the profile's `env`, whose `HTTPS_PROXY` also replaces an inherited `https_proxy`. */
export function applyProfileEnvironment(
  profile: Pick<Profile, "env">,
  source: NodeJS.ProcessEnv,
): NodeJS.ProcessEnv {
  const inherited = Object.entries(source).map(([name, value]) => [
    name,
    getProfileValue(profile, name) ?? value,
  ]);
  return { ...Object.fromEntries(inherited), ...profile.env };
}

export function buildChildEnvironment(
  profile: Pick<Profile, "billing" | "env">,
  { login, api }: Adapter["variables"],
  source?: NodeJS.ProcessEnv,
): NodeJS.ProcessEnv {
  const named = ["PATH", ...login, ...(profile.billing === "api" ? api : [])];
  return applyProfileEnvironment(profile, buildBaseEnvironment(named, source));
}

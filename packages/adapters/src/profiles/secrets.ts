import { PROXY_URL_VARIABLES, Refusal, type SubmitterEnvironment, TOKEN_VARIABLES } from "@firefly/api";
import { digestWithoutPassword, findSecret } from "@firefly/system";
import { ADAPTERS } from "../providers";
import type { Profile } from "./profile";
import { isSetByProfile } from "./profile-environment";

/** Returns the names of the tokens and API keys that the CLI of `profile` receives. */
export function listTokenVariables({ provider, billing }: Profile): string[] {
  const { login, api } = ADAPTERS[provider].variables;
  return [...login, ...(billing === "api" ? api : [])].filter((name) => TOKEN_VARIABLES.includes(name));
}

/** Describes the first secret in `environment` that a job of `profile` would use and that `service` lacks. */
export function describeSecretMismatch(
  profile: Profile,
  environment: SubmitterEnvironment | undefined,
  service: NodeJS.ProcessEnv = process.env,
): { name: string; cause: string } | undefined {
  if (!environment?.secretDigests) return undefined;
  for (const name of [...listTokenVariables(profile), ...PROXY_URL_VARIABLES]) {
    const digest = environment.secretDigests[name];
    if (!digest || isSetByProfile(profile, name) || findSecret(name, digest, service)) continue;
    const secret = TOKEN_VARIABLES.includes(name) ? name : `${name} with a user name or password`;
    const serviceState = service[name] ? "a different value" : "none";
    return { name, cause: `The submitting shell sets ${secret}, and the service has ${serviceState}.` };
  }
  return undefined;
}

/** Returns the refusal for a new job of `profile` under `environment`, or undefined if the job is accepted. */
export function findSecretRefusal(
  profile: Profile,
  environment: SubmitterEnvironment | undefined,
): Refusal | undefined {
  const mismatch = describeSecretMismatch(profile, environment);
  if (!mismatch) return undefined;
  return new Refusal(
    "CREDENTIAL_MISMATCH",
    `${mismatch.cause} Firefly stores no secret, so it cannot pass the shell's value to a job. ` +
      `Unset ${mismatch.name}, set it in profiles.${profile.name}.env, or restart the service from that shell.`,
    { suggestedActions: [{ code: "restart_service" }] },
  );
}

/**
 * Returns `environment` as it may be stored. A proxy's password can be short enough to recover from a digest, so the
 * digest of a proxy URL is replaced by one that omits the password, or dropped if `service` does not have that URL.
 */
export function toStorableEnvironment(
  { variables, secretDigests = {} }: SubmitterEnvironment,
  service: NodeJS.ProcessEnv = process.env,
): SubmitterEnvironment {
  const digests = Object.entries(secretDigests).flatMap(([name, digest = ""]) => {
    if (TOKEN_VARIABLES.includes(name)) return [[name, digest]];
    const url = findSecret(name, digest, service);
    return url ? [[name, digestWithoutPassword(url)]] : [];
  });
  return digests.length > 0 ? { variables, secretDigests: Object.fromEntries(digests) } : { variables };
}

import {
  findSecretRefusal,
  getLoginDirectory,
  getLoginName,
  type Profile,
  pickLoginVariables,
  toStorableEnvironment,
} from "@firefly/adapters";
import { createFieldRefusal, type ShellFields, type SubmitterEnvironment } from "@firefly/api";
import { captureEnvironment, resolveVariablePaths } from "@firefly/api/node";
import type { Placement } from "@firefly/core/internal";
import type { PlacementOptions } from "./options";

/** Determines which account a job uses, from its profile and its submitter's environment. */
export class Logins {
  private readonly serviceEnvironment = captureEnvironment().environment;
  /** Keyed by object identity, since a config change creates new profile objects. */
  private readonly serviceLogins = new WeakMap<Profile, string>();

  constructor(private readonly options: Pick<PlacementOptions, "getProfiles" | "loginBaseline">) {}

  /** Returns the name of the login that `profile` selects under `environment`, or else under the service's variables. */
  getName(profile: Profile, environment?: SubmitterEnvironment): string {
    if (!environment)
      return this.serviceLogins.getOrInsertComputed(profile, () =>
        this.getName(profile, this.serviceEnvironment),
      );
    const { getProfiles, loginBaseline = this.serviceEnvironment } = this.options;
    return getLoginName(profile, getProfiles(), environment, loginBaseline);
  }

  /** Returns the variables that select the login of a job with this stored `environment`. */
  getVariables(environment: SubmitterEnvironment = this.serviceEnvironment): SubmitterEnvironment {
    return pickLoginVariables(environment);
  }

  /** Throws unless a job of `profile` can run under the request's `environment`. */
  resolveSubmitter(profile: Profile, { path, environment }: ShellFields): Placement["submitter"] {
    if (!environment) return undefined;
    for (const [name, value = ""] of Object.entries(environment.variables)) {
      if (resolveVariablePaths(name, value) !== value)
        throw createFieldRefusal(
          "INVALID_REQUEST",
          `environment.variables.${name}`,
          "must be an absolute path",
        );
    }
    const resolved = this.resolveWithheldTokens(profile, environment);
    const refusal = findSecretRefusal(profile, resolved);
    if (refusal) throw refusal;
    return { path, environment: toStorableEnvironment(resolved), login: this.getName(profile, resolved) };
  }

  /** Fills in the service's digests for the submitter's `withheldTokens`, if both have the same login directory. */
  resolveWithheldTokens(profile: Profile, environment: SubmitterEnvironment): SubmitterEnvironment {
    const { serviceEnvironment } = this;
    const { variables, secretDigests, withheldTokens } = environment;
    if (
      !withheldTokens ||
      getLoginDirectory(profile, environment) !== getLoginDirectory(profile, serviceEnvironment)
    )
      return environment;
    const inherited = Object.entries(serviceEnvironment.secretDigests ?? {}).filter(([name]) =>
      withheldTokens.includes(name),
    );
    return { variables, secretDigests: { ...Object.fromEntries(inherited), ...secretDigests } };
  }
}

import {
  ADAPTERS,
  BUILT_IN_PROFILES,
  findSecretRefusal,
  formatMissingCliMessage,
  isConfined,
  isInstalled,
  type Profile,
} from "@firefly/adapters";
import {
  createFieldRefusal,
  formatErrorWithCommands,
  type JobRequest,
  type ProfileStatus,
  Refusal,
  type ShellFields,
  type SubmitterEnvironment,
} from "@firefly/api";
import type { TransferTarget } from "@firefly/core";
import { qualifyLogin } from "@firefly/core/internal";
import type { Logins } from "./logins";
import type { PlacementOptions } from "./options";

/** Selects among the configured profiles. */
export class ProfileCatalog {
  constructor(
    private readonly options: Pick<PlacementOptions, "getProfiles" | "workspaceDir" | "machine">,
    private readonly logins: Logins,
  ) {}

  get(name: string): Profile {
    const { profiles } = this.options.getProfiles();
    const profile = profiles.get(name);
    if (profile) return profile;
    throw new Refusal(
      "UNKNOWN_PROFILE",
      `There is no profile "${name}". Choose from: ${[...profiles.keys()].join(", ")}`,
    );
  }

  /** Returns the request's profile, or else the default. Throws `CLI_MISSING` unless its CLI is on `path`. */
  resolveInstalled({ profile: name, path }: Pick<JobRequest, "profile" | "path">): Profile {
    const profile = name ? this.get(name) : this.findDefault(path);
    if (!profile) {
      const { profiles } = this.options.getProfiles();
      const advice = BUILT_IN_PROFILES.flatMap((builtIn) => profiles.get(builtIn) ?? []).map(
        formatMissingCliMessage,
      );
      throw new Refusal("CLI_MISSING", ["No coding CLI is installed.", ...advice].join("\n"));
    }
    if (!isInstalled(profile, path)) throw new Refusal("CLI_MISSING", formatMissingCliMessage(profile));
    return profile;
  }

  /** Returns the default profile if it is in `names`, and otherwise the first installed CLI in `names`. */
  select(names: readonly string[]): string | undefined {
    const { defaultProfile = "" } = this.options.getProfiles();
    return names.includes(defaultProfile) ? defaultProfile : this.findFirstInstalled(undefined, names)?.name;
  }

  /** Returns the profile names for a new token: `names` after validation, or the default if `names` is empty. */
  resolveGranted(names: readonly string[] = []): string[] {
    if (names.length > 0) return names.map((name) => this.get(name).name);
    const { name, permissions } =
      this.findDefault(undefined) ??
      this.get(BUILT_IN_PROFILES.find((builtIn) => ADAPTERS[builtIn].capabilities.sandbox) ?? "default");
    if (permissions !== "full") return [name];
    throw createFieldRefusal(
      "INVALID_REQUEST",
      "profiles",
      `the default, ${name}, has full permissions, so it must be named.`,
    );
  }

  /** Returns the names of the profiles that a chat or another machine may use: the confined ones, and `listedNames`. */
  listShareable(listedNames: readonly string[]): string[] {
    return this.list()
      .filter((profile) => listedNames.includes(profile.name) || isConfined(profile))
      .map(({ name }) => name);
  }

  /**
   * Describes each profile as a job with this `path` and `environment` would use it. The default is the service's own
   * variables.
   */
  describe({ path, environment }: ShellFields = {}): ProfileStatus[] {
    return this.list().map((profile) => {
      const { name, provider, permissions, allow } = profile;
      const { capabilities } = ADAPTERS[provider];
      const resolved = environment && this.logins.resolveWithheldTokens(profile, environment);
      const login = qualifyLogin(this.logins.getName(profile, resolved), this.options.machine ?? "");
      const problem = isInstalled(profile, path)
        ? describeSecretProblem(profile, resolved)
        : formatMissingCliMessage(profile);
      return { name, provider, capabilities, login, permissions, allow, problem };
    });
  }

  /**
   * Returns the login and workspace with which this machine would run another machine's job of the profile `name`, or
   * undefined if it cannot.
   */
  findTransferTarget(name: string): TransferTarget | undefined {
    const profile = this.options.getProfiles().profiles.get(name);
    return profile && isInstalled(profile)
      ? { login: this.logins.getName(profile), workspaceDir: this.options.workspaceDir }
      : undefined;
  }

  private list(): Profile[] {
    return [...this.options.getProfiles().profiles.values()];
  }

  private findDefault(path: string | undefined): Profile | undefined {
    const { defaultProfile } = this.options.getProfiles();
    return defaultProfile ? this.get(defaultProfile) : this.findFirstInstalled(path);
  }

  /** Skips a provider without a sandbox, which might execute the prompt as a script. */
  private findFirstInstalled(
    path: string | undefined,
    candidateNames?: readonly string[],
  ): Profile | undefined {
    return this.list()
      .filter(
        ({ name, provider }) =>
          ADAPTERS[provider].capabilities.sandbox && (candidateNames?.includes(name) ?? true),
      )
      .find((profile) => isInstalled(profile, path));
  }
}

/** Returns a profile's `problem` for the status, which the operator reads in a terminal. */
function describeSecretProblem(
  profile: Profile,
  environment: SubmitterEnvironment | undefined,
): string | null {
  const refusal = findSecretRefusal(profile, environment);
  return refusal ? formatErrorWithCommands(refusal) : null;
}

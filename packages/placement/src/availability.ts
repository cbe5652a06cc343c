import type { Availability, ProfileStatus, QueueStatus } from "@firefly/api";
import type { Caller } from "@firefly/auth";

/** Returns the profiles that `caller` may use, and the gates and usage of the logins that its jobs can reach. */
export function filterAvailability(
  caller: Caller,
  allProfiles: readonly ProfileStatus[],
  { gates, usage }: Pick<QueueStatus, "gates" | "usage">,
): Omit<Availability, "version"> {
  const token = caller.kind === "owner" ? undefined : caller.token;
  const profiles = allProfiles.filter(({ name }) => token?.profiles.includes(name) ?? true);
  const isCallerLogin = (login: string) =>
    !token ||
    profiles.some((profile) => profile.login === login) ||
    token.on.some((on) => login.endsWith(`@${on}`));
  return {
    profiles,
    dirs: token?.dirs ?? null,
    on: token?.on ?? null,
    gates: gates.filter(({ name, holdsAll }) => holdsAll || isCallerLogin(name)),
    usage: usage.filter(({ login }) => isCallerLogin(login)),
  };
}

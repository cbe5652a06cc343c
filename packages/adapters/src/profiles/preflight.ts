import type { Login } from "../adapter";
import { ADAPTERS } from "../providers";
import { findVersionError, type InstalledCli, type PreflightError, readCliVersion } from "./cli-version";
import type { Profile } from "./profile";

/** Returns why a CLI whose handshake reported `login` must not be sent a prompt, or undefined if it may. */
export async function findPreflightError(
  cli: InstalledCli,
  login: Login,
): Promise<PreflightError | undefined> {
  const version = login.version ?? (await readCliVersion(cli));
  return findVersionError(cli, version) ?? findLoginError(cli.profile, login);
}

function findLoginError(profile: Profile, login: Login): PreflightError | undefined {
  const { signIn } = ADAPTERS[profile.provider];
  if (login.kind === "signed_out")
    return { type: "paused", reason: "login", message: `Sign in with: ${signIn}` };
  if (login.kind !== "api" || profile.billing === "api") return undefined;
  const message =
    `${profile.provider} would use ${login.source}, which is billed separately from your plan, so nothing was sent. ` +
    `Remove that and sign in with "${signIn}", or set profiles.${profile.name}.billing to "api".`;
  return { type: "failed", code: "billing_refused", message };
}

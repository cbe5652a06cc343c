import { tmpdir } from "node:os";
import { getErrorMessage } from "@firefly/api";
import { captureEnvironment } from "@firefly/api/node";
import { Child, createProcessIdentity, getSourceEnvironment } from "@firefly/system";
import type { Login } from "../adapter";
import { buildCommandLine } from "../launch";
import { ADAPTERS } from "../providers";
import { diagnoseOutdatedCli, type InstalledCli } from "./cli-version";
import { findCli, formatMissingCliMessage } from "./find-cli";
import { getLoginDirectory } from "./logins";
import { findPreflightError } from "./preflight";
import type { Profile } from "./profile";
import { applyProfileEnvironment } from "./profile-environment";

export interface Inspection {
  profile: string;
  provider: string;
  program: string | null;
  login: Login | null;
  /** The directory in which the CLI stores its login, for a job submitted from this shell. */
  loginDirectory: string | null;
  /** Why the profile cannot run a job, with the remedy, or null if it can. */
  problem: string | null;
}

const LOGIN_TIMEOUT_MS = 20_000;

/** Starts the profile's CLI as a job would, and reads which account it would bill. Sends no prompt. */
export async function inspectProfile(profile: Profile): Promise<Inspection> {
  const program = findCli(profile);
  const loginDirectory = getLoginDirectory(profile, captureEnvironment().environment) ?? null;
  const baseInspection = {
    profile: profile.name,
    provider: profile.provider,
    program,
    login: null,
    loginDirectory,
  };
  if (!program) return { ...baseInspection, problem: formatMissingCliMessage(profile) };
  const cli = {
    profile,
    program,
    environment: applyProfileEnvironment(profile, getSourceEnvironment({})),
  };
  try {
    const login = await readLogin(cli);
    const preflightError = login && (await findPreflightError(cli, login));
    return { ...baseInspection, login, problem: preflightError?.message ?? null };
  } catch (error) {
    const fallbackMessage = `${program} did not report its login (${getErrorMessage(error)}). Try updating it.`;
    return { ...baseInspection, problem: (await diagnoseOutdatedCli(cli))?.message ?? fallbackMessage };
  }
}

async function readLogin({ profile, program, environment }: InstalledCli): Promise<Login | null> {
  const adapter = ADAPTERS[profile.provider];
  if (!adapter.readLogin) return null;
  const launch = { ...profile, cwd: tmpdir(), model: profile.model, sessionId: null, environment };
  const child = await Child.start({
    program,
    identity: createProcessIdentity(),
    ...buildCommandLine(profile, launch),
  });
  void child.end(LOGIN_TIMEOUT_MS);
  try {
    return await adapter.readLogin(child, launch);
  } finally {
    child.closeInput();
    await child.end(adapter.graceMs);
  }
}

import { LOGIN_DIRECTORY_VARIABLES, Refusal, type SubmitterEnvironment, TOKEN_VARIABLES } from "@firefly/api";
import { buildBaseEnvironment, findSecret, getSourceEnvironment } from "@firefly/system";
import { ADAPTERS } from "../providers";
import { findCli, formatMissingCliMessage } from "./find-cli";
import type { Profile } from "./profile";
import { buildChildEnvironment, isSetByProfile } from "./profile-environment";
import { listTokenVariables } from "./secrets";

const TERMINAL_VARIABLES = [
  "PATH",
  "TERM",
  "TERM_PROGRAM",
  "COLORTERM",
  "NO_COLOR",
  "EDITOR",
  "VISUAL",
  "TMUX",
  "DISPLAY",
  "SSH_AUTH_SOCK",
];

export interface UserCommand {
  program: string;
  args: string[];
  env: NodeJS.ProcessEnv;
}

/**
 * Builds the command that runs the profile's CLI interactively, with the profile's login and only the API keys that a
 * job would get.
 */
export function buildUserCommand(
  profile: Profile,
  args: readonly string[],
  source: NodeJS.ProcessEnv = process.env,
): UserCommand {
  const program = findCli(profile);
  if (!program) throw new Refusal("CLI_MISSING", formatMissingCliMessage(profile));
  const env = {
    ...buildBaseEnvironment(TERMINAL_VARIABLES, source),
    ...buildChildEnvironment(profile, ADAPTERS[profile.provider].variables, source),
  };
  return { program, args: [...profile.command.slice(1), ...args], env };
}

/** Returns this process's environment with its login variables replaced by those of `login`. */
function applyLogin(profile: Profile, login: SubmitterEnvironment): NodeJS.ProcessEnv {
  for (const name of listTokenVariables(profile)) {
    const digest = login.secretDigests?.[name];
    if (!digest || isSetByProfile(profile, name) || findSecret(name, digest, process.env)) continue;
    throw new Refusal(
      "CREDENTIAL_MISMATCH",
      `The job's session uses a ${name} that this shell does not have, and Firefly stores no secret. Set that value and try again.`,
    );
  }
  const jobEnvironment = getSourceEnvironment({ environment: login });
  const loginVariables = [...LOGIN_DIRECTORY_VARIABLES, ...TOKEN_VARIABLES].map((name) => [
    name,
    jobEnvironment[name],
  ]);
  return { ...process.env, ...Object.fromEntries(loginVariables) };
}

/**
 * Builds the command that reopens the session `sessionId` interactively, with the job's `login` and this shell's PATH
 * and proxy.
 */
export function buildTakeoverCommand(
  profile: Profile,
  sessionId: string,
  login: SubmitterEnvironment,
): UserCommand {
  const { getReopenArgs } = ADAPTERS[profile.provider];
  if (getReopenArgs) return buildUserCommand(profile, getReopenArgs(sessionId), applyLogin(profile, login));
  throw new Refusal("STATE_CONFLICT", `Profile ${profile.name} runs a plain command, which has no session.`);
}

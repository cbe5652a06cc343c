import type { ChildOptions } from "@firefly/system";
import type { Launch } from "./adapter";
import type { Profile } from "./profiles/profile";
import { buildChildEnvironment } from "./profiles/profile-environment";
import { ADAPTERS } from "./providers";

/** Returns the arguments, working directory and environment with which the CLI of `profile` is started. */
export function buildCommandLine(
  profile: Profile,
  launch: Launch,
): Pick<ChildOptions, "args" | "cwd" | "env"> {
  const adapter = ADAPTERS[profile.provider];
  const { args, env } = adapter.buildCommandLine(launch);
  return {
    args: [...profile.command.slice(1), ...args],
    cwd: launch.cwd,
    env: { ...env, ...buildChildEnvironment(profile, adapter.variables, launch.environment) },
  };
}

import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { Launch } from "../adapter";

export type LaunchContext = Pick<Launch, "cwd" | "environment">;

export function getHomeDirectory({ environment = {} }: LaunchContext): string {
  return (process.platform === "win32" ? environment.USERPROFILE : environment.HOME) || homedir();
}

/** Returns the directory of the user's settings, login and sessions. */
export function getConfigDirectory(context: LaunchContext): string {
  const configured = context.environment?.CLAUDE_CONFIG_DIR;
  return resolve(context.cwd, configured || join(getHomeDirectory(context), ".claude"));
}

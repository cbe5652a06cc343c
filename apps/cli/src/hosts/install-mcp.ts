import { realpathSync } from "node:fs";
import { BUILT_IN_PROFILES, type Profile, registerMcpServer, unregisterMcpServer } from "@firefly/adapters";
import { ChatAgentRequest, Refusal, validate } from "@firefly/api";
import { readConfig } from "@firefly/service/config";
import type { DataDir } from "@firefly/service/data-dir";
import { buildSelfCommand } from "@firefly/service/self-command";
import type { ChatFlags } from "./chat";

/**
 * Returns the command that the CLI will start. Its paths are absolute, since a CLI passes few environment variables to
 * its servers.
 */
export function installMcp(
  dataDir: DataDir,
  profileName: string,
  { channel, ...valueFlags }: ChatFlags,
): string[] {
  // Validated now, since an invalid name would otherwise fail only in a later chat.
  validate(ChatAgentRequest.partial(), { name: valueFlags.agent, project: valueFlags.project });
  const flags = [
    ...(channel ? ["--channel"] : []),
    ...Object.entries(valueFlags).map(([name, value]) => `--${name}=${value}`),
  ];
  const [node, script = "", ...args] = buildSelfCommand("mcp", "--data-dir", dataDir.path, ...flags);
  const server = [node, realpathSync(script), ...args];
  registerMcpServer(loadProfile(dataDir, profileName), server);
  return server;
}

export function uninstallMcp(dataDir: DataDir, profileName: string): void {
  unregisterMcpServer(loadProfile(dataDir, profileName));
}

function loadProfile(dataDir: DataDir, profileName: string): Profile {
  const { profiles } = readConfig(dataDir.config);
  const profile = profiles.get(profileName);
  if (!profile)
    throw new Refusal(
      "UNKNOWN_PROFILE",
      `Firefly registers itself only with ${BUILT_IN_PROFILES.join(", ")}, or a profile of one of them, and not with "${profileName}".`,
    );
  return profile;
}

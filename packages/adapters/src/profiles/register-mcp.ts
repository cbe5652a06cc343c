import { Refusal } from "@firefly/api";
import { spawnSync } from "cross-spawn";
import { type Adapter, MCP_NAME } from "../adapter";
import { ADAPTERS } from "../providers";
import type { Profile } from "./profile";
import { buildUserCommand } from "./takeover";

/**
 * Registers Firefly's MCP server with the CLI of `profile`, using that CLI's own command. `serverCommand` starts the
 * server.
 */
export function registerMcpServer(profile: Profile, serverCommand: readonly string[]): void {
  const { add, rejectsDuplicateName } = getMcpCommands(profile);
  if (rejectsDuplicateName) unregisterMcpServer(profile);
  runCli(profile, add(MCP_NAME, serverCommand));
}

/** Also succeeds if Firefly was not registered. */
export function unregisterMcpServer(profile: Profile): void {
  const { remove, notFoundPattern } = getMcpCommands(profile);
  runCli(profile, remove(MCP_NAME), notFoundPattern);
}

function getMcpCommands({ provider, name }: Profile): NonNullable<Adapter["mcp"]> {
  const { mcp } = ADAPTERS[provider];
  if (!mcp)
    throw new Refusal("INVALID_REQUEST", `Profile ${name} runs a plain command, which does not support MCP.`);
  return mcp;
}

function runCli(profile: Profile, cliArgs: string[], ignorableError?: RegExp): void {
  const { program, args, env } = buildUserCommand(profile, cliArgs);
  const { status, error, stdout, stderr } = spawnSync(program, args, { env, input: "", encoding: "utf8" });
  const output = error?.message ?? `${stderr}${stdout}`.trim();
  if (status !== 0 && !ignorableError?.test(output))
    throw new Refusal("INVALID_REQUEST", `${program} ${cliArgs.slice(0, 2).join(" ")} failed: ${output}`);
}

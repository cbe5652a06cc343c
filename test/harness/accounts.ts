import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Config, Firefly } from "./firefly";
import { createCodexLogin, MADE_UP_TOKEN } from "./logins";

/** Profiles whose `env` names no login, so that the submitter's or the service's variables select it. */
export const SHELL_LOGIN_PROFILES: NonNullable<Config["profiles"]> = {
  claude: { env: { CLAUDE_CONFIG_DIR: undefined, CLAUDE_CODE_OAUTH_TOKEN: undefined } },
  codex: { env: { CODEX_HOME: undefined } },
};

/** Writes fake logins for both CLIs under a home directory. Their access token is `token-NAME`. */
export function createAccount(
  { sandbox, api }: Firefly,
  name: string,
): { CLAUDE_CONFIG_DIR: string; CODEX_HOME: string } {
  const home = sandbox.createDirectory(name);
  const [claudeDirectory, codexDirectory] = [join(home, ".claude"), join(home, ".codex")];
  const accessToken = `token-${name}`;
  const claudeAiOauth = {
    accessToken,
    refreshToken: "made-up",
    expiresAt: 4e12,
    scopes: ["user:inference"],
    subscriptionType: "max",
  };
  mkdirSync(claudeDirectory, { recursive: true });
  writeFileSync(join(claudeDirectory, ".credentials.json"), JSON.stringify({ claudeAiOauth }));
  createCodexLogin(codexDirectory, api.url);
  const authPath = join(codexDirectory, "auth.json");
  writeFileSync(authPath, readFileSync(authPath, "utf8").replace(MADE_UP_TOKEN, accessToken));
  return { CLAUDE_CONFIG_DIR: claudeDirectory, CODEX_HOME: codexDirectory };
}

/** Returns the bearer token of the latest model request. */
export function getLastToken({ api }: Firefly): string | undefined {
  return api.requests.at(-1)?.headers.authorization?.replace("Bearer ", "");
}

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

// Made-up plan logins that point each real CLI at the scripted model API. Each returns a profile's `env`.

export const MADE_UP_TOKEN = "made-up-subscription";

export function createClaudeLogin(directory: string, apiUrl: string): Record<string, string> {
  mkdirSync(directory, { recursive: true });
  return {
    CLAUDE_CONFIG_DIR: directory,
    CLAUDE_CODE_OAUTH_TOKEN: MADE_UP_TOKEN,
    ANTHROPIC_BASE_URL: apiUrl,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    DISABLE_AUTOUPDATER: "1",
  };
}

export function createCodexLogin(
  directory: string,
  apiUrl: string,
  planType = "plus",
): Record<string, string> {
  const encodeJwtPart = (value: object) => Buffer.from(JSON.stringify(value)).toString("base64url");
  const account = { chatgpt_plan_type: planType, chatgpt_account_id: "account", chatgpt_user_id: "user" };
  const claims = { email: "user@example.test", exp: 4e9, "https://api.openai.com/auth": account };
  const tokens = {
    id_token: `${encodeJwtPart({ alg: "none" })}.${encodeJwtPart(claims)}.unsigned`,
    access_token: MADE_UP_TOKEN,
    refresh_token: "made-up",
    account_id: "account",
  };
  const config = [
    "check_for_update_on_startup = false",
    "analytics.enabled = false",
    "feedback.enabled = false",
    "features.plugins = false",
    "features.apps = false",
    "features.enable_request_compression = false",
    `openai_base_url = "${apiUrl}/v1"`,
    `chatgpt_base_url = "${apiUrl}/backend-api"`,
  ];
  mkdirSync(directory, { recursive: true });
  writeFileSync(
    join(directory, "auth.json"),
    JSON.stringify({ auth_mode: "chatgpt", last_refresh: new Date().toISOString(), tokens }),
  );
  writeFileSync(join(directory, "config.toml"), `${config.join("\n")}\n`);
  return {
    CODEX_HOME: directory,
    CODEX_REFRESH_TOKEN_URL_OVERRIDE: `${apiUrl}/oauth/token`,
    CODEX_REVOKE_TOKEN_URL_OVERRIDE: `${apiUrl}/oauth/revoke`,
  };
}

import type { Adapter } from "../adapter";
import { initialize, readLogin } from "./login";
import { Rpc } from "./rpc";
import { listPlaceholderDirectories } from "./sandbox";
import { CodexTurn } from "./turn";

const CONFIG_OVERRIDES = [
  "features.hooks=false",
  "features.plugins=false",
  "features.apps=false",
  // Otherwise an unreachable API is retried indefinitely.
  "features.unbounded_connection_retries=false",
  // Commands get the allow-listed environment, except variables whose names suggest a key, a secret or a token.
  'shell_environment_policy.inherit="all"',
  "shell_environment_policy.ignore_default_excludes=false",
];

/** Forces the OpenAI provider, since a custom provider in the user's config would be billed by a third party. */
const OPENAI_PROVIDER_OVERRIDE = 'model_provider="openai"';

export const codex: Adapter = {
  capabilities: { sandbox: true, sessions: true, billingReport: true, steering: false, images: false },
  program: "codex",
  install: "npm install -g @openai/codex",
  signIn: "codex login",
  // The oldest version observed to work. 0.150.0 rejects the permission settings that hide Firefly's secrets.
  minVersion: "0.170.0",
  variables: { login: ["CODEX_HOME", "CODEX_CA_CERTIFICATE"], api: ["OPENAI_API_KEY", "CODEX_API_KEY"] },
  loginDirectory: {
    variable: "CODEX_HOME",
    defaultName: ".codex",
    credentialFiles: ["auth.json", ".credentials.json", ".env"],
  },
  graceMs: 2000,

  buildCommandLine({ billing }) {
    const overrides = billing === "api" ? CONFIG_OVERRIDES : [...CONFIG_OVERRIDES, OPENAI_PROVIDER_OVERRIDE];
    return { args: ["app-server", ...overrides.flatMap((override) => ["-c", override])] };
  },

  listPlaceholderDirectories,
  getReopenArgs: (sessionId) => ["resume", sessionId],
  mcp: {
    add: (name, server) => ["mcp", "add", name, "--", ...server],
    remove: (name) => ["mcp", "remove", name],
  },
  run: (run) => new CodexTurn(run).execute(),

  async readLogin(child) {
    const rpc = new Rpc(child);
    return readLogin(rpc, await initialize(rpc));
  },
};

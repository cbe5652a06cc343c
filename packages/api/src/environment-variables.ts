// The variables that a job inherits from its submitter's shell. `PATH` has a separate request field.

const addLowerCase = (names: readonly string[]): string[] =>
  names.flatMap((name) => [name, name.toLowerCase()]);

/** Variables that select the directory in which a CLI stores its login and its sessions. */
export const LOGIN_DIRECTORY_VARIABLES: readonly string[] = [
  "HOME",
  "USERPROFILE",
  "CLAUDE_CONFIG_DIR",
  "CODEX_HOME",
];

/** Variables whose values are always secret. */
export const TOKEN_VARIABLES: readonly string[] = [
  "CLAUDE_CODE_OAUTH_TOKEN",
  "ANTHROPIC_API_KEY",
  "ANTHROPIC_AUTH_TOKEN",
  "OPENAI_API_KEY",
  "CODEX_API_KEY",
];

/** Variables whose values are secret when the URL has a user name or a password. */
export const PROXY_URL_VARIABLES: readonly string[] = addLowerCase([
  "HTTP_PROXY",
  "HTTPS_PROXY",
  "ALL_PROXY",
]);

const CA_VARIABLES = addLowerCase([
  "NODE_EXTRA_CA_CERTS",
  "SSL_CERT_FILE",
  "SSL_CERT_DIR",
  "CURL_CA_BUNDLE",
  "REQUESTS_CA_BUNDLE",
  "GIT_SSL_CAINFO",
  "CODEX_CA_CERTIFICATE",
]);

/** Includes upper-case and lower-case names, because programs differ in which they read. */
export const NETWORK_VARIABLES: readonly string[] = [
  ...PROXY_URL_VARIABLES,
  ...addLowerCase(["NO_PROXY"]),
  ...CA_VARIABLES,
];

/**
 * Variables whose values are paths. A relative path would resolve against the job's directory, which the job can write
 * to.
 */
export const PATH_VALUED_VARIABLES: readonly string[] = [
  ...LOGIN_DIRECTORY_VARIABLES,
  ...CA_VARIABLES,
  "CLAUDE_CODE_GIT_BASH_PATH",
  "XDG_CONFIG_HOME",
  "GIT_CONFIG_GLOBAL",
  "GIT_CONFIG_SYSTEM",
  "SSH_AUTH_SOCK",
];

/** Every name that `environment.variables` accepts. */
export const SUBMITTER_VARIABLES: readonly string[] = [
  ...new Set([...PATH_VALUED_VARIABLES, ...NETWORK_VARIABLES]),
  "GIT_CONFIG_NOSYSTEM",
  "GIT_AUTHOR_NAME",
  "GIT_AUTHOR_EMAIL",
  "GIT_COMMITTER_NAME",
  "GIT_COMMITTER_EMAIL",
  "EMAIL",
  "GIT_SSH",
  "GIT_SSH_COMMAND",
  "GIT_SSH_VARIANT",
];

/** Every name that `environment.secretDigests` accepts. */
export const SECRET_VARIABLES: readonly string[] = [...TOKEN_VARIABLES, ...PROXY_URL_VARIABLES];

export function isSecretValue(name: string, value: string): boolean {
  return TOKEN_VARIABLES.includes(name) || (PROXY_URL_VARIABLES.includes(name) && value.includes("@"));
}

/** The header that carries the id returned by `POST /chats/environment`. */
export const ENVIRONMENT_HEADER = "firefly-environment";

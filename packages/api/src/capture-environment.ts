import { delimiter, isAbsolute, resolve } from "node:path";
import {
  isSecretValue,
  PATH_VALUED_VARIABLES,
  SUBMITTER_VARIABLES,
  TOKEN_VARIABLES,
} from "./environment-variables";
import type { SubmitterEnvironment } from "./shapes/environment";

/** Claude Code passes its whole environment to its commands and MCP servers, except for its own credentials. */
export function isChildOfClaude(source: NodeJS.ProcessEnv = process.env): boolean {
  return Boolean(source.CLAUDECODE);
}

export function digestSecret(value: string): string {
  // Loaded on first use, because most commands have no secret to digest.
  return process.getBuiltinModule("node:crypto").hash("sha256", value);
}

/** Returns `value` with each relative path resolved against the current directory. */
export function resolveVariablePaths(name: string, value: string): string {
  if (!PATH_VALUED_VARIABLES.includes(name)) return value;
  const paths = name.toUpperCase() === "SSL_CERT_DIR" ? value.split(delimiter) : [value];
  return paths.map((path) => (path === "" || isAbsolute(path) ? path : resolve(path))).join(delimiter);
}

/** Returns the `path` and `environment` fields of a request from the shell `source`. They contain no secret value. */
export function captureEnvironment(source: NodeJS.ProcessEnv = process.env): {
  path: string | undefined;
  environment: SubmitterEnvironment;
} {
  const variables: Record<string, string> = {};
  const secretDigests: Record<string, string> = {};
  for (const name of [...SUBMITTER_VARIABLES, ...TOKEN_VARIABLES]) {
    const value = source[name];
    if (value === undefined) continue;
    if (!isSecretValue(name, value)) variables[name] = resolveVariablePaths(name, value);
    else if (value !== "") secretDigests[name] = digestSecret(value);
  }
  const withheldTokens = isChildOfClaude(source)
    ? TOKEN_VARIABLES.filter((name) => /^(CLAUDE|ANTHROPIC)_/.test(name) && source[name] === undefined)
    : undefined;
  return { path: source.PATH, environment: { variables, secretDigests, withheldTokens } };
}

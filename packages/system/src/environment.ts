import { type JobRequest, PROXY_URL_VARIABLES, SUBMITTER_VARIABLES, TOKEN_VARIABLES } from "@firefly/api";
import { digestSecret } from "@firefly/api/node";

/**
 * Matches the login, locale, proxy and platform variables that a child process inherits. All others are withheld,
 * especially API keys.
 */
const INHERITED_VARIABLE = new RegExp(
  `^(${[
    "HOME|USER|LOGNAME|SHELL|TZ|TMPDIR|XDG_\\w+|DBUS_SESSION_BUS_ADDRESS|__CF_USER_TEXT_ENCODING",
    "LANG|LANGUAGE|LC_\\w+",
    "(HTTPS?|ALL|NO)_PROXY",
    "NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|(CURL|REQUESTS)_CA_BUNDLE|GIT_SSL_CAINFO",
    "SYSTEM(ROOT|DRIVE)|WINDIR|COMSPEC|PATHEXT|TEMP|TMP|USER(NAME|PROFILE)|HOME(DRIVE|PATH)",
    "(LOCAL)?APPDATA|PROGRAM(DATA|FILES|FILES\\(X86\\))",
  ].join("|")})$`,
  "i",
);

const REPLACED_BY_SUBMITTER = new Set(
  [...SUBMITTER_VARIABLES, ...TOKEN_VARIABLES].map((name) => name.toUpperCase()),
);

export function digestWithoutPassword(proxyUrl: string): string {
  // Not `URL`, because a proxy variable may omit the scheme.
  return digestSecret(proxyUrl.replace(/^((?:\w+:\/\/)?[^:@]*):(?!\/\/).*@/s, "$1@"));
}

/** Returns the value of the variable `name` in `source` if it has this `digest`. */
export function findSecret(name: string, digest: string, source: NodeJS.ProcessEnv): string | undefined {
  const isProxy = PROXY_URL_VARIABLES.includes(name);
  return (isProxy ? [name.toUpperCase(), name.toLowerCase()] : [name])
    .map((spelling) => source[spelling])
    .find(
      (value) =>
        value && (digestSecret(value) === digest || (isProxy && digestWithoutPassword(value) === digest)),
    );
}

/**
 * Returns `service` overlaid with the `path` and `environment` of a request or a claim. With `environment`, a variable
 * that the submitter did not set is absent, and so is a secret whose value in `service` has another digest.
 */
export function getSourceEnvironment(
  { path, environment }: Pick<JobRequest, "path" | "environment">,
  service: NodeJS.ProcessEnv = process.env,
): NodeJS.ProcessEnv {
  const inherited = Object.entries(service).filter(([name]) => {
    const upperCaseName = name.toUpperCase();
    return upperCaseName !== "PATH" && !(environment && REPLACED_BY_SUBMITTER.has(upperCaseName));
  });
  const secrets = Object.entries(environment?.secretDigests ?? {})
    .map(([name, digest = ""]) => [name, findSecret(name, digest, service)])
    .filter(([, value]) => value !== undefined);
  return {
    ...Object.fromEntries(inherited),
    ...environment?.variables,
    ...Object.fromEntries(secrets),
    PATH: path ?? service.PATH,
  };
}

/** Returns the variables of `source` that match `INHERITED_VARIABLE` or are listed in `extraNames`. */
export function buildBaseEnvironment(
  extraNames: readonly string[] = [],
  source: NodeJS.ProcessEnv = process.env,
): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(source).filter(([name]) => INHERITED_VARIABLE.test(name) || extraNames.includes(name)),
  );
}

/** Returns the environment for Firefly's own helper programs. Windows uses either `PATH` or `Path`. */
export function buildHelperEnvironment(): NodeJS.ProcessEnv {
  return buildBaseEnvironment(["PATH", "Path"]);
}

import { posix, win32 } from "node:path";
import { LOGIN_DIRECTORIES } from "./providers";

export interface CredentialContext {
  platform: NodeJS.Platform;
  environment: NodeJS.ProcessEnv;
  /** Used when `environment` names no home directory. */
  defaultHome: string;
  /** The base of a relative path in `environment`. */
  cwd: string;
}

export interface CredentialPaths {
  home: string;
  /** Files and directories that exist to hold credentials. */
  stores: string[];
  /** Directories of the CLIs and of Firefly, which hold credentials among other state. */
  stateDirectories: string[];
}

/** Maps a variable to paths relative to its value. The path "." is the value itself. */
type PathTable = Readonly<Record<string, readonly string[]>>;

const STORES: PathTable = {
  HOME: [
    ...LOGIN_DIRECTORIES.flatMap(({ defaultName, credentialFiles }) =>
      credentialFiles.map((name) => `${defaultName}/${name}`),
    ),
    ...LOGIN_DIRECTORIES.flatMap(({ homeCredentialFiles = [] }) => homeCredentialFiles),
    ...[".ssh", ".gnupg", ".netrc", "_netrc", ".authinfo", ".password-store", ".pgpass", ".vault-token"],
    ...[".git-credentials", ".git-credential-cache", ".gcm"],
    ...[".npmrc", ".pypirc", ".gem/credentials", ".cargo/credentials", ".cargo/credentials.toml"],
    ...[".m2/settings.xml", ".m2/settings-security.xml", ".gradle/gradle.properties"],
    ...[".docker/config.json", ".dockercfg", ".kube", ".terraform.d/credentials.tfrc.json"],
    ...[".aws", ".azure", ".oci", ".boto", ".s3cfg", ".pulumi/credentials.json", ".fly/config.yml"],
  ],
  XDG_CONFIG_HOME: [
    ...["gh", "hub", "glab-cli", "git/credentials", "github-copilot", "anthropic"],
    ...["gcloud", "doctl", "rclone", "op", "sops/age", "containers/auth.json", "helm/registry"],
    ...["pypoetry/auth.toml", "composer/auth.json", "pnpm/auth.ini"],
  ],
  XDG_DATA_HOME: ["keyrings", "kwalletd", "python_keyring", "uv/credentials", "gem/credentials"],
  XDG_CACHE_HOME: ["git/credential", "huggingface/token", "huggingface/stored_tokens"],
  XDG_RUNTIME_DIR: ["containers/auth.json", "gnupg", "keyring"],
  ...Object.fromEntries(
    LOGIN_DIRECTORIES.map(({ variable, credentialFiles }) => [variable, credentialFiles]),
  ),
  CARGO_HOME: ["credentials", "credentials.toml"],
  GRADLE_USER_HOME: ["gradle.properties"],
  DOCKER_CONFIG: ["config.json"],
  AWS_CONFIG_FILE: ["."],
  AWS_SHARED_CREDENTIALS_FILE: ["."],
  AZURE_CONFIG_DIR: ["."],
  CLOUDSDK_CONFIG: ["."],
  GH_CONFIG_DIR: ["."],
  GNUPGHOME: ["."],
  GOOGLE_APPLICATION_CREDENTIALS: ["."],
  KUBECONFIG: ["."],
  NETRC: ["."],
  NPM_CONFIG_USERCONFIG: ["."],
  PASSWORD_STORE_DIR: ["."],
  PGPASSFILE: ["."],
  REGISTRY_AUTH_FILE: ["."],
};

const PLATFORM_STORES: Partial<Record<NodeJS.Platform, PathTable>> = {
  darwin: {
    HOME: [
      "Library/Keychains",
      ...["doctl", "glab-cli", "sops/age", "pypoetry/auth.toml"].map(
        (name) => `Library/Application Support/${name}`,
      ),
    ],
  },
  win32: {
    APPDATA: [
      ...["GitHub CLI", "gcloud", "gnupg", "doctl", "rclone", "postgresql/pgpass.conf"],
      ...["Microsoft/Credentials", "Microsoft/Protect", "terraform.d/credentials.tfrc.json"],
    ],
    LOCALAPPDATA: ["Microsoft/Credentials", "Microsoft/Vault"],
  },
};

const STATE_DIRECTORIES: PathTable = {
  HOME: LOGIN_DIRECTORIES.map(({ defaultName }) => defaultName),
  XDG_STATE_HOME: ["firefly", "firefly-client"],
  ...Object.fromEntries(LOGIN_DIRECTORIES.map(({ variable }) => [variable, ["."]])),
  FIREFLY_CLIENT_DIR: ["."],
  FIREFLY_DATA_DIR: ["."],
};

const PLATFORM_STATE_DIRECTORIES: Partial<Record<NodeJS.Platform, PathTable>> = {
  darwin: { HOME: ["Library/Application Support/firefly", "Library/Application Support/firefly-client"] },
  win32: { LOCALAPPDATA: ["firefly/Data", "firefly-client"] },
};

/** Relative to the home directory. A default is listed even when its variable is set, since it may be in use too. */
const DEFAULT_VALUES: Readonly<Record<string, string>> = {
  HOME: ".",
  XDG_CONFIG_HOME: ".config",
  XDG_DATA_HOME: ".local/share",
  XDG_STATE_HOME: ".local/state",
  XDG_CACHE_HOME: ".cache",
  APPDATA: "AppData/Roaming",
  LOCALAPPDATA: "AppData/Local",
};

/** Lists where credentials are kept on `platform` under `environment`. It does not access the file system. */
export function listCredentialPaths(context: CredentialContext): CredentialPaths {
  const { platform, environment, defaultHome, cwd } = context;
  const isWindows = platform === "win32";
  const { resolve, delimiter } = isWindows ? win32 : posix;
  // Variable names are case-insensitive on Windows, and to npm on every platform.
  const variables = Map.groupBy(Object.entries(environment), ([name]) =>
    isWindows || name.startsWith("npm_") ? name.toUpperCase() : name,
  );
  const getValues = (name: string): string[] =>
    (variables.get(name) ?? [])
      .flatMap(([, value = ""]) => (name === "KUBECONFIG" ? value.split(delimiter) : value))
      .filter(Boolean);
  const home = resolve(cwd, getValues(isWindows ? "USERPROFILE" : "HOME")[0] ?? defaultHome);

  const expandTables = (...tables: (PathTable | undefined)[]): string[] => {
    const paths = tables
      .flatMap((table) => Object.entries(table ?? {}))
      .flatMap(([name, relativePaths]) => {
        const defaultValue = DEFAULT_VALUES[name];
        const bases = [...getValues(name), ...(defaultValue ? [resolve(home, defaultValue)] : [])];
        return bases.flatMap((base) => relativePaths.map((path) => resolve(cwd, base, path)));
      });
    return [...new Set(paths)];
  };
  return {
    home,
    stores: expandTables(STORES, PLATFORM_STORES[platform]),
    stateDirectories: expandTables(STATE_DIRECTORIES, PLATFORM_STATE_DIRECTORIES[platform]),
  };
}

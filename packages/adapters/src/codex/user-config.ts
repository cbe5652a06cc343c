import { dirname } from "node:path";
import { z } from "zod";
import { toLenientOptional } from "../lenient-schemas";
import type { Rpc } from "./rpc";
import { hasAllowRules } from "./rules";

/** One entry of a permission profile's `filesystem` table. */
export interface FilesystemEntry {
  /** An absolute path, a path under "~", or a name such as ":root". */
  base: string;
  /** A path or a glob relative to `base`. Without it, `base` itself may be a glob. */
  subpath?: string;
  access: string;
}

/** The parts of the user's and the repository's Codex config that decide how a job is confined. */
export interface UserConfig {
  /** Codex's home directory. */
  home?: string;
  /** The directories whose `rules/` Codex loads. Those of an untrusted repository are absent. */
  configDirectories: string[];
  hasAllowRules: boolean;
  serverNames: string[];
  /** The entries of the user's default permission profile, with those that it inherits. */
  filesystem: FilesystemEntry[];
  /** How deep that profile lets Codex search for the matches of a glob. */
  globScanMaxDepth?: number;
}

export const DEFAULT_USER_CONFIG: UserConfig = {
  configDirectories: [],
  hasAllowRules: false,
  serverNames: [],
  filesystem: [{ base: ":root", access: "read" }],
};

// These schemas are strict, because a restriction that is skipped would widen the job's access.
const Access = z.union([z.string(), z.record(z.string(), z.string())]);
const PermissionProfile = z.object({
  extends: z.string().nullish(),
  filesystem: z.object({ glob_scan_max_depth: z.number().nullish() }).catchall(Access).nullish(),
});
const Config = z.object({
  mcp_servers: toLenientOptional(z.record(z.string(), z.unknown())),
  default_permissions: z.string().nullish(),
  permissions: z.record(z.string(), PermissionProfile).nullish(),
});
const Layer = z.object({
  name: z.object({ type: z.string(), file: z.string().nullish(), dotCodexFolder: z.string().nullish() }),
  disabledReason: z.string().nullish(),
});
const ConfigResponse = z.object({ config: Config, layers: z.array(Layer).nullish() });

export async function readUserConfig(rpc: Rpc, cwd: string): Promise<UserConfig> {
  const { config, layers } = await rpc.call("config/read", { cwd, includeLayers: true }, ConfigResponse);
  const configDirectories = layers
    ?.filter(({ disabledReason }) => !disabledReason)
    .flatMap(({ name }) => name.dotCodexFolder ?? (name.file ? dirname(name.file) : []));
  const userFile = layers?.find(({ name }) => name.type === "user")?.name.file;
  return {
    home: userFile ? dirname(userFile) : undefined,
    configDirectories: configDirectories ?? [],
    hasAllowRules: !configDirectories || hasAllowRules(configDirectories),
    serverNames: Object.keys(config.mcp_servers ?? {}),
    ...resolveProfile(config.default_permissions, config.permissions ?? {}),
  };
}

function resolveProfile(
  name: string | null | undefined,
  profiles: Record<string, z.infer<typeof PermissionProfile>>,
): Pick<UserConfig, "filesystem" | "globScanMaxDepth"> {
  // Each built-in profile, such as ":workspace", can read everything. Omitting `name` from `otherProfiles` breaks an
  // inheritance cycle.
  const { [name ?? ""]: profile, ...otherProfiles } = profiles;
  if (!profile) return { filesystem: DEFAULT_USER_CONFIG.filesystem };
  const parent = profile.extends ? resolveProfile(profile.extends, otherProfiles) : undefined;
  const { glob_scan_max_depth, ...table } = profile.filesystem ?? {};
  const ownEntries = Object.entries<z.infer<typeof Access>>(table).flatMap(
    ([base, value]): FilesystemEntry[] =>
      typeof value === "string"
        ? [{ base, access: value }]
        : Object.entries(value).map(([subpath, access]) => ({ base, subpath, access })),
  );
  const inheritedEntries = (parent?.filesystem ?? []).filter(
    ({ base, subpath }) => !ownEntries.some((entry) => entry.base === base && entry.subpath === subpath),
  );
  return {
    filesystem: [...inheritedEntries, ...ownEntries],
    globScanMaxDepth: glob_scan_max_depth ?? parent?.globScanMaxDepth,
  };
}

import { randomUUID } from "node:crypto";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { isWithin } from "@firefly/api/node";
import type { Launch } from "../adapter";
import { listMaskedPaths, resolveExistingPaths } from "./masked-paths";
import { listReadablePaths } from "./readable-paths";
import { listRequiredPaths } from "./required-paths";
import { DEFAULT_USER_CONFIG, type FilesystemEntry, type UserConfig } from "./user-config";

export interface Sandbox {
  /** The name of the permission profile that a turn runs under. */
  permissions: string;
  /** The thread's settings that define that profile. */
  config: object;
  /** Whether the profile has deny entries. Codex then keeps an approved command sandboxed and offline. */
  hasDeniedReads: boolean;
}

/** The directories that ":minimal" makes readable on Linux. */
const MINIMAL_ROOTS = [
  "/bin",
  "/sbin",
  "/usr",
  "/etc",
  "/lib",
  "/lib64",
  "/nix/store",
  "/run/current-system/sw",
];

/** Whether the user's own permission profile denies read access to any file. */
export function restrictsReads({ filesystem }: UserConfig): boolean {
  return filesystem.some(isDenied) || !filesystem.some(({ base }) => base === ":root");
}

export function createSandbox(launch: Launch, userConfig: UserConfig = DEFAULT_USER_CONFIG): Sandbox {
  const isFull = launch.permissions === "full";
  const entries = isFull ? listFullEntries(userConfig) : listSandboxEntries(launch, userConfig);
  const hasDeniedReads = entries.some(isDenied);
  // Codex would merge a profile of the same name from the user's or the repository's config into this one.
  const name = `firefly-${randomUUID()}`;
  const filesystem = { glob_scan_max_depth: userConfig.globScanMaxDepth, ...createFilesystemTable(entries) };
  return {
    permissions: isFull && !hasDeniedReads ? ":danger-full-access" : name,
    config: {
      default_permissions: ":read-only",
      [`permissions.${name}`]: { filesystem, network: { enabled: isFull } },
      // The environment context would list each of these paths to the model, exposing the name of every file in the
      // user's home directory.
      include_environment_context: false,
    },
    hasDeniedReads,
  };
}

function listFullEntries({ filesystem }: UserConfig): FilesystemEntry[] {
  // Denying ":root" sets the default for a list of grants, and `full` replaces those grants.
  const deniedEntries = filesystem.filter((entry) => isDenied(entry) && entry.base !== ":root");
  return [{ base: ":root", access: "write" }, ...deniedEntries];
}

/**
 * Codex can hide a path in two ways. With a deny entry, no saved allow rule bypasses the sandbox, but no approved
 * command does either. Omitting the path from the readable ones leaves approved commands unconfined, so this is
 * preferred wherever it is sufficient.
 */
function listSandboxEntries(launch: Launch, userConfig: UserConfig): FilesystemEntry[] {
  const { cwd, hidden = [], environment = {} } = launch;
  const access = launch.permissions === "edit" ? "write" : "read";
  const entries: FilesystemEntry[] = [
    { base: ":minimal", access: "read" },
    { base: ":tmpdir", access },
    { base: ":workspace_roots", subpath: ".", access },
    ...[".git", ".codex", ".agents"].map((subpath) => ({
      base: ":workspace_roots",
      subpath,
      access: "read",
    })),
  ];
  const workPaths = resolveExistingPaths([cwd, environment.TMPDIR || []].flat());
  // Codex puts links to its helper programs in this directory.
  const helperPaths = userConfig.home ? [join(userConfig.home, "tmp")] : [];
  // A job could replace a path inside `workPaths`, such as a PATH entry, with a link to a hidden directory.
  const requiredPaths = [...listRequiredPaths(launch), ...helperPaths].filter(
    (path) => !workPaths.some((workPath) => isWithin(path, workPath)),
  );
  const maskedPaths = listMaskedPaths(hidden, [...workPaths, ...requiredPaths]);

  // Only the Linux sandbox can traverse a directory of which it may read just some entries.
  const canOmit =
    process.platform === "linux" &&
    !userConfig.hasAllowRules &&
    !restrictsReads(userConfig) &&
    !maskedPaths.some((path) => [...workPaths, ...MINIMAL_ROOTS].some((root) => isWithin(path, root)));
  if (canOmit && maskedPaths.length > 0) {
    const readablePaths = listReadablePaths(maskedPaths, requiredPaths, workPaths);
    return [...readablePaths.map((path) => createEntry(path, "read")), ...entries];
  }

  const isInside = ({ base, subpath = "." }: FilesystemEntry, directories: readonly string[]): boolean => {
    const path = resolve(base.replace(/^~(?=$|[/\\])/, environment.HOME ?? homedir()), subpath);
    return !base.startsWith(":") && directories.some((directory) => isWithin(path, directory));
  };
  // A write grant becomes a read grant. A grant for a path in `cwd` is dropped, since it would make that path
  // read-only.
  const userGrants = userConfig.filesystem
    .filter((entry) => !isDenied(entry) && entry.base !== ":workspace_roots")
    .filter((entry) => !isInside(entry, [...hidden, ...workPaths]))
    .map((entry) => ({ ...entry, access: "read" }));
  return [
    ...userGrants,
    ...entries,
    ...userConfig.filesystem.filter(isDenied),
    ...maskedPaths.map((path) => createEntry(path, "deny")),
  ];
}

function isDenied({ access }: FilesystemEntry): boolean {
  return access === "deny";
}

/** The `subpath` prevents Codex from treating a `path` that contains * or [ as a glob. */
function createEntry(path: string, access: string): FilesystemEntry {
  return { base: path, subpath: ".", access };
}

/** Of two entries for the same path, the later one applies. */
function createFilesystemTable(entries: readonly FilesystemEntry[]): object {
  const groups = Map.groupBy(entries, ({ base }) => base);
  return Object.fromEntries(
    groups.entries().map(([base, group]) => {
      if (group.every(({ subpath }) => subpath === undefined)) return [base, group.at(-1)?.access];
      return [base, Object.fromEntries(group.map(({ subpath = ".", access }) => [subpath, access]))];
    }),
  );
}

/**
 * Returns the directories that the sandbox mounts over to keep them read-only in a writable directory. It first creates
 * any that are missing.
 */
export function listPlaceholderDirectories({ cwd, permissions }: Launch): string[] {
  return permissions === "edit" ? [".agents", ".aws", ".codex", ".git"].map((name) => join(cwd, name)) : [];
}

/** Returns the essential part of the environment context, which `include_environment_context: false` omits. */
export function formatEnvironmentContext({ cwd }: Launch): string {
  return `Your working directory is ${JSON.stringify(cwd)}, on ${process.platform}. Today is ${new Date().toDateString()}.`;
}

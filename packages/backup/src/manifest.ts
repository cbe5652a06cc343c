import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { lstat, readFile, readlink, writeFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { pipeline } from "node:stream/promises";
import { Refusal } from "@firefly/api";
import { encodePath } from "@firefly/system";
import { z } from "zod";
import { listNames } from "./directory-entries";

const MANIFEST_FILE = "manifest.json";
const DIRECTORY = "directory";

const Manifest = z.object({
  /** Format 1 lists no directories, and has none of `dataDir`, `modes` and `omissions`. */
  format: z.literal([1, 2]),
  createdAt: z.string(),
  jobs: z.int(),
  /** The original's data directory. */
  dataDir: z.string().optional(),
  /** The directories that held the jobs' own workspaces, from which a restore determines which paths to rewrite. */
  workspaceDirs: z.array(z.string()),
  omissions: z
    .array(z.object({ path: z.string(), reason: z.string(), configKey: z.string().optional() }))
    .default([]),
  /** By path in the backup: a file's SHA-256, `link to TARGET`, or `directory`. */
  contents: z.record(z.string(), z.string()),
  /** The octal mode of each file and directory, which a transfer of the backup may not preserve. */
  modes: z.record(z.string(), z.string().regex(/^[0-7]{1,4}$/)).default({}),
});
export type Manifest = z.infer<typeof Manifest>;

/** All paths are absolute paths in the backup. */
export interface VerifiedBackup {
  manifest: Manifest;
  /** The entries that the manifest does not list, which must not be restored. */
  unlistedPaths: Set<string>;
  /** The empty directories that the manifest lists and the backup no longer has, parents first. */
  missingDirectories: string[];
  modes: Map<string, number>;
}

async function computeDigest(path: Buffer): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(path), hash);
  return hash.digest("hex");
}

/** Returns the value for `contents`, and the mode unless `path` is a link. */
async function describeEntry(path: string): Promise<{ content: string; mode?: number }> {
  const bytes = encodePath(path);
  const stats = await lstat(bytes);
  if (stats.isSymbolicLink()) return { content: `link to ${await readlink(bytes)}` };
  const mode = stats.mode & 0o7777;
  if (stats.isDirectory()) return { content: DIRECTORY, mode };
  return { content: stats.isFile() ? await computeDigest(bytes) : "special file", mode };
}

export async function writeManifest(
  backupDir: string,
  metadata: Omit<Manifest, "format" | "contents" | "modes">,
): Promise<Manifest> {
  const manifest: Manifest = { format: 2, ...metadata, contents: {}, modes: {} };
  const addEntries = async (directory: string): Promise<void> => {
    for (const name of await listNames(join(backupDir, directory))) {
      const path = posix.join(directory, name);
      const { content, mode } = await describeEntry(join(backupDir, path));
      manifest.contents[path] = content;
      if (mode !== undefined) manifest.modes[path] = mode.toString(8);
      if (content === DIRECTORY) await addEntries(path);
    }
  };
  await addEntries("");
  const text = `${JSON.stringify(manifest, null, 2)}\n`;
  await writeFile(join(backupDir, MANIFEST_FILE), text, { mode: 0o600, flush: true });
  return manifest;
}

async function readManifest(backupDir: string): Promise<Manifest> {
  try {
    return Manifest.parse(JSON.parse(await readFile(join(backupDir, MANIFEST_FILE), "utf8")));
  } catch {
    throw new Refusal(
      "INVALID_REQUEST",
      `${backupDir} is not a backup that this Firefly can read: it has no valid ${MANIFEST_FILE}.`,
    );
  }
}

/** Compares `backupDir` with its manifest. Throws if a listed file or link is missing or has changed. */
export async function verifyBackup(backupDir: string): Promise<VerifiedBackup> {
  const manifest = await readManifest(backupDir);
  const createError = (detail: string) => new Refusal("INVALID_REQUEST", `The backup is corrupt: ${detail}.`);
  const unverified = new Map(Object.entries(manifest.contents));
  const unlistedPaths = new Set<string>();
  const directories = new Set<string>();
  const verifyEntries = async (directory: string): Promise<void> => {
    directories.add(directory);
    for (const name of await listNames(join(backupDir, directory))) {
      const path = posix.join(directory, name);
      const absolutePath = join(backupDir, path);
      const isImplicitDirectory =
        manifest.format === 1 && (await lstat(encodePath(absolutePath))).isDirectory();
      const expected = unverified.get(path) ?? (isImplicitDirectory ? DIRECTORY : undefined);
      unverified.delete(path);
      if (expected === undefined) {
        if (path !== MANIFEST_FILE) unlistedPaths.add(absolutePath);
        continue;
      }
      if ((await describeEntry(absolutePath)).content !== expected) throw createError(`${path} has changed`);
      if (expected === DIRECTORY) await verifyEntries(path);
    }
  };
  await verifyEntries(".");

  for (const [path, content] of unverified) {
    // The parent is a real directory of the backup, so no path can leave it through `..` or a link.
    const isRecreatable =
      content === DIRECTORY && directories.has(posix.dirname(path)) && posix.basename(path) !== "..";
    if (!isRecreatable) throw createError(`${path} is missing`);
    directories.add(path);
  }
  return {
    manifest,
    unlistedPaths,
    missingDirectories: [...unverified.keys()].map((path) => join(backupDir, path)),
    modes: new Map(
      Object.entries(manifest.modes).map(([path, mode]) => [join(backupDir, path), Number.parseInt(mode, 8)]),
    ),
  };
}

export function countFiles({ contents }: Manifest): number {
  return Object.values(contents).filter((content) => content !== DIRECTORY).length;
}

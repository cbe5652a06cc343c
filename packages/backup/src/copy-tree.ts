import { constants, type Stats } from "node:fs";
import { chmod, copyFile, link, lstat, lutimes, mkdir, readlink, rm, symlink } from "node:fs/promises";
import { join } from "node:path";
import { Readable } from "node:stream";
import { getErrorCode } from "@firefly/api";
import { decodePath, encodePath, syncDirectory, syncFile } from "@firefly/system";
import { listNames } from "./directory-entries";

/** Something that a backup, or a restored instance, does not contain. */
export interface Omission {
  /** The absolute path of the source. */
  path: string;
  reason: string;
  /** Set if only this value of the config file at `path` is omitted. */
  configKey?: string;
}

/** Each `path` parameter is a source path. */
export interface CopyOptions {
  isExcluded?(path: string): boolean;
  /** Returns the mode of the copy, or undefined for the source's mode. */
  getMode?(path: string): number | undefined;
  mapLinkTarget?(target: string): string;
}

const MAX_COPY_ATTEMPTS = 3;
const SYNC_CONCURRENCY = 16;

/** The error codes that affect only one entry. Any other code, such as ENOSPC, fails the whole copy. */
const REASONS_BY_ERROR_CODE: Readonly<Record<string, string>> = {
  EACCES: "permission denied",
  EPERM: "operation not permitted",
  ENAMETOOLONG: "the path is too long",
  EEXIST: "the destination treats its name as a duplicate",
  EILSEQ: "the destination rejects its name",
  EINVAL: "the destination rejects its name or type",
  ENOTSUP: "the destination does not support its type",
};

/**
 * Copies files, directories and links with their modes and modification times, syncs them, and returns the entries that
 * it could not copy. A `from` that does not exist, or an entry that a running job deletes meanwhile, is not an omission.
 * `fs.cp` supports neither that nor names that are not UTF-8.
 */
export async function copyTree(from: string, to: string, options: CopyOptions = {}): Promise<Omission[]> {
  const copier = new TreeCopier(options);
  await copier.copyEntry(from, to);
  await copier.syncCopies();
  return copier.omissions;
}

class TreeCopier {
  readonly omissions: Omission[] = [];
  /** The first copy of each file that has several hard links. */
  private readonly copiesByInode = new Map<string, Buffer>();
  private readonly pendingSyncs: (() => Promise<void>)[] = [];

  constructor(private readonly options: CopyOptions) {}

  /**
   * Syncs all copies concurrently after the whole copy, so that the file system commits its journal once and not once
   * per file.
   */
  async syncCopies(): Promise<void> {
    await Readable.from(this.pendingSyncs).forEach(
      async (sync: () => Promise<void>) => {
        await sync().catch((error) => {
          // A retry in `copyEntry` has deleted this copy.
          if (getErrorCode(error) !== "ENOENT") throw error;
        });
      },
      { concurrency: SYNC_CONCURRENCY },
    );
  }

  async copyEntry(from: string, to: string, attempt = 1): Promise<void> {
    if (this.options.isExcluded?.(from)) return;
    const [source, destination] = [encodePath(from), encodePath(to)];
    try {
      const stats = await lstat(source);
      if (stats.isDirectory()) await this.copyDirectory(from, to, stats);
      else if (stats.isSymbolicLink()) await this.copySymlink(source, destination);
      else if (!stats.isFile()) return this.addOmission(from, `it is a ${describeSpecialFile(stats)}`);
      else if (await this.copyHardLink(source, destination, stats)) return;
      else {
        await copyFile(source, destination, constants.COPYFILE_EXCL);
        const latest = await lstat(source);
        // `copyFile` follows links, so the copy of a replaced file could have any other file's content.
        const isReplaced = latest.ino !== stats.ino || !latest.isFile();
        if (isReplaced || latest.mtimeMs !== stats.mtimeMs || latest.size !== stats.size) {
          const canRetry = attempt < MAX_COPY_ATTEMPTS;
          if (canRetry || isReplaced) await rm(destination);
          if (canRetry) return await this.copyEntry(from, to, attempt + 1);
          if (isReplaced) return this.addOmission(from, "it was replaced during each attempt to copy it");
          this.addOmission(from, "it was being written, so its copy may be incomplete");
        }
        this.pendingSyncs.push(() => syncFile(destination));
        await chmod(destination, this.getMode(from, stats));
      }
      await lutimes(destination, stats.atimeMs / 1000, stats.mtimeMs / 1000);
    } catch (error) {
      const code = getErrorCode(error) ?? "";
      const reason = REASONS_BY_ERROR_CODE[code];
      if (reason) return this.addOmission(from, `${reason} (${code})`);
      const isSourceError = code === "ENOENT" || code === "ENOTDIR";
      const isDeleted = isSourceError && !(await lstat(source).catch(() => undefined));
      if (isDeleted) return;
      // A running job can delete and recreate an entry between two system calls.
      if (!isSourceError || attempt === MAX_COPY_ATTEMPTS) throw error;
      await rm(destination, { recursive: true, force: true });
      await this.copyEntry(from, to, attempt + 1);
    }
  }

  private async copyDirectory(from: string, to: string, stats: Stats): Promise<void> {
    const names = await listNames(from);
    const destination = encodePath(to);
    await mkdir(destination, { recursive: true, mode: 0o700 });
    for (const name of names) await this.copyEntry(join(from, name), join(to, name));
    this.pendingSyncs.push(() => syncDirectory(destination));
    await chmod(destination, this.getMode(from, stats));
  }

  private async copySymlink(source: Buffer, destination: Buffer): Promise<void> {
    const target = decodePath(await readlink(source, "buffer"));
    await symlink(encodePath(this.options.mapLinkTarget?.(target) ?? target), destination);
  }

  /** Returns false if the content still has to be copied. */
  private async copyHardLink(source: Buffer, destination: Buffer, stats: Stats): Promise<boolean> {
    if (stats.nlink < 2) return false;
    // An inode number can exceed Number.MAX_SAFE_INTEGER, and can be reused after a deletion.
    const { dev, ino, ctimeNs } = await lstat(source, { bigint: true });
    const firstCopy = this.copiesByInode.getOrInsert(`${dev}:${ino}:${ctimeNs}`, destination);
    if (firstCopy === destination) return false;
    return link(firstCopy, destination).then(
      () => true,
      () => false,
    );
  }

  /** The copy belongs to the current user, so it does not get the setuid and setgid bits of another user's file. */
  private getMode(path: string, { mode, uid }: Stats): number {
    return (this.options.getMode?.(path) ?? mode) & (uid === process.getuid?.() ? 0o7777 : 0o1777);
  }

  private addOmission(path: string, reason: string): void {
    this.omissions.push({ path, reason });
  }
}

function describeSpecialFile(stats: Stats): string {
  if (stats.isSocket()) return "socket";
  return stats.isFIFO() ? "named pipe" : "device file";
}

// Finds the files that a job wrote among installed packages, which no install would create again.
import type { Stats } from "node:fs";
import { posix } from "node:path";
import type { Interval } from "./artifacts";
import { DirectoryReader } from "./directory-reader";
import { DEPENDENCY_DIRECTORIES } from "./generated-files";
import { type Git, splitOnNul } from "./git";

/** The files that npm, pnpm, Yarn, pip and uv write at the end of an install. */
const INSTALL_RECORD =
  /\/(?:\.package-lock\.json|\.modules\.yaml|\.yarn-integrity|\.yarn-state\.yml|pyvenv\.cfg|[^/]+\.dist-info\/RECORD)$/;
/** Tools keep their caches in the dot directories of `node_modules`. pnpm keeps the packages in `.pnpm`. */
const TOOL_CACHE = /(?:^|\/)(?:node_modules\/\.(?!pnpm\/[^/]+\/)|__pycache__\/)/;

type FileStats = readonly [path: string, stats: Stats];

/** Returns the outermost dependency directory above `path`. */
function getDependencyDirectory(path: string): string {
  const names = path.split("/");
  return names.slice(0, names.findIndex((name) => DEPENDENCY_DIRECTORIES.includes(name)) + 1).join("/");
}

/** Returns those of one dependency directory's `files` that were written after their install, outside `steps`. */
function findEdits(disk: DirectoryReader, files: readonly FileStats[], steps: readonly Interval[]): string[] {
  const findStep = (time: number) => steps.find(({ start, end = Infinity }) => start < time && time <= end);
  const recordTimes = files.flatMap(([path, stats]) => (INSTALL_RECORD.test(path) ? stats.mtimeMs : []));
  // A check or a second setup can install again and leave an earlier edit in place, so their records do not count.
  const jobInstallTimes = recordTimes.filter((time) => !findStep(time));
  const firstStep = steps.find((step) => files.some(([, stats]) => findStep(stats.birthtimeMs) === step));
  const installTimes = firstStep ? [firstStep.start, ...jobInstallTimes] : jobInstallTimes;
  if (installTimes.length === 0) return [];
  const installTime = installTimes.reduce((latest, time) => Math.max(latest, time));
  // An install replaces a package's whole directory, so it left this file alone if a step created the file's directory.
  const predatesJobInstall = (path: string, stats: Stats) => {
    const creationTime = disk.stat(posix.dirname(path))?.birthtimeMs ?? 0;
    return path.includes("node_modules/") && findStep(creationTime) && stats.mtimeMs > creationTime;
  };
  const isEdited = (path: string, stats: Stats) =>
    stats.isFile() &&
    !findStep(stats.mtimeMs) &&
    !TOOL_CACHE.test(path) &&
    (stats.mtimeMs > installTime || (jobInstallTimes.length > 0 && predatesJobInstall(path, stats)));
  return files.flatMap(([path, stats]) => (isEdited(path, stats) ? path : []));
}

/** `steps` are the times at which the worktree's setups and checks ran. */
export async function listDependencyEdits(git: Git, steps: readonly Interval[]): Promise<string[]> {
  const patterns = DEPENDENCY_DIRECTORIES.map((name) => `--exclude=${name}/`);
  const paths = splitOnNul(await git.runForBytes(["ls-files", "-z", "--others", "--ignored", ...patterns]));
  const disk = new DirectoryReader(git.directory);
  const files = await disk.statAll(paths);
  const directories = Map.groupBy(files, ([path]) => getDependencyDirectory(path));
  return [...directories.values()].flatMap((directoryFiles) => findEdits(disk, directoryFiles, steps));
}

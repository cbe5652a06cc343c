import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Returns the first directory, on the PATH or in `extraDirectories`, that contains all of `programs`. */
export function findDirectoryWith(
  programs: readonly string[],
  extraDirectories: readonly string[] = [],
): string | undefined {
  const directories = [...(process.env.PATH ?? "").split(delimiter), ...extraDirectories];
  return directories.find((directory) => programs.every((program) => existsSync(join(directory, program))));
}

export function findProgram(name: string, extraDirectories?: readonly string[]): string | undefined {
  const directory = findDirectoryWith([name], extraDirectories);
  return directory && join(directory, name);
}

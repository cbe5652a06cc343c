import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { REPOSITORY } from "../harness/install";

const STRICT_FLAGS = ["--strict", "--module", "nodenext", "--types", "node", "--lib", "esnext"];
/**
 * Matches the errors in drizzle-orm's declarations, which fail without `skipLibCheck`, and the indented continuation
 * lines of any error.
 */
const IGNORED_LINE = /^(\S*node_modules\/drizzle-orm\/|\s)/;

/**
 * Compiles the file `name` from `programs` inside `project`, including Firefly's declaration files. Returns the errors.
 */
export async function compileProgram(project: string, name: string): Promise<string[]> {
  copyFileSync(join(REPOSITORY, "test/install/programs", name), join(project, name));
  const tsc = join(REPOSITORY, "node_modules/.bin/tsc");
  const { all } = await execa(tsc, [...STRICT_FLAGS, name], {
    cwd: project,
    reject: false,
    all: true,
    lines: true,
  });
  return all.filter((line) => !IGNORED_LINE.test(line));
}

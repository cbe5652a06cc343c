// tsup's own `dts` option needs the JavaScript API of the compiler, which TypeScript 7 does not have.
import { existsSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, extname, join, relative, resolve, sep } from "node:path";
import { execa } from "execa";
import type { TsupPlugin } from "./plugin-types.ts";

const OUTPUT_DIRECTORY = "dist";
const TYPES_DIRECTORY = join(OUTPUT_DIRECTORY, "types");
/** The parent of all packages, since a package's tsconfig `paths` can name another package's source. */
const ROOT_DIRECTORY = "..";
const TSC_FLAGS = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--noCheck"];
const MODULE_SPECIFIER = /(?<=\bfrom "|\bimport\("|^import ")[^"\n]+(?=")/gm;

/**
 * Returns a plugin that emits the package's declarations with `tsc`, in a form that resolves under NodeNext. `entry`
 * maps each output name to its source path.
 */
export function createDeclarationsPlugin(entry: Record<string, string>): TsupPlugin {
  return {
    name: "declarations",
    async buildEnd({ writtenFiles }) {
      await execa("tsc", [...TSC_FLAGS, "--rootDir", ROOT_DIRECTORY, "--outDir", TYPES_DIRECTORY], {
        preferLocal: true,
      });
      const aliases: Record<string, string[]> = this.options.tsconfigResolvePaths ?? {};
      for (const path of globSync(`${TYPES_DIRECTORY}/**/*.d.ts`)) rewriteSpecifiers(path, aliases);

      const isMjs = writtenFiles.some(({ name }) => extname(name) === ".mjs");
      for (const [name, sourcePath] of Object.entries(entry)) {
        const path = join(OUTPUT_DIRECTORY, `${name}.d.${isMjs ? "mts" : "ts"}`);
        writeFileSync(path, `export * from "${toSpecifier(path, getEmittedPath(sourcePath))}";\n`);
      }
    },
  };
}

/** Replaces each relative specifier, and each key of `aliases`, with a relative specifier that has an extension. */
function rewriteSpecifiers(path: string, aliases: Record<string, string[]>): void {
  const text = readFileSync(path, "utf8").replace(MODULE_SPECIFIER, (specifier) => {
    const aliasedPath = aliases[specifier]?.[0];
    if (aliasedPath) return toSpecifier(path, getEmittedPath(aliasedPath));
    return specifier.startsWith(".") ? toSpecifier(path, resolve(dirname(path), specifier)) : specifier;
  });
  writeFileSync(path, text);
}

/** Returns the path of the declaration file of `sourcePath`, without an extension. */
function getEmittedPath(sourcePath: string): string {
  return join(TYPES_DIRECTORY, relative(ROOT_DIRECTORY, sourcePath)).replace(/\.ts$/, "");
}

/** Returns the specifier by which `importerPath` imports `modulePath`, a directory or a path without an extension. */
function toSpecifier(importerPath: string, modulePath: string): string {
  const target = [modulePath, join(modulePath, "index")].find((path) => existsSync(`${path}.d.ts`));
  if (!target) throw new Error(`${importerPath} imports ${modulePath}, which has no declaration file.`);
  return `./${relative(dirname(importerPath), target).replaceAll(sep, "/")}.js`.replace(
    /^\.\/(?=\.\.\/)/,
    "",
  );
}

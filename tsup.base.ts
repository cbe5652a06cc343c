import { basename } from "node:path";
import type { Options } from "tsup";
import { createDeclarationsPlugin } from "./scripts/declarations.ts";

/** The options of every build. */
export const BASE_OPTIONS = {
  target: "node26",
  clean: true,
  // Some built-in modules resolve only with the `node:` prefix.
  removeNodeProtocol: false,
  loader: { ".sql": "text" },
} satisfies Options;

/** Returns the build config of a library package. Each of `entryPaths` is written to the top level of `dist`. */
export function createLibraryConfig(...entryPaths: string[]): Options {
  const entry = Object.fromEntries(entryPaths.map((path) => [basename(path, ".ts"), path]));
  return { ...BASE_OPTIONS, entry, format: "esm", plugins: [createDeclarationsPlugin(entry)] };
}

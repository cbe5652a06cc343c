#!/usr/bin/env node
import { realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { main } from "./cli/main";

export * from "./index";

/** Compares real paths, because a package manager runs a bin through a symlink. */
function isMainModule(): boolean {
  try {
    return realpathSync(process.argv[1] ?? "") === realpathSync(fileURLToPath(import.meta.url));
  } catch {
    return false; // After `node -e`, the first argument is not a file.
  }
}

if (isMainModule()) void main(process.argv.slice(2));

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { findDirectoryWith } from "./find-program.ts";

const DEBIAN_ROOT = "/usr/lib/postgresql";
const debianDirectories = existsSync(DEBIAN_ROOT)
  ? readdirSync(DEBIAN_ROOT).map((version) => join(DEBIAN_ROOT, version, "bin"))
  : [];

/** The directory that contains the PostgreSQL server's programs, or undefined if it is not installed. */
export const POSTGRES: string | undefined = findDirectoryWith(
  ["initdb", "postgres", "psql"],
  debianDirectories,
);

export const NO_POSTGRES =
  "PostgreSQL is not installed. Install it with `apt install postgresql` or `brew install postgresql`.";

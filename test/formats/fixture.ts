import { readdirSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "../harness/install";

/** The fixture's machine name among the instances on PostgreSQL. */
export const MACHINE_NAME = "desk";

/** A format's number is its count of migrations. */
export const CURRENT_FORMAT: number = readdirSync(join(REPOSITORY, "migrations/sqlite")).filter((name) =>
  name.endsWith(".sql"),
).length;

export const FORMATS: readonly number[] = Array.from({ length: CURRENT_FORMAT }, (_, index) => index + 1);

type FixtureFile = "access.json" | "queue.sqlite" | "sqlite.json" | "postgres.sql" | "postgres.json";

export function getFixturePath(format: number, file: FixtureFile | "" = ""): string {
  return join(REPOSITORY, "test/formats/stored", String(format), file);
}

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { ProfilesConfig } from "@firefly/adapters";
import type { Store } from "@firefly/store";
import { DIRECTORIES } from "../history";

/** The directory and database in which histories run. */
export interface SimulationEnvironment {
  directory: string;
  /** Empties the database, and returns a function that opens it, at the start and after each restart. */
  resetDatabase(): Promise<() => Promise<Store>>;
}

/** No process is ever started, but job submission checks that the profile's executable exists. */
const command = [process.execPath];

export const PROFILES: ReturnType<typeof ProfilesConfig.parse> = ProfilesConfig.parse({
  claude: { command },
  codex: { command },
  reader: { provider: "claude", command, permissions: "read-only" },
});

export function createSimulationEnvironment(
  directory: string,
  resetDatabase: SimulationEnvironment["resetDatabase"],
): SimulationEnvironment {
  for (const name of DIRECTORIES) mkdirSync(join(directory, name), { recursive: true });
  return { directory, resetDatabase };
}

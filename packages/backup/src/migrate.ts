import { existsSync } from "node:fs";
import { Refusal } from "@firefly/api";
import { assignToMachine } from "@firefly/core/internal";
import { copyTables, openStore, snapshotDatabase, type Tx } from "@firefly/store";
import { getBackupLayout } from "./layout";
import { StagingDirectory } from "./staging";
import { withStore } from "./with-store";

/**
 * Copies a SQLite database into an empty PostgreSQL database, in one transaction. Returns the row count of each table.
 */
export async function migrateToPostgres(
  path: string,
  url: string,
  machine: string,
  signal?: AbortSignal,
): Promise<Record<string, number>> {
  if (!existsSync(path))
    throw new Refusal("NOT_FOUND", `There is nothing to migrate: ${path} does not exist.`);
  using staging = new StagingDirectory(path, signal);
  const target = await openStore(url);
  // Uses a snapshot, since opening the original would upgrade an older format and so modify it.
  const snapshot = getBackupLayout(staging.path).database;
  try {
    snapshotDatabase(path, snapshot);
    return await withStore(snapshot, (source) =>
      target.write(async (tx) => {
        const rowCounts = await copyTables(source.read, tx);
        await assignToMachine(tx, machine);
        await assignAccessToMachine(tx, machine);
        return rowCounts;
      }),
    );
  } finally {
    await target.close();
  }
}

async function assignAccessToMachine(tx: Tx, machine: string): Promise<void> {
  for (const token of await tx.ownerTokens.list()) await tx.ownerTokens.save({ ...token, machine });
  for (const { residentConfig, ...agent } of await tx.agents.list()) {
    if (!residentConfig || residentConfig.job.on !== undefined) continue;
    await tx.agents.update({
      ...agent,
      residentConfig: { ...residentConfig, placement: { ...residentConfig.placement, machine } },
    });
  }
}

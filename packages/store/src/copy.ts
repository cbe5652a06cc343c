import { isDeepStrictEqual } from "node:util";
import { Refusal } from "@firefly/api";
import type { Queries } from "./queries";
import type { RawTable } from "./queries/raw-tables";
import type { Tx } from "./writer";

/** Small, because one row can be 32 MiB. */
const PAGE_ROWS = 16;

async function* iterateRows(table: RawTable): AsyncGenerator<object, undefined> {
  for (let page = await table.readPage(undefined, PAGE_ROWS); page.length > 0;) {
    yield* page;
    page = await table.readPage(page.at(-1), PAGE_ROWS);
  }
}

/**
 * Copies every row into an empty database, then reads each row back to verify it. Returns the row count of each table.
 */
export async function copyTables(source: Queries, tx: Tx): Promise<Record<string, number>> {
  const targetTables = tx.listRawTables();
  for (const targetTable of targetTables) {
    if ((await targetTable.readPage(undefined, 1)).length === 0) continue;
    const message = `The target database is in use: it has ${targetTable.name.replaceAll("_", " ")}. Nothing was copied. Choose an empty database.`;
    throw new Refusal("STATE_CONFLICT", message);
  }
  const rowCounts: Record<string, number> = {};
  for (const sourceTable of source.listRawTables()) {
    for (const targetTable of targetTables.filter(({ name }) => name === sourceTable.name)) {
      for await (const row of iterateRows(sourceTable)) await targetTable.insert(row);
      rowCounts[targetTable.name] = await verifyAndCountRows(sourceTable, targetTable);
    }
  }
  return rowCounts;
}

async function verifyAndCountRows(sourceTable: RawTable, targetTable: RawTable): Promise<number> {
  const [expectedRows, actualRows] = [iterateRows(sourceTable), iterateRows(targetTable)];
  for (let count = 0; ; count++) {
    const row = await expectedRows.next();
    if (!isDeepStrictEqual(row, await actualRows.next()))
      throw new Refusal(
        "DATABASE_UNUSABLE",
        `Row ${count + 1} of ${targetTable.name} differs in the copy, so nothing was kept.`,
      );
    if (row.done) return count;
  }
}

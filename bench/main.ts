import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { basename } from "node:path";

/** The exports of each file in rows/. A row is named after its file. */
interface Row {
  run(): Promise<void>;
}

const ROWS_DIRECTORY = new URL("rows/", import.meta.url);

async function main(requestedRows: string[]): Promise<void> {
  const knownRows = readdirSync(ROWS_DIRECTORY).map((file) => basename(file, ".ts"));
  const unknownRow = requestedRows.find((name) => !knownRows.includes(name));
  if (unknownRow !== undefined)
    throw new Error(`There is no row "${unknownRow}". The rows: ${knownRows.join(", ")}.`);

  const processor = `${availableParallelism()} cores of ${cpus()[0]?.model}`;
  console.log(`${processor}, ${process.platform}, Node ${process.version}`);
  for (const name of requestedRows.length > 0 ? requestedRows : knownRows) {
    const row: Row = await import(new URL(`${name}.ts`, ROWS_DIRECTORY).href);
    await row.run();
  }
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}

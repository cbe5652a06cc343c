import { getTableColumns } from "drizzle-orm";
import { expect, test } from "vitest";
import { openTestStore } from "../../test/database";
import * as tables from "../sqlite/tables";

/** Returns a row of `table` in which every column has a value that depends on `version`. */
function createRow(table, version) {
  const valueByType = { number: version, boolean: version === 1, string: `v${version}`, json: { version } };
  return Object.fromEntries(
    Object.entries(getTableColumns(table)).map(([field, { dataType }]) => [field, valueByType[dataType]]),
  );
}

const pickFields = (row, fields) => Object.fromEntries(fields.map((field) => [field, row[field]]));

test.each([
  ["jobs", tables.jobs, "number", [...tables.FIXED_JOB_FIELDS, ...tables.AMENDABLE_JOB_FIELDS]],
  ["runs", tables.runs, "number", tables.FIXED_RUN_FIELDS],
  ["agents", tables.agents, "id", tables.FIXED_AGENT_FIELDS],
  ["credentials", tables.credentials, "id", tables.FIXED_CREDENTIAL_FIELDS],
  ["sessions", tables.sessions, "id", tables.FIXED_SESSION_FIELDS],
])(
  "%s.update writes every column that is not omitted, in the cache and the database",
  async (name, table, key, omittedFields) => {
    const store = await openTestStore();
    const oldRow = createRow(table, 1);
    const newRow = { ...createRow(table, 2), [key]: oldRow[key] };
    const expectedRow = { ...newRow, ...pickFields(oldRow, omittedFields) };
    await store.write((tx) =>
      tx[name].insert(name === "runs" ? { ...oldRow, inputs: {}, source: "" } : oldRow),
    );

    await store.write((tx) => tx[name].update(newRow));

    expect(await store.write((tx) => tx[name].find(oldRow[key]))).toEqual(expectedRow);
    expect(await store.read[name].find(oldRow[key])).toEqual(expectedRow);
  },
);

import Database from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { collectStatements, isScanAllowed } from "../../test/collect-statements";
import { createSqliteDialect } from "./dialect";
import { migrateDatabase } from "./migrate";

test("no query scans a table that grows with history", async () => {
  const connection = new Database(":memory:");
  onTestFinished(() => void connection.close());
  migrateDatabase(connection);
  const statements = await collectStatements(createSqliteDialect(connection));

  const scans = statements.flatMap(({ sql, params }) => {
    const steps = connection.prepare(`explain query plan ${sql}`).all(...params.map(() => 1));
    return steps.flatMap(({ detail }) => {
      const [, table, index] = /^SCAN (\w+)(?: USING (?:COVERING )?INDEX (\w+))?/.exec(detail) ?? [];
      const isStored = connection.prepare("select 1 from sqlite_schema where name = ?").get(table ?? "");
      return isStored && !isScanAllowed(table, index) ? `${detail}: ${sql}` : [];
    });
  });

  expect(statements.length).toBeGreaterThan(150);
  expect(scans).toEqual([]);
});

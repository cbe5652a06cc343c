import { expect, onTestFinished, test } from "vitest";
import { collectStatements, isScanAllowed } from "../../test/collect-statements";
import { createPostgresDatabase, openTestStore } from "../../test/database";
import { ConnectionPool } from "./connection-pool";
import { createPostgresDialect } from "./dialect";

/** Lists the plan nodes that would read a whole table or index, except unfiltered scans directly under a Limit. */
function listFullScans(node, parent = {}) {
  const { "Node Type": type, "Relation Name": table, "Index Name": index, Plans: children = [] } = node;
  const isLimited = parent["Node Type"] === "Limit" && !node.Filter;
  const isFullScan = type.endsWith("Scan") && table && !node["Index Cond"] && !isLimited;
  const nodeScans = isFullScan && !isScanAllowed(table, index) ? [`${type} of ${index ?? table}`] : [];
  return [...nodeScans, ...children.flatMap((child) => listFullScans(child, node))];
}

test("no query scans a table that grows with history", async () => {
  // A database that other tests have used would have planner statistics for their few rows.
  const url = await createPostgresDatabase();
  await openTestStore(url);
  const pool = new ConnectionPool(url);
  const connection = await pool.acquire();
  onTestFinished(() => {
    connection.release(true);
    return pool.close();
  });
  const statements = await collectStatements(
    createPostgresDialect({ read: async () => [], write: async () => {} }),
  );

  const scans = [];
  for (const { sql, params } of statements) {
    const values = params.length > 0 ? `(${params.map(() => "null")})` : "";
    const script = `prepare each as ${sql}; explain (format json) execute each${values}; deallocate each`;
    const [, { rows }] = await connection.client.query(script);
    scans.push(...listFullScans(rows[0]["QUERY PLAN"][0].Plan).map((scan) => `${scan}: ${sql.slice(-250)}`));
  }

  expect(statements.length).toBeGreaterThan(150);
  expect(scans).toEqual([]);
});

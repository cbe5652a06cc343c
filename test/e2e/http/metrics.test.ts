import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createFirefly, startFirefly } from "../../harness";

test("/metrics counts jobs and events, for a token with that scope and no other", async () => {
  const firefly = await startFirefly();
  await firefly.json(["run", "hello", "-p", "upper"]);
  await firefly.json(["dispatch", "pause"]);
  await firefly.json(["add", "later", "-p", "upper"]);
  const scrapeMetrics = async (scope) => {
    const { token } = await firefly.client.createToken({ name: scope, scopes: [scope] });
    return fetch(`${firefly.address.url}/metrics`, { headers: { authorization: `Bearer ${token}` } });
  };

  const response = await scrapeMetrics("metrics");

  expect(response.headers.get("content-type")).toContain("text/plain; version=0.0.4");
  expect((await response.text()).split("\n")).toEqual(
    expect.arrayContaining([
      "firefly_database_up 1",
      'firefly_jobs{state="queued"} 1',
      'firefly_gates_closed{reason="dispatch"} 1',
      'firefly_events_total{type="job.succeeded"} 1',
    ]),
  );
  expect((await scrapeMetrics("read")).status).toBe(403);
});

test("a service on SQLite never loads the PostgreSQL driver", async () => {
  const firefly = await createFirefly();
  const [hooks, loaded] = ["hooks.cjs", "loaded"].map((name) => join(firefly.work, name));
  writeFileSync(
    hooks,
    `const { appendFileSync } = require("node:fs");
     require("node:module").registerHooks({
       load(url, context, next) {
         const module = next(url, context);
         appendFileSync(${JSON.stringify(loaded)}, module.source ?? "");
         return module;
       },
     });`,
  );

  await firefly.serve([], { env: { NODE_OPTIONS: `--require ${hooks}` } });
  await firefly.json(["run", "hello", "-p", "upper"]);

  const source = readFileSync(loaded, "utf8");
  expect([source.includes("journal_mode"), source.includes("SCRAM-SHA-256")]).toEqual([true, false]);
});

import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { NO_POSTGRES, POSTGRES } from "./test/harness/find-postgres.ts";

const shouldTestPostgres = Boolean(POSTGRES || process.env.FIREFLY_REQUIRE_POSTGRES);
const hasProjectFilter = process.argv.some((argument) => argument.startsWith("--project"));
if (!shouldTestPostgres && !hasProjectFilter)
  console.warn(`\nSKIPPING every test on PostgreSQL. ${NO_POSTGRES}\n`);

const POSTGRES_ONLY_TESTS = "**/*.postgres.test.ts";
const SIMULATION = "test/simulation/*.test.ts";
const WORKSPACE_TESTS = "packages/workspace/src/**/*.test.ts";
const CLIENT_TESTS = "packages/client/src/**/*.test.ts";
const PRODUCT_SETUP = ["test/harness/global-setup.ts", "test/harness/warm-compile-cache.ts"];

const projects = [
  {
    name: "unit",
    include: ["{apps,packages}/*/src/**/*.test.ts"],
    exclude: [POSTGRES_ONLY_TESTS, CLIENT_TESTS, WORKSPACE_TESTS],
  },
  // These need no build either, but their git processes and simulated histories take longer than all unit tests.
  { name: "integration", include: [WORKSPACE_TESTS, SIMULATION] },
  // The client's tests mock a built-in module, so each file needs an isolated module registry.
  { name: "client", include: [CLIENT_TESTS], isolate: true },
  {
    name: "product",
    include: ["test/*.test.ts", "test/{e2e,harness}/**/*.test.ts", "test/docs/docs.test.ts"],
    exclude: [POSTGRES_ONLY_TESTS],
    globalSetup: PRODUCT_SETUP,
  },
];

const postgresProjects = [
  // Runs the same suites again on PostgreSQL.
  {
    name: "postgres",
    include: ["packages/{store,core,auth,relay,agents}/src/**/*.test.ts", SIMULATION],
    exclude: ["**/sqlite/**"],
    globalSetup: "test/harness/postgres-setup.ts",
  },
  { name: "cluster", include: ["test/e2e/**/*.postgres.test.ts"], globalSetup: PRODUCT_SETUP },
];

/** Vite ignores `with { type: "text" }`, which the store uses to import its migrations. */
const sqlAsTextPlugin = {
  name: "sql-as-text",
  transform: { filter: { id: /\.sql$/ }, handler: (sql: string) => `export default ${JSON.stringify(sql)};` },
};

export default defineConfig({
  plugins: [sqlAsTextPlugin],
  ssr: { resolve: { conditions: ["@firefly/source", "node"] } },
  // Global setup files load in an environment of their own.
  environments: { __vitest__: { resolve: { conditions: ["@firefly/source", "node"] } } },
  test: {
    // Prints each failure and the closing counts.
    reporters: process.env.GITHUB_ACTIONS ? ["minimal", "github-actions"] : ["minimal"],
    // Reloading the modules for each file would take longer than most files' tests.
    isolate: false,
    // The timeout is long because tests wait on signals, so only a hung test reaches it.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Most tests wait on other processes, so a small machine runs more workers than it has cores.
    maxWorkers: Math.max(availableParallelism() - 1, 4),
    projects: [...projects, ...(shouldTestPostgres ? postgresProjects : [])].map((test) => ({
      extends: true,
      test,
    })),
  },
});
